package check

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/words"
)

var speedLimit = fmt.Sprintf("%g%%", 100*sim.SpeedLimit)

func speed(s *subject) Result {
	if s.step > longestStep {
		return Result{
			Figure:  fmt.Sprintf("one update covers %s; the limit is %s", words.Time(s.step), words.Time(longestStep)),
			Symptom: "The game stands still for seconds on end.",
			Cause:   "the step may be in milliseconds, where it should be in seconds",
			Flags:   "--code on",
		}
	}
	first := slices.IndexFunc(s.rates, func(r *run) bool { return r.machine.FPS == playableFPS })
	unplayable, playable := s.rates[:first], s.rates[first:]
	wrong := furthestOff(slices.Concat(playable, s.displays))
	if !wrong.KeepsTime() {
		return s.wrongSpeed(playable, wrong)
	}

	lowest := playableFPS
	keptTime := true
	for _, r := range slices.Backward(unplayable) {
		if r.Stopped() || r.Pace == sim.Racing {
			return wrongWhenSlow(r)
		}
		keptTime = keptTime && r.KeepsTime()
		if keptTime {
			lowest = r.machine.FPS
		}
	}
	figure := fmt.Sprintf("%.3fx real time at worst, from %d FPS up", wrong.MeanSpeed, lowest)
	if lowest > unplayable[0].machine.FPS {
		figure += "; slower below that"
	}

	switch {
	case s.slept == nil:
	case s.slept.endless:
		figure += "; too much work to try after a week's sleep"
	case !s.slept.KeepsTime():
		return Result{
			Figure:  fmt.Sprintf("%sx real time %s; the limit is %s", speedOf(s.slept), s.slept.when(), speedLimit),
			Symptom: "On a machine that has been on for days, the game " + pace(s.slept) + ".",
			Cause:   "the loop keeps time until its clock has grown large",
		}.shownBy(s.slept)
	}
	return Result{Passed: true, Figure: figure}
}

// furthestOff prefers a run that fails, and then one that the demo can show. Of speeds that
// print alike, it takes the first.
func furthestOff(runs []*run) *run {
	worst := runs[0]
	for _, r := range runs {
		further := math.Abs(r.MeanSpeed-1) > math.Abs(worst.MeanSpeed-1)+0.0005
		if r.KeepsTime() != worst.KeepsTime() {
			further = worst.KeepsTime()
		} else if !r.KeepsTime() && r.fitsDemo() != worst.fitsDemo() {
			further = r.fitsDemo()
		}
		if further {
			worst = r
		}
	}
	return worst
}

func (s *subject) wrongSpeed(playable []*run, worst *run) Result {
	var speeds []string
	for _, r := range playable {
		speeds = append(speeds, fmt.Sprintf("%sx at %d", speedOf(r), r.machine.FPS))
	}
	figure := strings.Join(speeds, ", ") + " FPS"
	if worst.machine.Load != sim.Jitter {
		figure += fmt.Sprintf("; %sx at an even %d", speedOf(worst), worst.machine.FPS)
	}
	return Result{
		Figure:  figure + "; the limit is " + speedLimit,
		Symptom: fmt.Sprintf("At %d FPS the game %s.", worst.machine.FPS, pace(worst)),
		Cause:   speedCause(playable, worst),
	}.shownBy(worst, "--versus catchup")
}

func wrongWhenSlow(r *run) Result {
	result := Result{
		Figure:  fmt.Sprintf("%sx %s; under %d FPS a game may slow down, but not stop or race", speedOf(r), r.when(), playableFPS),
		Symptom: fmt.Sprintf("At %d FPS the game %s.", r.machine.FPS, pace(r)),
	}
	if r.Stopped() {
		result.Cause = "all of a long frame's time is thrown away"
	}
	return result.shownBy(r, "--versus catchup")
}

// speedOf prints a speed so that it is on the same side of the limit as the run was.
func speedOf(r *run) string {
	off := r.MeanSpeed - 1
	switch {
	case math.Abs(off) > 2*sim.SpeedLimit:
		return fmt.Sprintf("%.3g", math.Round(100*r.MeanSpeed)/100)
	case r.KeepsTime():
		return fmt.Sprintf("%.4g", math.Round(1000*r.MeanSpeed)/1000)
	}
	return fmt.Sprintf("%.3f", 1+math.Copysign(max(math.Abs(off), sim.SpeedLimit+0.001), off))
}

func pace(r *run) string {
	switch {
	case r.Stopped():
		return "stands still"
	case r.MeanSpeed < 1:
		return fmt.Sprintf("runs in slow motion, %.0f%% too slow", 100*(1-r.MeanSpeed))
	case r.MeanSpeed >= 2:
		return fmt.Sprintf("runs %.3g times too fast", r.MeanSpeed)
	}
	return fmt.Sprintf("runs %.0f%% too fast", 100*(r.MeanSpeed-1))
}

// speedCause says what the updates show of a wrong speed, or nothing.
func speedCause(rates []*run, worst *run) string {
	all := func(is func(*run) bool) bool {
		return !slices.ContainsFunc(rates, func(r *run) bool { return !is(r) })
	}
	slowest, fastest := rates[0], rates[len(rates)-1]
	var lengths sim.Spread
	for _, r := range rates {
		lengths.Merge(r.lengths)
	}
	step := lengths.Step()
	switch {
	case step == 0:
		return "no update ever runs"
	case worst.Updates > 0 && worst.idleFrom > time.Second && worst.idle > 2*time.Second+2*step:
		return "updates stop after " + words.Time(worst.idleFrom)
	case fastest.Updates == 0:
		return "time is forgotten between frames: short ones never add up to an update"
	case all(func(r *run) bool { return r.MaxSteps > 2 && r.idle > 5*step }):
		return "updates come in bursts, " + words.Time(fastest.idle) + " apart"
	case all(func(r *run) bool { return math.Abs(r.MeanSpeed-worst.MeanSpeed) < 0.008 }):
		return fmt.Sprintf("at any frame rate, a second's updates cover %.3f s", worst.MeanSpeed)
	case !lengths.Varies() && all(func(r *run) bool { return r.Empty == 0 && r.MaxSteps == slowest.MaxSteps }):
		return "every frame runs " + words.Count(slowest.MaxSteps, "update") + ", whether it is long or short"
	case worst.MeanSpeed > 1 && slowest.KeepsTime():
		return "short frames count as longer than they are"
	case worst.MeanSpeed > 1 || lengths.Varies():
		return ""
	case slowest.MaxSteps == 1 && !all(func(r *run) bool { return r.KeepsTime() || 4*r.Empty < r.Frames }):
		return "what is left over from a step is thrown away"
	case slowest.MaxSteps == 1:
		return "no frame runs more than one update"
	case !slowest.KeepsTime() && fastest.KeepsTime():
		return "no frame runs more than " + words.Count(slowest.MaxSteps, "update")
	}
	return ""
}
