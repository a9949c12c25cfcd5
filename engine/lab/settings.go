// Package lab runs the demo's world on the engine under a load: live, side by
// side on virtual clocks, or through a frame log. It measures how each loop
// does, and what a player would see of it.
package lab

import (
	"cmp"
	"fmt"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/engine/lab/framelog"
	"github.com/isotick/isotick/engine/world"
)

// Settings are all that a Rig depends on.
type Settings struct {
	engine.Config
	// Interpolate draws between the last two states.
	Interpolate bool
	Load        Load
	// StepCost is the time that each update takes. Zero leaves it to the Load.
	StepCost time.Duration
	// Seed fixes the random loads.
	Seed uint64
	// Trace, if set, replaces the ticker with logged frame times.
	Trace *framelog.Log
	// Experiment is what the world runs. Nil means the ball.
	Experiment *world.Experiment
	// Extrapolate draws ahead of the last state, and wins over Interpolate.
	// Neither applies to a loop that keeps no accumulator.
	Extrapolate bool
	// Refresh is the rate, in Hz, of the display that judder is measured on.
	// Zero means a Trace's display times if it has them, FPS for a load under
	// vsync, and otherwise variable refresh.
	Refresh float64
	// FrameInput makes each move that the Rig is sent a "just pressed" flag, true
	// for one frame. A frame with no update loses it, and one with several repeats it.
	FrameInput bool
}

// UpdateCost returns the time that each update takes.
func (s *Settings) UpdateCost() time.Duration {
	if s.Load == Heavy {
		return cmp.Or(s.StepCost, heavyCost)
	}
	return s.StepCost
}

func (s *Settings) experiment() *world.Experiment {
	return cmp.Or(s.Experiment, world.Experiments()[0])
}

func (s *Settings) check() error {
	valid := s.Refresh == 0 || s.Refresh >= 1 && s.Refresh <= engine.MaxRate
	if !valid {
		return fmt.Errorf("lab: Refresh is %v, want 0, or 1 to %d", s.Refresh, engine.MaxRate)
	}
	if s.Per != 0 && s.Per != time.Second {
		return fmt.Errorf("lab: Per is %v, but an experiment's ideal run needs whole steps a second", s.Per)
	}
	_, err := engine.NewStepper(s.Config)
	return err
}

// tickTime returns the ticker's period, rounded up to a nanosecond.
func (s *Settings) tickTime() time.Duration {
	hz := time.Duration(s.TickRate())
	return (time.Second + hz - 1) / hz
}

func (s *Settings) stepTime() time.Duration {
	return time.Second / time.Duration(cmp.Or(s.Rate, 60))
}
