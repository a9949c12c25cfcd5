// Package check passes or fails a loop. The six checks share one set of runs that bring out
// the classic mistakes, as docs/loops.md describes. A Gate holds a loop to the user's limits.
// Both go by the rules in package sim.
package check

import (
	"strings"

	"github.com/isotick/isotick/internal/loops"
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

// shownBy returns a failure with the command that repeats a run.
func (r Result) shownBy(failed *run, demoFlags ...string) Result {
	input, flags := failed.show(demoFlags...)
	r.Input = input
	r.Flags = strings.Join(flags, " ")
	return r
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

// Run puts a loop through every check. It fails only if a script does, or cannot be judged.
func Run(config loops.Config) ([]Result, error) {
	if config.Loop.Unseen != nil {
		return nil, config.Loop.Unseen
	}
	s := newSubject(config)
	if s.err != nil {
		return nil, s.err
	}
	var results []Result
	for _, check := range checks {
		result := check.run(s)
		result.Check = check.name
		results = append(results, result)
	}
	return results, nil
}
