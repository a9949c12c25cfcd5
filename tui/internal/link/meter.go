package link

import "time"

// Status is how the link did over the last second.
type Status struct {
	// Limited is set if the link kept more than the odd frame from being shown.
	Limited   bool
	Shown     float64 // frames a second
	RoundTrip time.Duration
}

// Meter counts frames into a Status.
type Meter struct {
	Status
	since  time.Duration
	frames int
	held   int
}

// Frame notes a new picture, and whether it replaced one that the link had held
// back.
func (m *Meter) Frame(now time.Duration, held bool, roundTrip time.Duration) {
	m.frames++
	if held {
		m.held++
	}
	window := now - m.since
	if window < time.Second {
		return
	}
	status := Status{
		Limited:   m.held > 2,
		Shown:     float64(m.frames-m.held) / window.Seconds(),
		RoundTrip: roundTrip,
	}
	*m = Meter{Status: status, since: now}
}
