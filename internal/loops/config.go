package loops

import (
	"math"
	"time"

	"github.com/isotick/isotick/engine"
)

// A Config is a loop with its own settings. The compare view, a report and the advice
// each run several, on one machine and one experiment.
type Config struct {
	Loop      *Loop
	Rate, Cap int
	Backlog   engine.Backlog
	// Extrapolate wins if both are set.
	Interpolate, Extrapolate bool
	// FrameInput makes each key a "just pressed" flag for one frame, in place of a queue.
	// A frame with no update loses it, and one with several repeats it.
	FrameInput bool
	// Doublings raises an engine's own limit on one frame.
	Doublings int
	// Unsmoothed runs an engine without its smoothing, and so with no limit to raise.
	Unsmoothed bool
}

// Strategy returns what the engine runs for the config.
func (c Config) Strategy() engine.Strategy {
	switch {
	case c.Unsmoothed:
		return c.Loop.Engine.Unsmoothed
	case c.Doublings > 0:
		raised, _ := c.Loop.Engine.Raised(1<<c.Doublings, c.Interpolate)
		return raised
	case c.Interpolate && c.Loop.interpolated != nil:
		return c.Loop.interpolated
	}
	return c.Loop.Strategy
}

// With returns the config with another loop. A real engine brings its own rate, and
// does not interpolate.
func (c Config) With(loop *Loop) Config {
	c.Loop = loop
	if loop.Engine == nil {
		return c
	}
	if loop.Engine.Rate > 0 {
		c.Rate = loop.Engine.Rate
	}
	c.Interpolate = false
	return c
}

// Step returns the length of one step.
func (c Config) Step() time.Duration { return time.Second / time.Duration(c.Rate) }

// IdealRate returns the rate of the run that the config is held to. A script with a fixed
// step brings its own.
func (c Config) IdealRate() int {
	if c.Loop.Step == 0 {
		return c.Rate
	}
	return int(max(1, min(math.Round(1/c.Loop.Step), engine.MaxRate)))
}

// KeepsScore reports whether an experiment's score can go on from one config to the other.
func (c Config) KeepsScore(other Config) bool {
	return c.Loop == other.Loop && c.Rate == other.Rate && c.FrameInput == other.FrameInput
}

// BlendName says in a word or two how the config draws between steps.
func (c Config) BlendName() string {
	switch {
	case c.Extrapolate:
		return "extrapolated"
	case c.Interpolate:
		return "interpolated"
	}
	return "not interpolated"
}

// StepsAlike reports whether the two configs would run the same updates in the same frames.
func (c Config) StepsAlike(other Config) bool {
	sameCode := c.Interpolate == other.Interpolate || c.Loop.interpolated == nil
	return c.KeepsScore(other) && c.Cap == other.Cap && c.Backlog == other.Backlog && sameCode
}
