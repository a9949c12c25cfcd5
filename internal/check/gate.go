package check

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/isotick/isotick/internal/advice"
	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/sim"
)

// A Limit lets simulate fail a game's build.
type Limit struct {
	Flag, Usage string
	// Most is the value that the user gave.
	Most time.Duration

	what   string
	figure func(*sim.Result) time.Duration
	// column is what a game's own log needs for the figure, unless known says that it has it.
	column string
	known  func(sim.Known) bool
}

// Limits returns all that there are.
func Limits() []Limit {
	knowsJudder := func(k sim.Known) bool { return k.Judder }
	return []Limit{
		{
			Flag: "max-judder", Usage: "the p99 of judder is over this `time`", what: "p99 judder",
			figure: func(r *sim.Result) time.Duration { return r.JudderP99 },
			column: "shown_ms", known: knowsJudder,
		},
		{
			Flag: "max-jump", Usage: "the worst judder is over this `time`", what: "worst judder",
			figure: func(r *sim.Result) time.Duration { return r.JudderMax },
			column: "shown_ms", known: knowsJudder,
		},
		{
			Flag: "max-frame", Usage: "a frame is longer than this `time`", what: "longest frame",
			figure: func(r *sim.Result) time.Duration { return r.Longest },
			known:  func(sim.Known) bool { return true },
		},
		{
			Flag: "max-dropped", Usage: "the game loses more than this `time`", what: "lost time",
			figure: func(r *sim.Result) time.Duration { return r.Lost },
			column: "sim_ms or shown_ms", known: func(k sim.Known) bool { return k.Speed },
		},
	}
}

// Failed is the error of a loop that was judged, and did not pass.
type Failed string

func (e Failed) Error() string { return string(e) }

// A Gate is the limits that were given.
type Gate []Limit

// Judge holds a loop to the limits: the one that was named, or else the game's own, or else
// the recommended one.
func (g Gate) Judge(survey *sim.Survey, advised *advice.Advice) error {
	if len(g) == 0 {
		return nil
	}
	if advised.Unusable != "" {
		return errors.New("this log cannot pass: " + advised.Unusable)
	}
	named := len(survey.Lanes) == 1
	if !named && survey.HasLogged() {
		return g.judgeLogged(survey.Simulation)
	}

	i := slices.IndexFunc(survey.Lanes, func(l loops.Lane) bool { return named || l.Loop.Name() == advised.Recommended })
	if i < 0 {
		return errors.New("this log gives no loop to recommend, and so none to judge: name one with --strategy or --engine")
	}
	worst, err := survey.Worst(survey.Lanes[i])
	if err != nil {
		return err
	}
	return g.compare(&worst, " (at the worst starting phase)")
}

func (g Gate) judgeLogged(simulation *sim.Simulation) error {
	for _, l := range g {
		if !l.known(simulation.Known(sim.Logged)) {
			return fmt.Errorf("--%s needs a column %s to judge the game by; add one, or name a loop with --strategy or --engine", l.Flag, l.column)
		}
	}
	result, err := simulation.Run(sim.Logged, nil)
	if err != nil {
		return err
	}
	return g.compare(&result, "")
}

func (g Gate) compare(r *sim.Result, proviso string) error {
	var exceeded []string
	for _, l := range g {
		// Compare the figures as they are printed, so that a limit can be copied from them.
		figure := l.figure(r).Round(time.Microsecond)
		if figure > l.Most {
			exceeded = append(exceeded, fmt.Sprintf("its %s of %v is over --%s %v", l.what, figure, l.Flag, l.Most))
		}
	}
	switch {
	case r.GaveUp:
		return Failed(r.WhyStopped() + ", so it is within no limit")
	case len(exceeded) > 0:
		return Failed(r.Name + " fails: " + strings.Join(exceeded, ", and ") + proviso)
	}
	return nil
}
