package link

import "time"

// Status is how the link did over the last second.
type Status struct {
	// Limited is set if the link kept more than the odd frame from being shown.
	Limited   bool
	Shown     float64 // frames a second
	RoundTrip time.Duration
}

// Counter counts frames into a Status.
type Counter struct {
	Status
	since  time.Duration
	frames int
	held   int
}

// Frame notes a new picture, and whether it replaced one that the link had held
// back.
func (c *Counter) Frame(now time.Duration, held bool, roundTrip time.Duration) {
	c.frames++
	if held {
		c.held++
	}
	window := now - c.since
	if window < time.Second {
		return
	}
	status := Status{
		Limited:   c.held > 2,
		Shown:     float64(c.frames-c.held) / window.Seconds(),
		RoundTrip: roundTrip,
	}
	*c = Counter{Status: status, since: now}
}
