package sim

import (
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/world"
	"github.com/isotick/isotick/mapgrid"
)

// A Comparison runs several lanes at once on the same machine. Each
// has a virtual clock of its own, so one lane's spiral costs the others nothing.
type Comparison struct {
	Lanes []*LaneRig

	now      time.Duration // since the reset
	followed int64         // the pacer's last frame, once the lanes have started
}

// A LaneRig is one lane's part in a Comparison.
type LaneRig struct {
	*Rig
	of    *Comparison
	clock engine.VirtualClock
}

// NewComparison returns a rig for each of the settings, whose Clocks it ignores. The
// map may be nil.
func NewComparison(terrain *mapgrid.Map, settings []Settings) (*Comparison, error) {
	c := &Comparison{}
	for _, s := range settings {
		lane := &LaneRig{of: c}
		s.Clock = &lane.clock
		rig, err := NewRig(world.New(terrain), s, nil)
		if err != nil {
			return nil, err
		}
		lane.Rig = rig
		c.Lanes = append(c.Lanes, lane)
	}
	return c, nil
}

// Reset lines the lanes up at time zero.
func (c *Comparison) Reset() {
	c.now = 0
	c.followed = 0
	for _, lane := range c.Lanes {
		lane.clock = engine.VirtualClock{}
		lane.Reset()
	}
}

// Hitch gives every lane one 250 ms frame.
func (c *Comparison) Hitch() {
	for _, lane := range c.Lanes {
		lane.Hitch()
	}
}

// Follow moves the lanes on by the pacer's latest frame, if that is new. Call it
// at each of the pacer's renders, and pausing or stepping the pacer works on the
// lanes too. The pacer should run under no load.
func (c *Comparison) Follow(pacer *Rig) {
	// The lanes sit out a longer stall, as when the process was stopped.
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

// runUntil brings every lane to the given time since the reset. A lane stops short in a
// frame of more than a few thousand updates, and goes on with that frame at the next call.
func (c *Comparison) runUntil(now time.Duration) {
	c.now = now
	for _, lane := range c.Lanes {
		// The pacer's frames come at about the lanes' ticks. Stopping between
		// two ticks keeps its jitter from showing 0 or 2 of them.
		lane.runUntil(now + lane.settings.TickTime()/2)
	}
}

// runUntil is Loop.RunUntil within the updateBudget.
func (l *LaneRig) runUntil(end time.Duration) {
	updates := 0 // of the open frame
	for l.clock.Now() <= end && updates < updateBudget {
		if l.Loop.InFrame() && !l.Loop.Paused() {
			l.Loop.AdvanceUpdate(0)
			updates++
			continue
		}
		if l.clock.Now() == end {
			return
		}
		// This returns as soon as the clock moves: when the next frame begins.
		l.Loop.RunUntil(l.clock.Now() + 1)
		updates = 0
	}
}

// Ghost returns where a loop on an ideal clock would draw the body. It keeps
// moving while the lane is stuck.
func (l *LaneRig) Ghost() world.Point { return l.ghostAt(l.of.now - l.epoch) }
