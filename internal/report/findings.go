package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/words"
	"github.com/isotick/isotick/internal/world"
)

// describeRuns says what was simulated, leaving out the settings that the runs
// differ in or that none of them heeds.
func describeRuns(s *sim.Simulation, runs []sim.Result) string {
	config := runs[0].Config
	frames := "load " + s.Load.String()
	if s.Trace != nil && s.Load == sim.None {
		frames = s.Trace.Name
	} else if s.Trace != nil {
		frames = s.Trace.Name + " with " + frames
	}
	if s.UpdateCost() > 0 {
		frames += fmt.Sprintf(" (%v a step)", s.UpdateCost())
	}

	capped := slices.ContainsFunc(runs, func(r sim.Result) bool { return r.Config.Loop.Capped })
	accumulating := slices.ContainsFunc(runs, func(r sim.Result) bool { return r.Config.Loop.Accumulates })
	var loop []string
	if !differ(runs, rateMeasure) && rateOf(&runs[0]) != noRate {
		loop = append(loop, words.Count(config.Rate, "step")+" a second")
	}
	if capped {
		loop = append(loop, fmt.Sprintf("cap %d, backlog %s", config.Cap, config.Backlog))
	}
	if accumulating && !differ(runs, interpolationMeasure) {
		loop = append(loop, config.BlendName())
	}
	if config.FrameInput {
		loop = append(loop, "keys read once a frame")
	}

	text := fmt.Sprintf("Frames: %s, %s.", frames, displayName(s))
	if len(loop) > 0 {
		text += " Loop: " + strings.Join(loop, ", ") + "."
	}
	if s.Experiment != nil {
		text += " Experiment: " + s.Experiment.Name() + "."
	}
	return text
}

func displayName(s *sim.Simulation) string {
	switch {
	case s.NamedRefresh > 0:
		return fmt.Sprintf("displayed at %.2f Hz", s.Refresh)
	case s.Refresh > 0:
		return fmt.Sprintf("displayed at %g Hz", s.Refresh)
	case s.Trace != nil && s.Trace.HasDisplayTimes:
		return "displayed when the log says"
	case s.Trace == nil && !s.NoVsync:
		return fmt.Sprintf("displayed at %d Hz", s.TickRate())
	}
	return "displayed with variable refresh"
}

// finding says what a strategy did, by the verdicts that the screen gives too. How
// isotick's own ball fared is left out unless it is wanted.
func finding(r *sim.Result, experiment *world.Experiment, withBall bool) string {
	switch {
	case r.Unrun > 0 && r.Verdict == sim.Spiralling:
		return fmt.Sprintf("spiralled, and was stopped before a frame of %d updates", r.Unrun)
	case r.Unrun > 0:
		return fmt.Sprintf("could not catch up, and was stopped before a frame of %d updates", r.Unrun)
	case r.GaveUp:
		return "spiralled, and was stopped at a frame of " + words.Time(r.Longest)
	case r.Verdict == sim.Spiralling:
		return "spiralled: its frames grew to " + words.Time(r.Longest)
	case r.Real == 0:
		return fmt.Sprintf("ran %s of game time in no time", words.Time(r.Game))
	}

	text := pace(r) + leap(r)
	switch {
	case !withBall:
	case r.Path == sim.Astray:
		text += " but left the ideal path"
	case r.Path == sim.Approximate:
		text += " and stayed near the ideal path, not on it"
	case r.Path == sim.Failing:
		text += " but failed: " + experiment.Fault()
	default:
		text += " and stayed on the ideal path"
	}
	switch r.Motion {
	case sim.Beating:
		text += ", with a beat"
	case sim.Juddering:
		text += ", with judder"
	default:
	}
	if withBall && r.Failures > 0 {
		text += fmt.Sprintf(" (%s: %d of %d)", experiment.Failure(), r.Failures, r.Trials)
	}
	return text
}

func pace(r *sim.Result) string {
	switch {
	case r.Real == 0:
		return "took no time"
	case !r.KeepsTime():
		return fmt.Sprintf("ran at %.2fx real speed", r.MeanSpeed)
	case r.Dropped > 0:
		return "lost " + words.Time(r.Dropped)
	case r.Pace == sim.Shifted && r.Drift < 0:
		return "ended " + words.Time(-r.Drift) + " late"
	case r.Pace == sim.Shifted:
		return "ended " + words.Time(r.Drift) + " early"
	}
	return "kept real time"
}

// leap tells of a stall that was made up for all at once.
func leap(r *sim.Result) string {
	if !sim.Leaps(r.Leap, r.Step) {
		return ""
	}
	if r.MaxSteps > 1 {
		return fmt.Sprintf(" (it leapt %s in one frame, of %d steps)", words.Time(r.Leap), r.MaxSteps)
	}
	return fmt.Sprintf(" (it leapt %s in one frame)", words.Time(r.Leap))
}
