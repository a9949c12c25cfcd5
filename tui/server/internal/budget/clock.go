package budget

import (
	"time"

	"github.com/isotick/isotick/engine"
)

// longStretch is how long a loop may work without waiting before Now makes it pay.
const longStretch = 5 * time.Millisecond

// Clock is the clock of a visitor's loop. It charges the time between one wait
// and the next, and sleeps off any debt. It belongs to the loop's goroutine.
type Clock struct {
	system      engine.Clock
	own, shared *Budget
	done        <-chan struct{}

	began     time.Time     // the stretch of work, by the budget's stopwatch
	settledAt time.Duration // by the system's clock
}

// NewClock returns a clock that charges a visitor's own budget, and one that is
// shared with others, if there is one. No debt delays it once done is closed.
func NewClock(own, shared *Budget, done <-chan struct{}) *Clock {
	c := &Clock{system: engine.SystemClock(), own: own, shared: shared, done: done}
	c.resume()
	return c
}

func (c *Clock) resume() {
	c.began = c.own.stopwatch()
	c.settledAt = c.system.Now()
}

// Settle charges the work so far and sleeps off any debt. It reports whether there
// was one.
func (c *Clock) Settle() bool {
	work := min(overhead*c.own.stopwatch().Sub(c.began), longestCharge)
	debt := max(c.own.charge(work), c.shared.charge(work))
	c.system.Sleep(debt, c.done)
	c.resume()
	return debt > 0
}

// Now implements engine.Clock. It catches a loop that never waits, as in a frame
// of very many updates.
func (c *Clock) Now() time.Duration {
	if c.system.Now()-c.settledAt > longStretch {
		c.Settle()
	}
	return c.system.Now()
}

// Tick implements engine.Clock.
func (c *Clock) Tick(hz int, wake <-chan struct{}) bool {
	c.Settle()
	defer c.resume()
	return c.system.Tick(hz, wake)
}

// Sleep implements engine.Clock.
func (c *Clock) Sleep(d time.Duration, wake <-chan struct{}) bool {
	c.Settle()
	defer c.resume()
	return c.system.Sleep(d, wake)
}

// Wait waits until wake is ready or the visit is over.
func (c *Clock) Wait(wake <-chan struct{}) {
	c.Settle()
	defer c.resume()
	select {
	case <-wake:
	case <-c.done:
	}
}
