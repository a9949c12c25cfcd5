package lab

import (
	"time"

	"github.com/isotick/isotick/engine"
)

const (
	// glance is how often a long wait comes up for air.
	glance = 50 * time.Millisecond
	// oversleep is the most that a timer's lateness is taken off the next frame.
	oversleep = 4 * time.Millisecond
)

// lagClock is a clock whose ticks come late. The engine knows nothing of loads:
// it measures the delay as it would any other.
type lagClock struct {
	engine.Clock
	trouble trouble
	paused  func() bool
	waiting func() // may be nil

	started bool
	began   time.Duration // of the last frame

	// The wait for the next frame, kept across interruptions.
	drawn, ticked, slept bool
	due                  time.Duration
}

func (c *lagClock) restart() {
	c.trouble.restart()
	c.started, c.drawn = false, false
}

func (c *lagClock) Tick(hz int, wake <-chan struct{}) bool {
	if paused := c.paused(); paused || !c.started {
		ticked := c.Clock.Tick(hz, wake)
		c.started, c.drawn, c.began = ticked && !paused, false, c.Now()
		return ticked
	}
	if !c.drawn {
		least, ticked := c.trouble.next()
		c.drawn, c.ticked, c.slept, c.due = true, ticked, false, c.began+least
	}
	if !c.sleepUntilDue(wake) || c.ticked && !c.Clock.Tick(hz, wake) {
		return false
	}
	if c.drawn, c.began = false, c.Now(); c.slept && c.began-c.due < oversleep {
		c.began = c.due
	}
	return true
}

func (c *lagClock) sleepUntilDue(wake <-chan struct{}) bool {
	left := c.due - c.Now()
	if left <= 0 {
		return true
	}
	c.slept = true
	if c.waiting == nil || left <= glance {
		return c.Sleep(left, wake)
	}
	c.Sleep(glance, wake)
	c.waiting()
	return false
}
