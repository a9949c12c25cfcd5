package engine

import (
	"sync"
	"sync/atomic"
)

// control carries functions to the loop's goroutine. It is apart from the
// event queue so that pausing or quitting never waits for an update.
type control struct {
	wake    chan struct{}
	pending atomic.Bool // spares the loop a lock between updates

	mu    sync.Mutex
	funcs []func()
}

func (c *control) put(f func()) {
	c.mu.Lock()
	c.funcs = append(c.funcs, f)
	c.pending.Store(true)
	c.mu.Unlock()
	c.wakeUp()
}

func (c *control) wakeUp() {
	select {
	case c.wake <- struct{}{}:
	default:
	}
}

func (c *control) run() {
	if !c.pending.Load() {
		return
	}
	c.mu.Lock()
	funcs := c.funcs
	c.funcs = nil
	c.pending.Store(false)
	c.mu.Unlock()
	for _, f := range funcs {
		f()
	}
}
