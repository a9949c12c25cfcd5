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
	since        time.Duration
	frames, held int
}

// Frame notes a new picture, and whether it replaced one that the link had held
// back.
func (m *Meter) Frame(now time.Duration, held bool, roundTrip time.Duration) {
	if m.frames++; held {
		m.held++
	}
	if window := now - m.since; window >= time.Second {
		status := Status{m.held > 2, float64(m.frames-m.held) / window.Seconds(), roundTrip}
		*m = Meter{Status: status, since: now}
	}
}
