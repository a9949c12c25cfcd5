package check

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/words"
)

func speed(s *subject) Result {
	worst := &s.trials[0]
	var speeds []string
	for i, t := range s.trials {
		// Of speeds that print alike, the lowest frame rate's is named, unless only a later one fails.
		further := math.Abs(t.MeanSpeed-1) > math.Abs(worst.MeanSpeed-1)+0.0005
		if further || worst.keptTime() && !t.keptTime() {
			worst = &s.trials[i]
		}
		speeds = append(speeds, fmt.Sprintf("%.3gx at %d", math.Round(100*t.MeanSpeed)/100, t.fps))
	}
	if worst.keptTime() {
		return speedAfterSleep(s, fmt.Sprintf("%.3fx real time at worst, at %d FPS", worst.MeanSpeed, worst.fps))
	}
	result := Result{
		Figure:  strings.Join(speeds, ", ") + " FPS",
		Symptom: fmt.Sprintf("At %d FPS the game %s.", worst.fps, pace(worst.MeanSpeed)),
		Cause:   s.speedCause(worst),
	}
	result.showAt(worst.fps, "--load jitter --versus catchup")
	return result
}

func pace(speed float64) string {
	switch {
	case speed < 0.01:
		return "stands still"
	case speed < 1:
		return fmt.Sprintf("runs in slow motion, %.0f%% too slow", 100*(1-speed))
	}
	return fmt.Sprintf("runs %.0f%% too fast", 100*(speed-1))
}

// speedAfterSleep shows up a clock of 32 bits, which is coarse after a week. A loop that
// fails the stall check would try to run the whole week.
func speedAfterSleep(s *subject, figureSoFar string) Result {
	const week, settling, span = 7 * 24 * time.Hour, 2 * time.Second, 20 * time.Second
	passed := Result{Passed: true, Figure: figureSoFar}
	if !s.stalled.Passed || s.err != nil {
		return passed
	}
	var covered, from, to time.Duration
	s.afterStall(week, settling+span, func(f *sim.Frame, since time.Duration) {
		to = since
		covered += f.Covered
		if since < settling {
			from = since
			covered = 0
		}
	})
	// Dropping a week one step at a time is right, and is past only our limit on work.
	if errors.Is(s.err, loops.ErrEndless) {
		s.err = nil
		passed.Figure += "; too much work to try after a week's sleep"
		return passed
	}
	unrun := (to - from - covered).Abs().Seconds()
	if unrun <= 0.01*span.Seconds()+s.longest {
		return passed
	}
	speed := covered.Seconds() / (to - from).Seconds()
	return Result{
		Figure:  fmt.Sprintf("%.3fx real time after a sleep of a week", speed),
		Symptom: "On a machine that has been on for days, the game " + pace(speed) + ".",
		Cause:   "the loop keeps time until its clock has grown large",
		Input:   "(echo 300000s; yes 16.7 | head -n 20)",
		Flags:   "simulate - --per-frame",
	}
}

// speedCause says what the updates show of a wrong speed, or nothing.
func (s *subject) speedCause(worst *trial) string {
	all := func(is func(trial) bool) bool {
		return !slices.ContainsFunc(s.trials, func(t trial) bool { return !is(t) })
	}
	slowest, fastest := &s.trials[0], &s.trials[len(s.trials)-1]
	step := time.Duration(s.longest * float64(time.Second))
	switch {
	case s.longest == 0:
		return "no update ever runs"
	case worst.Updates > 0 && worst.idleFrom > time.Second && worst.idle > time.Second+2*step:
		return "updates stop after " + words.Time(worst.idleFrom)
	case fastest.Updates == 0:
		return "time is forgotten between frames: short ones never add up to an update"
	case all(func(t trial) bool { return t.MaxSteps > 2 && t.idle > 5*step }):
		return "updates come in bursts, " + words.Time(fastest.idle) + " apart"
	case all(func(t trial) bool { return math.Abs(t.MeanSpeed-worst.MeanSpeed) < 0.008 }):
		return fmt.Sprintf("at any frame rate, a second's updates cover %.3f s", worst.MeanSpeed)
	case s.shortest == s.longest && all(func(t trial) bool { return t.Updates == t.Frames*int64(t.MaxSteps) }):
		return "every frame runs " + words.Count(slowest.MaxSteps, "update") + ", whether it is long or short"
	case worst.MeanSpeed > 1 && slowest.keptTime():
		return "short frames count as longer than they are"
	case worst.MeanSpeed > 1 || s.shortest != s.longest:
		return ""
	case slowest.MaxSteps == 1 && !all(func(t trial) bool { return t.keptTime() || 4*t.Empty < t.Frames }):
		return "what is left over from a step is thrown away"
	case slowest.MaxSteps == 1:
		return "no frame runs more than one update"
	case !slowest.keptTime() && fastest.keptTime():
		return "no frame runs more than " + words.Count(slowest.MaxSteps, "update")
	}
	return ""
}
