package sim

import (
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/world"
	"github.com/isotick/isotick/mapgrid"
)

// A Comparison runs several loops at once on the same machine. Each
// has a virtual clock of its own, so one loop's spiral costs the others nothing.
type Comparison struct {
	Runners []*ComparedRunner

	now      time.Duration // since the reset
	followed int64         // the pacer's last frame, once the runners have started
}

// A ComparedRunner is one loop's part in a Comparison.
type ComparedRunner struct {
	*Runner
	of    *Comparison
	clock engine.VirtualClock
}

// NewComparison returns a runner for each of the settings. The map may be nil.
func NewComparison(terrain *mapgrid.Map, settings []Settings) (*Comparison, error) {
	c := &Comparison{}
	for _, s := range settings {
		runner := &ComparedRunner{of: c}
		var err error
		runner.Runner, err = NewRunner(world.New(terrain), s, &runner.clock, nil)
		if err != nil {
			return nil, err
		}
		c.Runners = append(c.Runners, runner)
	}
	return c, nil
}

// Reset lines the runners up at time zero.
func (c *Comparison) Reset() {
	c.now = 0
	c.followed = 0
	for _, runner := range c.Runners {
		runner.clock = engine.VirtualClock{}
		runner.Reset()
	}
}

// Hitch gives every runner one 250 ms frame.
func (c *Comparison) Hitch() {
	for _, runner := range c.Runners {
		runner.Hitch()
	}
}

// Follow moves the runners on by the pacer's latest frame, if that is new. Call it
// at each of the pacer's renders, and pausing or stepping the pacer works on the
// runners too. The pacer should run under no load.
func (c *Comparison) Follow(pacer *Runner) {
	// The runners sit out a longer stall, as when the process was stopped.
	const stall = 100 * time.Millisecond
	frame := pacer.last
	if frame.Number == 0 || frame.Number == c.followed {
		return
	}
	dt := frame.Dt
	tick := pacer.settings.TickTime()
	if c.followed == 0 || dt > tick+stall {
		dt = tick
	}
	c.followed = frame.Number
	c.runUntil(c.now + dt)
}

// runUntil brings every runner to the given time since the reset. A runner stops short in a
// frame of more than a few thousand updates, and goes on with that frame at the next call.
func (c *Comparison) runUntil(now time.Duration) {
	c.now = now
	for _, runner := range c.Runners {
		// The pacer's frames come at about the runners' ticks. Stopping between
		// two ticks keeps its jitter from showing 0 or 2 of them.
		runner.runUntil(now + runner.settings.TickTime()/2)
	}
}

// runUntil is Loop.RunUntil within the updateBudget.
func (r *ComparedRunner) runUntil(end time.Duration) {
	updates := 0 // of the open frame
	for r.clock.Now() <= end && updates < updateBudget {
		if r.Loop.InFrame() && !r.Loop.Paused() {
			r.Loop.AdvanceUpdate(0)
			updates++
			continue
		}
		if r.clock.Now() == end {
			return
		}
		// This returns as soon as the clock moves: when the next frame begins.
		r.Loop.RunUntil(r.clock.Now() + 1)
		updates = 0
	}
}

// Ghost returns where a loop on an ideal clock would draw the body. It keeps
// moving while the runner is stuck.
func (r *ComparedRunner) Ghost() world.Point { return r.ghostAt(r.of.now - r.epoch) }
