package loops

import (
	"math"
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
	// FrameInput makes each key a "just pressed" flag for one frame, in place of a queue.
	// A frame with no update loses it, and one with several repeats it.
	FrameInput bool
	// Doublings raises an engine's own limit on one frame.
	Doublings int
	// Unsmoothed runs an engine without its smoothing, and so with no limit to raise.
	Unsmoothed bool
}

// Strategy returns what the engine runs for the lane.
func (l Lane) Strategy() engine.Strategy {
	switch {
	case l.Unsmoothed:
		return l.Loop.Engine.Unsmoothed
	case l.Doublings > 0:
		raised, _ := l.Loop.Engine.Raised(1<<l.Doublings, l.Interpolate)
		return raised
	case l.Interpolate && l.Loop.interpolated != nil:
		return l.Loop.interpolated
	}
	return l.Loop.Strategy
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

// IdealRate returns the rate of the run that the lane is held to. A script with a fixed
// step brings its own.
func (l Lane) IdealRate() int {
	if l.Loop.Step == 0 {
		return l.Rate
	}
	return int(max(1, min(math.Round(1/l.Loop.Step), engine.MaxRate)))
}

// SameRace reports whether an experiment's score can go on from one lane to the other.
func (l Lane) SameRace(other Lane) bool {
	return l.Loop == other.Loop && l.Rate == other.Rate && l.FrameInput == other.FrameInput
}

// BlendName says in a word or two how the lane draws between steps.
func (l Lane) BlendName() string {
	switch {
	case l.Extrapolate:
		return "extrapolated"
	case l.Interpolate:
		return "interpolated"
	}
	return "not interpolated"
}

// StepsAlike reports whether the two lanes would run the same updates in the same frames.
func (l Lane) StepsAlike(other Lane) bool {
	sameCode := l.Interpolate == other.Interpolate || l.Loop.interpolated == nil
	return l.SameRace(other) && l.Cap == other.Cap && l.Backlog == other.Backlog && sameCode
}
