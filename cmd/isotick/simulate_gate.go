package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/isotick/isotick/engine/lab"
)

// A gate holds the limits that let simulate fail a game's build.
type gate struct{ maxJudder, maxDropped time.Duration }

// overLimit is the error of a loop that did not pass the gate.
type overLimit string

func (e overLimit) Error() string { return string(e) }

func (g *gate) addGateFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.DurationVar(&g.maxJudder, "max-judder", 0, "exit with status 3 if the p99 of judder is over this `time`")
	flags.DurationVar(&g.maxDropped, "max-dropped", 0, "exit with status 3 if more than this `time` is dropped")
}

func (g *gate) checkLimits() error {
	switch {
	case g.maxJudder < 0:
		return usagef("--max-judder cannot be %v: want 0 or more, such as 4ms", g.maxJudder)
	case g.maxDropped < 0:
		return usagef("--max-dropped cannot be %v: want 0 or more, such as 500ms", g.maxDropped)
	}
	return nil
}

func (g *gate) hasLimits(cmd *cobra.Command) bool {
	return cmd.Flags().Changed("max-judder") || cmd.Flags().Changed("max-dropped")
}

// judge holds the only loop that was run to the limits, or else the recommended one.
func (g *gate) judge(cmd *cobra.Command, results []lab.Result, recommended string) error {
	if !g.hasLimits(cmd) {
		return nil
	}
	i := slices.IndexFunc(results, func(r lab.Result) bool {
		return len(results) == 1 || r.Strategy == recommended
	})
	if i < 0 {
		return errors.New("this log gives no loop to recommend, and so none to judge: name one with --strategy or --engine")
	}
	r := &results[i]

	// Compare the figures as they are printed, so that a limit can be copied from them.
	judder := r.JudderP99.Round(time.Microsecond)
	dropped := r.Dropped.Round(time.Microsecond)
	if cmd.Flags().Changed("loop") { // it does not say what it drops, so go by what it never covered
		dropped = max(0, r.Skew).Round(time.Microsecond)
	}
	var exceeded []string
	if cmd.Flags().Changed("max-judder") && judder > g.maxJudder {
		exceeded = append(exceeded, fmt.Sprintf("its p99 judder of %v is over --max-judder %v", judder, g.maxJudder))
	}
	if cmd.Flags().Changed("max-dropped") && dropped > g.maxDropped {
		exceeded = append(exceeded, fmt.Sprintf("its dropped time of %v is over --max-dropped %v", dropped, g.maxDropped))
	}
	switch {
	case len(exceeded) > 0:
		return overLimit(r.Strategy + " fails: " + strings.Join(exceeded, ", and "))
	case r.GaveUp:
		return overLimit(whyStopped(r) + ", so it is within no limit")
	}
	return nil
}
