package demo

import "time"

const (
	mostPressedKeys = 4
	pressedKeyTime  = 1500 * time.Millisecond
)

// pressedKeys remembers the last few keys, for people who record their screen.
type pressedKeys struct {
	names []string
	last  time.Duration
}

func (p *pressedKeys) add(name string, now time.Duration, shown bool) {
	if !shown {
		return
	}
	names := append(p.recent(now, shown), name)
	p.names = names[max(0, len(names)-mostPressedKeys):]
	p.last = now
}

func (p *pressedKeys) recent(now time.Duration, shown bool) []string {
	if !shown || now-p.last > pressedKeyTime {
		return nil
	}
	return p.names
}
