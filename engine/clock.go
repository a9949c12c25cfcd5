package engine

import "time"

// A Clock gives a Loop its time. One Loop uses it, from one goroutine.
//
// Tick and Sleep return false if they gave up early because wake was ready.
// A nil wake never is.
type Clock interface {
	// Now returns the monotonic time since the clock's start.
	Now() time.Duration
	// Tick waits for the next of hz ticks a second. The very first comes at
	// once. Like a time.Ticker, it keeps one missed tick and forgets the rest.
	Tick(hz int, wake <-chan struct{}) bool
	// Sleep waits for d.
	Sleep(d time.Duration, wake <-chan struct{}) bool
}

// SystemClock returns a Clock that runs in real time, on a time.Ticker. It
// starts no goroutine and needs no closing.
func SystemClock() Clock { return &systemClock{start: time.Now()} }

type systemClock struct {
	start  time.Time
	hz     int
	ticker *time.Ticker
	timer  *time.Timer
}

func (c *systemClock) Now() time.Duration { return time.Since(c.start) }

func (c *systemClock) Tick(hz int, wake <-chan struct{}) bool {
	if c.ticker == nil {
		c.hz = hz
		c.ticker = time.NewTicker(periods(1, hz))
		return true
	}
	if hz != c.hz {
		c.hz = hz
		c.ticker.Reset(periods(1, hz))
	}
	return await(c.ticker.C, wake)
}

func (c *systemClock) Sleep(d time.Duration, wake <-chan struct{}) bool {
	if d <= 0 {
		return true
	}
	if c.timer == nil {
		c.timer = time.NewTimer(d)
	} else {
		c.timer.Reset(d)
	}
	return await(c.timer.C, wake)
}

func await(due <-chan time.Time, wake <-chan struct{}) bool {
	select {
	case <-due:
		return true
	case <-wake:
		return false
	}
}

// A VirtualClock never waits: it jumps to the moment that it is asked to wait
// for. A Loop on it runs as fast as it can, and the same way every time. The
// zero value is ready to use.
type VirtualClock struct {
	now    time.Duration
	hz     int
	origin time.Duration // when the ticker was started at hz
	ticks  int64         // taken or missed since origin
}

// Now implements Clock.
func (c *VirtualClock) Now() time.Duration { return c.now }

// Tick implements Clock.
func (c *VirtualClock) Tick(hz int, _ <-chan struct{}) bool {
	if hz != c.hz {
		first := c.hz == 0
		c.hz = hz
		c.origin = c.now
		c.ticks = 0
		if first {
			return true
		}
	}
	c.ticks++
	due := c.origin + periods(c.ticks, hz)
	if due >= c.now {
		c.now = due
	} else {
		c.ticks = periodsIn(c.now-c.origin, hz)
	}
	return true
}

// Sleep implements Clock. Call it from an update to give that update a cost.
func (c *VirtualClock) Sleep(d time.Duration, _ <-chan struct{}) bool {
	c.now += max(d, 0)
	return true
}

// periods returns the length of n periods at hz, rounded up to a nanosecond.
// Whole seconds are counted apart, so that nothing overflows.
func periods(n int64, hz int) time.Duration {
	perSecond := time.Duration(hz)
	seconds := time.Duration(n) / perSecond
	rest := time.Duration(n) % perSecond
	return seconds*time.Second + (rest*time.Second+perSecond-1)/perSecond
}

// periodsIn returns how many whole periods at hz fit in d.
func periodsIn(d time.Duration, hz int) int64 {
	perSecond := time.Duration(hz)
	seconds := d / time.Second
	rest := d % time.Second
	return int64(seconds*perSecond + rest*perSecond/time.Second)
}
