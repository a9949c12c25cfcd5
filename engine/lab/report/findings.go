package report

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/isotick/isotick/engine/lab"
	"github.com/isotick/isotick/engine/world"
	"github.com/isotick/isotick/internal/advice"
	"github.com/isotick/isotick/internal/plural"
)

// describeRuns says what was simulated, leaving out the settings that the runs
// differ in or that none of them heeds.
func describeRuns(runs []run) string {
	s := &runs[0].settings
	frames := "load " + s.Load.String()
	if s.Trace != nil && s.Load == lab.None {
		frames = s.Trace.Name
	} else if s.Trace != nil {
		frames = s.Trace.Name + " with " + frames
	}
	if cost := s.UpdateCost(); cost > 0 {
		frames += fmt.Sprintf(" (%v a step)", cost)
	}

	var capped, accumulating bool
	for i := range runs {
		capped = capped || runs[i].loop.Capped
		accumulating = accumulating || runs[i].Accumulating
	}
	var loop []string
	if !differ(runs, rateMeasure) && rateOf(&runs[0]) != noRate {
		loop = append(loop, plural.Of(s.Rate, "step")+" a second")
	}
	if capped {
		loop = append(loop, fmt.Sprintf("cap %d, backlog %s", s.Cap, s.Backlog))
	}
	if accumulating && !differ(runs, interpolationMeasure) {
		loop = append(loop, blendName(s))
	}
	if s.FrameInput {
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

func blendName(s *lab.Settings) string {
	switch {
	case s.Extrapolate:
		return "extrapolated"
	case s.Interpolate:
		return "interpolated"
	}
	return "not interpolated"
}

func displayName(s *lab.Settings) string {
	switch {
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
func finding(r *run, withBall bool) string {
	switch {
	case r.Unrun > 0 && r.Spiralled:
		return fmt.Sprintf("spiralled, and was stopped before a frame of %d updates", r.Unrun)
	case r.Unrun > 0:
		return fmt.Sprintf("could not catch up, and was stopped before a frame of %d updates", r.Unrun)
	case r.GaveUp:
		return "spiralled, and was stopped at a frame of " + span(r.Last.Dt)
	case r.Spiralled:
		return "spiralled: its frames grew to " + span(r.Last.Dt)
	case r.Real == 0:
		return fmt.Sprintf("ran %s of game time in no time", span(r.Game))
	}

	text := pace(r) + leap(r)
	switch {
	case !withBall:
	case r.Path == lab.Astray:
		text += " but left the ideal path"
	case r.Path == lab.Approximate:
		text += " and stayed near the ideal path, not on it"
	default:
		text += " and stayed on the ideal path"
	}
	switch r.Motion {
	case lab.Beating:
		text += ", with a beat"
	case lab.Juddering:
		text += ", with judder"
	default:
	}
	if withBall && r.Failures > 0 {
		experiment := cmp.Or(r.settings.Experiment, world.Experiments()[0])
		text += fmt.Sprintf(" (%s: %d of %d)", experiment.Failure(), r.Failures, r.Trials)
	}
	return text
}

func pace(r *run) string {
	drift := time.Duration((r.MeanSpeed - 1) * float64(r.Real))
	switch {
	case r.Real == 0:
		return "took no time"
	case r.Pace == lab.Racing || r.Pace == lab.Crawling:
		return fmt.Sprintf("ran at %.2fx real speed", r.MeanSpeed)
	case r.Dropped > 0:
		return "lost " + span(r.Dropped)
	case r.Pace == lab.Shifted && drift < 0:
		return "ended " + span(-drift) + " late"
	case r.Pace == lab.Shifted:
		return "ended " + span(drift) + " early"
	}
	return "kept real time"
}

// leap tells of a stall that was made up for all at once.
func leap(r *run) string {
	if !advice.Leaps(r.Leap, time.Second/time.Duration(cmp.Or(r.settings.Rate, 60))) {
		return ""
	}
	if r.MaxSteps > 1 {
		return fmt.Sprintf(" (it leapt %s in one frame, of %d steps)", span(r.Leap), r.MaxSteps)
	}
	return fmt.Sprintf(" (it leapt %s in one frame)", span(r.Leap))
}
