package lab

import (
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/engine/world"
)

// A Comparison runs every strategy at once under the same load. Each lane has a
// virtual clock of its own, so one lane's spiral costs the others nothing.
type Comparison struct {
	Lanes []*Lane
}

// Lane is one strategy's part in a Comparison.
type Lane struct {
	*Rig
	clock engine.VirtualClock
	now   time.Duration
}

// NewComparison returns a lane for each strategy. It ignores s.Strategy and
// s.Clock.
func NewComparison(s Settings) (*Comparison, error) {
	c := &Comparison{}
	for _, strategy := range engine.Strategies() {
		lane := &Lane{}
		s.Strategy, s.Clock = strategy, &lane.clock
		var err error
		if lane.Rig, err = NewRig(world.New(nil), s, nil); err != nil {
			return nil, err
		}
		c.Lanes = append(c.Lanes, lane)
	}
	return c, nil
}

// Configure gives each lane the settings, but keeps its strategy.
func (c *Comparison) Configure(s Settings) error {
	for _, lane := range c.Lanes {
		s.Strategy = lane.settings.Strategy
		if err := lane.Configure(s); err != nil {
			return err
		}
	}
	return nil
}

// Reset lines the lanes up at time zero.
func (c *Comparison) Reset() {
	for _, lane := range c.Lanes {
		lane.clock, lane.now = engine.VirtualClock{}, 0
		lane.Reset()
	}
}

// Hitch gives every lane one 250 ms frame.
func (c *Comparison) Hitch() {
	for _, lane := range c.Lanes {
		lane.Hitch()
	}
}

// RunUntil brings every lane to the given time since the reset.
func (c *Comparison) RunUntil(now time.Duration) {
	for _, lane := range c.Lanes {
		// The caller's frames come at about the lanes' ticks. Stopping between
		// two ticks keeps the caller's jitter from showing 0 or 2 of them.
		lane.now = now
		lane.Loop.RunUntil(now + lane.settings.tickTime()/2)
	}
}

// Ghost returns where an ideal clock has the ball. It keeps moving while the
// lane is stuck.
func (l *Lane) Ghost() world.Point {
	if l.now-l.rendered.Real > l.settings.tickTime() {
		return l.ghostAt(l.now)
	}
	return l.Rig.Ghost()
}
