package sim

import (
	"time"

	"github.com/isotick/isotick/engine"
)

const (
	// pollInterval is how often a long wait is reported to the observer.
	pollInterval = 50 * time.Millisecond
	// oversleep is the most that a timer's lateness is taken off the next frame.
	oversleep = 4 * time.Millisecond
)

// lagClock is a clock whose ticks come as late as a frameTimer says. The engine
// knows nothing of loads: it measures the delay as it would any other.
type lagClock struct {
	engine.Clock
	timer    frameTimer
	paused   func() bool // may be nil
	observer Observer    // may be nil

	started bool
	began   time.Duration // when the latest frame began
	logged  loggedFrame   // the trace's record of that frame

	// The wait for the coming frame, kept across interruptions.
	timed  bool
	coming frameTiming
	slept  bool

	// The ticker has run at hz since origin. early is taken off the next reading of the time.
	hz            int
	origin, early time.Duration

	inPause  bool
	pausedAt time.Duration
}

func (c *lagClock) restart() {
	c.timer.restart()
	c.started = false
	c.timed = false
	c.logged = loggedFrame{}
}

// Tick implements engine.Clock.
func (c *lagClock) Tick(hz int, wake <-chan struct{}) bool {
	c.trackPause()
	if c.inPause {
		return c.awaitTick(hz, wake)
	}
	if !c.started {
		return c.start(hz, wake)
	}

	c.timeComingFrame(c.Now() - c.began)
	due := c.began + c.coming.least
	if !c.sleepUntil(due, wake) {
		return false
	}
	if c.coming.tick > 0 && !c.awaitTick(hz, wake) {
		return false
	}

	now := c.Now()
	if c.slept && now-due < oversleep {
		now = due
	}
	c.beginFrame(now)
	return true
}

func (c *lagClock) awaitTick(hz int, wake <-chan struct{}) bool {
	if hz != c.hz {
		c.hz = hz
		c.origin = c.Now()
	}
	return c.Clock.Tick(hz, wake)
}

// start has the loop count from the moment at which its first tick was due. Real ticks come a
// little late. Counted from a late one, half of the rest would come just before a step is
// due, and a healthy loop would run 0 and 2 updates by turns.
func (c *lagClock) start(hz int, wake <-chan struct{}) bool {
	c.started = c.awaitTick(hz, wake)
	c.began = c.Now()
	late := (c.began - c.origin) % c.timer.machine.TickTime()
	if c.started && late < oversleep && !c.timer.machine.NoVsync {
		c.early = late
	}
	return c.started
}

// Now implements engine.Clock.
func (c *lagClock) Now() time.Duration {
	now := c.Clock.Now() - c.early
	c.early = 0
	return now
}

// skipWait returns the length of the coming frame, for a loop that is stepped.
// The updates before that frame would have taken work.
func (c *lagClock) skipWait(work time.Duration) time.Duration {
	c.trackPause()
	c.timeComingFrame(work)
	c.timer.addHitch(&c.coming)
	if c.inPause {
		c.beginFrame(c.pausedAt)
	} else {
		c.beginFrame(c.Now())
	}
	return c.coming.length(work)
}

func (c *lagClock) timeComingFrame(work time.Duration) {
	if !c.timed {
		c.timer.next(&c.coming, work)
		c.timed = true
		c.slept = false
	}
}

func (c *lagClock) beginFrame(now time.Duration) {
	c.began = now
	c.logged = c.coming.logged
	c.timed = false
}

// trackPause keeps paused time from counting towards a frame's wait.
func (c *lagClock) trackPause() {
	paused := c.paused != nil && c.paused()
	if paused == c.inPause {
		return
	}
	c.inPause = paused
	if paused {
		c.pausedAt = c.Now()
	} else {
		c.began += c.Now() - c.pausedAt
	}
}

// sleepUntil reports whether it got to due.
func (c *lagClock) sleepUntil(due time.Duration, wake <-chan struct{}) bool {
	left := due - c.Now()
	if left <= 0 {
		return true
	}
	c.slept = true
	if c.observer == nil || left <= pollInterval {
		return c.Sleep(left, wake)
	}
	c.Sleep(pollInterval, wake)
	c.observer.Delayed()
	return false
}
