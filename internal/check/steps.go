package check

import (
	"fmt"
	"slices"

	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/words"
)

func equalSteps(s *subject) Result {
	var all sim.Spread
	var odd *run // the first to show a second length
	for _, r := range s.all {
		all.Merge(r.lengths)
		if odd == nil && all.Varies() {
			odd = r
		}
	}
	switch {
	case all.Longest == 0:
		return Result{Figure: "no update covers any time", Symptom: "Nothing moves.", Flags: "--code on"}
	case odd == nil:
		return Result{Passed: true, Figure: fmt.Sprintf("every update is %.3f ms", 1000*all.Longest)}
	}

	result := Result{Symptom: "The same moves end differently on each machine, so a replay goes astray."}
	varied := slices.IndexFunc(s.all, func(r *run) bool { return r.lengths.Varies() })
	if varied < 0 {
		result.Figure = lengthsOf(all) + ", from one display to another"
		result.Cause = "the step depends on the refresh rate, though it is the same throughout a run"
		return result.shownBy(odd, "--experiment pinball --versus catchup")
	}
	r := s.all[varied]
	result.Figure = lengthsOf(r.lengths) + " " + r.when()
	result.Cause = "the length of an update depends on the frames"
	if r.machine.Load != sim.Jitter || r.machine.FPS < playableFPS {
		result.Cause = "a long frame changes the length of an update"
	}
	return result.shownBy(r, "--experiment pinball --versus catchup")
}

func lengthsOf(s sim.Spread) string {
	return fmt.Sprintf("updates of %.3f to %.3f ms", 1000*s.Shortest, 1000*s.Longest)
}

func overload(s *subject) Result {
	r := s.costly
	longest := words.Time(r.Longest)
	result := Result{
		Figure:  "frames grow to " + longest + " " + r.when() + ", and do not stop",
		Symptom: "On a slow machine each frame is longer than the last, until it freezes.",
		Cause:   "nothing limits the updates in a frame",
	}
	switch {
	case r.endless:
		result.Figure = "a frame never ends " + r.when()
		result.Symptom = "On a slow machine the game freezes."
	case r.Verdict != sim.Spiralling && !r.GaveUp:
		return Result{Passed: true, Figure: "frames stay within " + longest + " " + r.when()}
	}
	return result.shownBy(r)
}
