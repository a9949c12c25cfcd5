package server

import (
	"time"

	"github.com/isotick/isotick/engine"
)

const (
	// cpuBurst is the work that a rested visitor may do at full speed.
	cpuBurst = 100 * time.Millisecond
	// longestCharge is the most that one stretch of work costs. Only wall time can
	// be measured, and a longer one was mostly spent waiting for a core.
	longestCharge = 10 * time.Millisecond
)

// budgetClock holds one visitor's loop to its share of a core. It times the work
// between one wait and the next, and sleeps off any that is over the share.
type budgetClock struct {
	engine.Clock
	woke time.Duration
	paid time.Duration // the time by which all work so far is within the share
}

func newBudgetClock() *budgetClock { return &budgetClock{Clock: engine.SystemClock()} }

func (c *budgetClock) settle() {
	now := c.Now()
	work := min(now-c.woke, longestCharge)
	c.paid = max(c.paid, now-time.Duration(float64(cpuBurst)/cpuShare)) + time.Duration(float64(work)/cpuShare)
	c.Clock.Sleep(c.paid-now, nil)
}

func (c *budgetClock) Tick(hz int, wake <-chan struct{}) bool {
	c.settle()
	defer func() { c.woke = c.Now() }()
	return c.Clock.Tick(hz, wake)
}

func (c *budgetClock) Sleep(d time.Duration, wake <-chan struct{}) bool {
	c.settle()
	defer func() { c.woke = c.Now() }()
	return c.Clock.Sleep(d, wake)
}
