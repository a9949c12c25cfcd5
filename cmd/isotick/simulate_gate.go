package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/engine/lab"
	"github.com/isotick/isotick/engine/lab/framelog"
)

// A limit lets simulate fail a game's build.
type limit struct {
	flag, usage string
	what        string
	figure      func(*lab.Result) time.Duration
	// needs returns the columns that a game's own log lacks for the figure, if any.
	needs func(framelog.GameColumns) string
}

var limits = []limit{
	{
		flag: "max-judder", usage: "the p99 of judder is over this `time`", what: "p99 judder",
		figure: func(r *lab.Result) time.Duration { return r.JudderP99 },
		needs:  needsShown,
	},
	{
		flag: "max-jump", usage: "the worst judder is over this `time`", what: "worst judder",
		figure: func(r *lab.Result) time.Duration { return r.JudderMax },
		needs:  needsShown,
	},
	{
		flag: "max-frame", usage: "a frame is longer than this `time`", what: "longest frame",
		figure: func(r *lab.Result) time.Duration { return r.Longest },
		needs:  func(framelog.GameColumns) string { return "" },
	},
	{
		flag: "max-dropped", usage: "more than this `time` is dropped", what: "dropped time",
		figure: func(r *lab.Result) time.Duration { return r.Dropped },
		needs:  needsGameTime,
	},
}

func needsShown(has framelog.GameColumns) string {
	if has.Shown {
		return ""
	}
	return "shown_ms"
}

func needsGameTime(has framelog.GameColumns) string {
	if has.Sim || has.Shown {
		return ""
	}
	return "sim_ms or shown_ms"
}

// overLimit is the error of a loop that did not pass the gate.
type overLimit string

func (e overLimit) Error() string { return string(e) }

func addLimitFlags(cmd *cobra.Command) {
	for _, l := range limits {
		cmd.Flags().Duration(l.flag, 0, "exit with status 3 if "+l.usage)
	}
}

// A gate is the limits that were given.
type gate []givenLimit

type givenLimit struct {
	limit
	most time.Duration
}

func newGate(cmd *cobra.Command) (gate, error) {
	var g gate
	for _, l := range limits {
		most, err := cmd.Flags().GetDuration(l.flag)
		switch {
		case err != nil:
			return nil, err
		case most < 0:
			return nil, usagef("--%s cannot be %v: want 0 or more, such as 4ms", l.flag, most)
		case cmd.Flags().Changed(l.flag):
			g = append(g, givenLimit{l, most})
		}
	}
	return g, nil
}

// judge holds a loop to the limits: the one that was named, or else the game's own, or else
// the recommended one.
func (g gate) judge(sim *lab.Simulation, advice *lab.Advice) error {
	if len(g) == 0 {
		return nil
	}
	if advice.Unusable {
		return errors.New("this log cannot pass, as it earns no advice: " + strings.TrimPrefix(advice.Summary, "No advice: "))
	}
	named := len(sim.Strategies) == 1
	log := sim.Settings.Trace
	if !named && log != nil && log.Game != (framelog.GameColumns{}) {
		return g.judgeLogged(sim)
	}

	i := slices.IndexFunc(sim.Strategies, func(s engine.Strategy) bool { return named || s.Name() == advice.Recommended })
	if i < 0 {
		return errors.New("this log gives no loop to recommend, and so none to judge: name one with --strategy or --engine")
	}
	r, err := sim.RunAtWorst(sim.Strategies[i])
	if err != nil {
		return err
	}
	return g.compare(&r, " (at the worst starting phase)")
}

func (g gate) judgeLogged(sim *lab.Simulation) error {
	for _, l := range g {
		missing := l.needs(sim.Settings.Trace.Game)
		if missing != "" {
			return fmt.Errorf("--%s needs a column %s to judge the game by; add one, or name a loop with --strategy or --engine", l.flag, missing)
		}
	}
	r, err := sim.RunLogged(nil)
	if err != nil {
		return err
	}
	r.Dropped = max(0, r.Skew) // a game does not say what it drops, so go by what it never covered
	return g.compare(&r, "")
}

func (g gate) compare(r *lab.Result, proviso string) error {
	var exceeded []string
	for _, l := range g {
		// Compare the figures as they are printed, so that a limit can be copied from them.
		figure := l.figure(r).Round(time.Microsecond)
		if figure > l.most {
			exceeded = append(exceeded, fmt.Sprintf("its %s of %v is over --%s %v", l.what, figure, l.flag, l.most))
		}
	}
	switch {
	case len(exceeded) > 0:
		return overLimit(r.Strategy + " fails: " + strings.Join(exceeded, ", and ") + proviso)
	case r.GaveUp:
		return overLimit(whyStopped(r) + ", so it is within no limit")
	}
	return nil
}
