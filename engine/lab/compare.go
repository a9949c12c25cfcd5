package lab

import (
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/engine/world"
	"github.com/isotick/isotick/mapgrid"
)

// A Comparison runs several strategies at once under the same load. Each lane
// has a virtual clock of its own, so one lane's spiral costs the others nothing.
type Comparison struct {
	Lanes []*Lane

	now      time.Duration // since the reset
	followed int64         // the pacer's last frame, once the lanes have started
}

// Lane is one strategy's part in a Comparison. Its Configure gives it settings
// of its own.
type Lane struct {
	*Rig
	clock engine.VirtualClock
	now   time.Duration
}

// NewComparison returns a lane for each of the demo's strategies. It ignores
// s.Strategy and s.Clock.
func NewComparison(s Settings) (*Comparison, error) {
	return NewComparisonOf(s, nil, engine.Strategies())
}

// NewComparisonOf returns a lane for each of the given strategies. A nil terrain
// means the built-in map. It ignores s.Strategy and s.Clock.
func NewComparisonOf(s Settings, terrain *mapgrid.Map, strategies []engine.Strategy) (*Comparison, error) {
	c := &Comparison{}
	for _, strategy := range strategies {
		lane := &Lane{}
		s.Strategy = strategy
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

// Configure gives each lane the settings, but keeps its strategy. A new
// experiment resets the comparison.
func (c *Comparison) Configure(s Settings) error {
	newExperiment := false
	for _, lane := range c.Lanes {
		newExperiment = newExperiment || s.experiment() != lane.settings.experiment()
		s.Strategy = lane.settings.Strategy
		err := lane.Configure(s)
		if err != nil {
			return err
		}
	}
	if newExperiment {
		c.Reset()
	}
	return nil
}

// Reset lines the lanes up at time zero.
func (c *Comparison) Reset() {
	c.now = 0
	c.followed = 0
	for _, lane := range c.Lanes {
		lane.clock = engine.VirtualClock{}
		lane.now = 0
		lane.Reset()
	}
}

// Hitch gives every lane one 250 ms frame.
func (c *Comparison) Hitch() {
	for _, lane := range c.Lanes {
		lane.Hitch()
	}
}

// Send queues a move for every lane's next update.
func (c *Comparison) Send(move world.Move) {
	for _, lane := range c.Lanes {
		lane.Loop.Send(move)
	}
}

// Follow moves the lanes on by the pacer's latest frame, if that is new. Call it
// at each of the pacer's renders, and pausing or stepping the pacer works on the
// lanes too. The pacer should run under no load: the lanes sit out its stalls.
func (c *Comparison) Follow(pacer *Rig) {
	frame, ok := pacer.Frame(pacer.Frames())
	if !ok || pacer.Frames() == c.followed {
		return
	}
	dt := pacer.lag.timer.withoutStall(frame.Dt)
	if c.followed == 0 {
		dt = pacer.settings.tickTime() // the lanes start on a tick
	}
	c.followed = pacer.Frames()
	c.RunUntil(c.now + dt)
}

// RunUntil brings every lane to the given time since the reset. A lane stops
// short in a frame of more than a few thousand updates, and goes on with that
// frame at the next call.
func (c *Comparison) RunUntil(now time.Duration) {
	c.now = now
	for _, lane := range c.Lanes {
		lane.now = now
		// The caller's frames come at about the lanes' ticks. Stopping between
		// two ticks keeps the caller's jitter from showing 0 or 2 of them.
		lane.runUntil(now + lane.settings.tickTime()/2)
	}
}

// runUntil is Loop.RunUntil within the updateBudget.
func (l *Lane) runUntil(end time.Duration) {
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
func (l *Lane) Ghost() world.Point { return l.ghostAt(l.now - l.epoch) }
