// Package check passes or fails a loop. The six checks run it on frames that bring out
// the classic mistakes, as docs/loops.md describes. A Gate holds it to the user's limits.
package check

import (
	"cmp"
	"fmt"
	"math"
	"time"

	"github.com/isotick/isotick/engine"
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
	// Cause is what the loop's calls show of a failure, if anything. It leaves the mending
	// to the reader.
	Cause string
}

// showAt sets the Flags for a frame rate, which may be more than the demo can run at.
func (r *Result) showAt(fps int, flags string) {
	r.Flags = fmt.Sprintf("--fps %d %s", fps, flags)
	if fps > engine.MaxRate {
		r.Input = fmt.Sprintf("yes %gms | head -n %d", 1000/float64(fps), 10*fps)
		r.Flags = "simulate -"
	}
}

var checks = []struct {
	name string
	run  func(*subject) Result
}{
	{"speed", speed},
	{"equal-steps", equalSteps},
	{"overload", overload},
	{"stall", func(s *subject) Result { return s.stalled }},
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

// Run puts a loop through every check. It fails only if a script does, or cannot be judged.
func Run(config loops.Config) ([]Result, error) {
	if config.Loop.Unseen != nil {
		return nil, config.Loop.Unseen
	}
	s := &subject{config: config, shortest: math.Inf(1)}
	s.runAtEachFrameRate()
	s.stalled = stall(s)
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

func equalSteps(s *subject) Result {
	switch {
	case s.longest == 0:
		return Result{Figure: "no update covers any time", Symptom: "Nothing moves.", Flags: "--code on"}
	case s.shortest == s.longest:
		return Result{Passed: true, Figure: fmt.Sprintf("every update is %.3f ms", 1000*s.longest)}
	}
	return Result{
		Figure:  fmt.Sprintf("updates of %.3f to %.3f ms", 1000*s.shortest, 1000*s.longest),
		Symptom: "The same moves end differently on each machine, so a replay goes astray.",
		Cause:   "the length of an update depends on the frames",
		Flags:   "--experiment pinball --load jitter --versus catchup",
	}
}

func overload(s *subject) Result {
	const span = time.Minute
	cost := time.Duration(1.2 * cmp.Or(s.longest, 1.0/60) * float64(time.Second)).Round(10 * time.Microsecond)

	var early, late int // the most updates in a frame of each half
	result := s.simulate(sim.Machine{StepCost: cost}, span, nil, func(f *sim.Frame) {
		if f.Began <= span/2 {
			early = max(early, f.Updates)
		} else {
			late = max(late, f.Updates)
		}
	})
	// The same overload can come to one update more or less.
	growing := late > early+1 || result.GaveUp
	figure := "frames stay within %s when an update costs %s"
	if growing {
		figure = "frames grow to %s when an update costs %s"
	}
	return Result{
		Passed:  !growing,
		Figure:  fmt.Sprintf(figure, words.Time(result.Longest), words.Time(cost)),
		Symptom: "On a slow machine each frame is longer than the last, until it freezes.",
		Cause:   "nothing limits the updates in a frame",
		Flags:   fmt.Sprint("--step-cost ", min(cost, 250*time.Millisecond)),
	}
}

func stall(s *subject) Result {
	const allowed = time.Second / 2
	var covered, gain, leap time.Duration
	updates := 0 // of the frame that leapt
	s.afterStall(5*time.Second, 2*time.Second, func(f *sim.Frame, since time.Duration) {
		covered += f.Covered
		gain = max(gain, covered-since)
		if f.Covered > leap {
			leap = f.Covered
			updates = f.Updates
		}
	})
	result := Result{
		Passed:  gain.Round(time.Microsecond) <= allowed,
		Figure:  fmt.Sprintf("%s of game beyond real time, after a stall of 5 s", words.Time(gain)),
		Symptom: fmt.Sprintf("After a stall the game leaps %s ahead, out of the player's hands.", words.Time(leap)),
		Cause:   fmt.Sprintf("one frame covers %s, in %s", words.Time(leap), words.Count(updates, "update")),
		Flags:   "--trace -",
		Input:   "(yes 16.7 | head -n 120; echo 5000)",
	}
	if leap <= allowed {
		result.Symptom = "After a stall the game races, out of the player's hands."
		result.Cause = "time that one frame does not run is made up in the next ones"
	}
	return result
}
