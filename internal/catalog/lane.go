package catalog

import (
	"time"

	"github.com/isotick/isotick/engine"
)

// A Lane is a loop and that loop's own settings. The scene is one lane; the compare
// view, a report and the advice have several, on one machine and one experiment.
type Lane struct {
	Loop      *Loop
	Rate, Cap int
	Backlog   engine.Backlog
	// Extrapolate wins if both are set.
	Interpolate, Extrapolate bool
	// FrameInput reads keys once a frame, in place of a queue.
	FrameInput bool
	// Doublings raises an engine's own limit on one frame.
	Doublings int
	// Unsmoothed runs an engine without its smoothing, and so with no limit to raise.
	Unsmoothed bool
}

// NewLane returns the lane that a Config runs, drawn as the flags say.
func NewLane(cfg engine.Config, interpolate, extrapolate bool) Lane {
	return Lane{
		Loop:        Of(cfg.Strategy),
		Rate:        cfg.Rate,
		Cap:         cfg.Cap,
		Backlog:     cfg.Backlog,
		Interpolate: interpolate,
		Extrapolate: extrapolate,
	}
}

// Config returns a machine's Config, changed to run the lane.
func (l Lane) Config(machine engine.Config) engine.Config {
	machine.Strategy = l.Loop.With(l.Interpolate)
	if l.Doublings > 0 {
		machine.Strategy, _ = l.Loop.Engine.Raised(1<<l.Doublings, l.Interpolate)
	}
	if l.Unsmoothed {
		machine.Strategy = l.Loop.Engine.Unsmoothed
	}
	machine.Rate = l.Rate
	machine.Cap = l.Cap
	machine.Backlog = l.Backlog
	return machine
}

// Given marks the settings that the user chose, and that no engine's own replace.
type Given struct{ Rate, Interpolate bool }

// Running returns the lane with another loop. A real engine brings its own rate, and
// none interpolates unless it is told to.
func (l Lane) Running(loop *Loop, given Given) Lane {
	l.Loop = loop
	if loop.Engine == nil {
		return l
	}
	if !given.Rate && loop.Engine.Rate > 0 {
		l.Rate = loop.Engine.Rate
	}
	if !given.Interpolate {
		l.Interpolate = false
	}
	return l
}

// Step returns the length of one step.
func (l Lane) Step() time.Duration { return time.Second / time.Duration(l.Rate) }

// KeepsUp reports whether the lane's limit leaves room for frames of dt.
func (l Lane) KeepsUp(dt time.Duration) bool {
	const frames = 100 // enough to meet the accumulator at many phases
	l.Backlog = engine.Drop
	st, _ := probe(l.Config(engine.Config{}), frames, dt)
	return st.Dropped == 0
}
