// Package sim runs a loop on a machine, and measures its frames.
//
//	a Runner, live or in a Simulation --+
//	                                 +--> Frame --> meter --> Figures, with a Verdict
//	a game's own log ----------------+
package sim

import (
	"cmp"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/framelog"
	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/world"
)

// Settings are all that a Runner depends on, apart from its clock.
type Settings struct {
	loops.Config
	Machine
	// Experiment is what the world runs. Nil means the ball.
	Experiment *world.Experiment
}

// A Machine is where a loop gets its frame times from.
type Machine struct {
	// FPS and NoVsync are as in an engine.Config.
	FPS     int
	NoVsync bool

	Load Load
	// StepCost is the time that each update takes. Zero leaves it to the Load.
	StepCost time.Duration
	// Seed fixes the random loads.
	Seed uint64
	// Trace, if set, replaces the ticker with logged frame times.
	Trace *framelog.Log
	// Refresh is the rate, in Hz, of the display that judder is measured on. Zero means
	// a Trace's display times if it has them, FPS for a load under vsync, and otherwise
	// variable refresh.
	Refresh float64
}

// Load is a way in which a machine makes frames late.
type Load int

// The loads.
const (
	None   Load = iota
	Jitter      // timestamps are off by up to 2 ms
	Slow        // 20 frames a second
	Spikes      // a stall of 60 to 200 ms about once a second
	Heavy       // each update costs 20 ms
)

// Loads returns every load, in order.
func Loads() []Load { return []Load{None, Jitter, Slow, Spikes, Heavy} }

func (l Load) String() string {
	return [...]string{"none", "jitter", "slow", "spikes", "heavy"}[l]
}

// UpdateCost returns the time that each update takes.
func (m *Machine) UpdateCost() time.Duration {
	if m.Load == Heavy {
		return cmp.Or(m.StepCost, heavyCost)
	}
	return m.StepCost
}

// TickRate returns how many frames a second the ticker allows.
func (m *Machine) TickRate() int { return engine.Config{FPS: m.FPS, NoVsync: m.NoVsync}.TickRate() }

// TickTime returns the ticker's period, rounded up to a nanosecond.
func (m *Machine) TickTime() time.Duration {
	hz := time.Duration(m.TickRate())
	return (time.Second + hz - 1) / hz
}

// RefreshRate returns the display's rate in Hz, or zero if it has no fixed one.
func (m *Machine) RefreshRate() float64 {
	if m.Refresh == 0 && m.Trace == nil && !m.NoVsync {
		return float64(m.TickRate())
	}
	return m.Refresh
}

// isPerfect reports whether each frame comes at a refresh, unless the loop holds it back.
func (m *Machine) isPerfect() bool {
	return m.Trace == nil && m.Load == None && m.StepCost == 0 && m.RefreshRate() == float64(m.FPS)
}

// VariableRefresh reports whether frames count as displayed when they start.
func (m *Machine) VariableRefresh() bool {
	logged := m.Trace != nil && m.Trace.HasDisplayTimes
	return !logged && m.RefreshRate() == 0
}

// Complete fills in the defaults, and returns an error for a setting that is out of range.
func (s *Settings) Complete() error {
	s.Loop = cmp.Or(s.Loop, loops.Of(engine.Catchup{}))
	s.Experiment = cmp.Or(s.Experiment, world.Experiments()[0])
	stepper, err := engine.NewStepper(s.engineConfig())
	if err != nil {
		return err
	}
	s.Rate = stepper.Config().Rate
	s.Cap = stepper.Config().Cap
	s.FPS = stepper.Config().FPS
	return nil
}

func (s *Settings) engineConfig() engine.Config {
	return engine.Config{
		Strategy: s.Strategy(),
		Rate:     s.Rate,
		Cap:      s.Cap,
		Backlog:  s.Backlog,
		FPS:      s.FPS,
		NoVsync:  s.NoVsync,
	}
}
