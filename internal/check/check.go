// Package check passes or fails a loop. The six checks run it on frames that bring out
// the classic mistakes, as docs/loops.md describes. A Gate holds it to the user's limits.
package check

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/words"
)

// Result is how a loop did in one check.
type Result struct {
	Check  string
	Passed bool
	// Figure is what was measured, in words.
	Figure string
	// Symptom is what a player would see of a failure. Flags make the demo show it,
	// given Input, if that is set, which is a shell command to pipe from.
	Symptom, Flags, Input string
}

var checks = []struct {
	name string
	run  func(*subject) Result
}{
	{"speed", speed},
	{"equal-steps", equalSteps},
	{"overload", overload},
	{"stall", stall},
	{"smooth", smooth},
	{"one-render", oneRender},
}

// Names returns the names of the checks, in order.
func Names() []string {
	var names []string
	for _, check := range checks {
		names = append(names, check.name)
	}
	return names
}

// Run puts a lane through every check. It fails only if a script does.
func Run(lane loops.Lane) ([]Result, error) {
	s := &subject{lane: lane, shortest: math.Inf(1)}
	s.runAtEachFrameRate()
	var results []Result
	for _, check := range checks {
		result := check.run(s)
		if s.err != nil {
			return nil, s.err
		}
		result.Check = check.name
		results = append(results, result)
	}
	return results, nil
}

func speed(s *subject) Result {
	worst := s.machines[0]
	for _, m := range s.machines {
		if math.Abs(m.speed-1) > math.Abs(worst.speed-1) {
			worst = m
		}
	}
	symptom := fmt.Sprintf("At %d FPS the game runs %.0f%% too fast.", worst.fps, 100*(worst.speed-1))
	switch {
	case worst.speed < 0.01:
		symptom = fmt.Sprintf("At %d FPS the game stands still.", worst.fps)
	case worst.speed < 1:
		symptom = fmt.Sprintf("At %d FPS the game runs in slow motion, %.0f%% too slow.", worst.fps, 100*(1-worst.speed))
	}
	return Result{
		Passed:  math.Abs(worst.speed-1) <= 0.01,
		Figure:  fmt.Sprintf("%.3fx real time at worst, at %d FPS", worst.speed, worst.fps),
		Symptom: symptom,
		Flags:   fmt.Sprintf("--fps %d --load jitter --versus catchup", worst.fps),
	}
}

func equalSteps(s *subject) Result {
	shortest, longest := s.shortest, s.longest
	switch {
	case longest == 0:
		return Result{Figure: "no update covers any time", Symptom: "Nothing moves.", Flags: "--code on"}
	case shortest == longest:
		return Result{Passed: true, Figure: fmt.Sprintf("every update is %.3f ms", 1000*longest)}
	}
	return Result{
		Figure:  fmt.Sprintf("updates of %.3f to %.3f ms", 1000*shortest, 1000*longest),
		Symptom: "The same moves end differently on each machine, so a replay goes astray.",
		Flags:   "--experiment pinball --load jitter --versus catchup",
	}
}

func overload(s *subject) Result {
	const span = time.Minute
	cost := time.Duration(1.2 * cmp.Or(s.longest, 1.0/60) * float64(time.Second)).Round(10 * time.Microsecond)

	var early, late time.Duration // the longest frame of each half
	result := s.simulate(sim.Machine{StepCost: cost}, span, func(f *sim.Frame) {
		if f.Began <= span/2 {
			early = max(early, f.Dt)
		} else {
			late = max(late, f.Dt)
		}
	})
	// The same overload can come to one update more or less.
	growing := late > early+cost+time.Microsecond || result.GaveUp
	figure := "frames stop at %s when an update costs %s"
	if growing {
		figure = "frames grow to %s when an update costs %s"
	}
	return Result{
		Passed:  !growing,
		Figure:  fmt.Sprintf(figure, words.Time(result.Longest), words.Time(cost)),
		Symptom: "On a slow machine each frame is longer than the last, until it freezes.",
		Flags:   fmt.Sprint("--step-cost ", min(cost, 250*time.Millisecond)),
	}
}

func stall(s *subject) Result {
	steady := slices.Repeat([]time.Duration{time.Second / 60}, 120)
	var most time.Duration
	times := slices.Concat(steady, []time.Duration{5 * time.Second}, steady)
	s.err = sim.Play(s.lane, times, func(f *sim.Frame) { most = max(most, f.Covered) })
	return Result{
		Passed:  most.Round(time.Microsecond) <= time.Second/2,
		Figure:  fmt.Sprintf("%s of game in one frame, after a stall of 5 s", words.Time(most)),
		Symptom: fmt.Sprintf("After a stall the game leaps %s ahead, out of the player's hands.", words.Time(most)),
		Flags:   "--trace -",
		Input:   "(yes 16.7 | head -n 120; echo 5000)",
	}
}

func smooth(s *subject) Result {
	var worst sim.Result
	worstHz := 0
	for _, hz := range []int{75, 144} {
		result := s.simulate(sim.Machine{FPS: hz}, 10*time.Second, func(*sim.Frame) {})
		if worstHz == 0 || result.Judder > worst.Judder {
			worst = result
			worstHz = hz
		}
	}
	judder := worst.Judder.Seconds()
	symptom := fmt.Sprintf("On a %d Hz display, things move in uneven jerks.", worstHz)
	// A game at the wrong speed is off by this much in each frame, however evenly it moves.
	fromSpeed := math.Abs(worst.MeanSpeed-1) / float64(worstHz)
	if judder < 1.1*fromSpeed {
		symptom = "Each picture moves on by the wrong amount, because the speed is wrong."
	}
	return Result{
		Passed:  judder < 0.0005,
		Figure:  fmt.Sprintf("%.2f ms of mean judder at worst, at %d Hz", 1000*judder, worstHz),
		Symptom: symptom,
		Flags:   fmt.Sprintf("--fps %d --meters on", worstHz),
	}
}

func oneRender(s *subject) Result {
	result := s.badDrawing
	result.Passed = s.drawnWell == s.frames
	result.Figure = fmt.Sprintf("%d of %d frames draw once, after their updates", s.drawnWell, s.frames)
	return result
}
