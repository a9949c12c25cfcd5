package check

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/isotick/isotick/internal/advice"
	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/words"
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

// Judge holds a log to each limit that it has the columns for. For the others a model
// stands in, and the notice says so. With no log, the loop itself is judged.
func (g Gate) Judge(survey *sim.Survey, advised *advice.Advice) (notice string, err error) {
	switch {
	case len(g) == 0:
		return "", nil
	case advised.Unusable != "":
		return "", errors.New("this log cannot pass: " + advised.Unusable)
	case survey.Trace == nil:
		i := slices.IndexFunc(survey.Configs, func(l loops.Config) bool { return l.Loop.Name() == advised.Recommended })
		return "", g.judgeLoop(survey, survey.Configs[max(0, i)])
	}

	logged, err := survey.Run(sim.Logged, nil)
	if err != nil {
		return "", err
	}
	faults := g.wrongTime(&logged) // no model can excuse these
	var own, modelled Gate
	var flags []string
	for _, l := range g {
		if l.known(logged.Known) {
			own = append(own, l)
		} else {
			modelled = append(modelled, l)
			flags = append(flags, "--"+l.Flag)
		}
	}
	if len(modelled) == 0 {
		return "", own.compare(&logged, faults, "")
	}
	err = modelled[0].refuseModel(survey)
	if err != nil {
		return "", err
	}
	config := survey.Configs[0]
	notice = fmt.Sprintf("%s: judged a model of %s on these frame times, not the game, since the log has no column %s",
		strings.Join(flags, " and "), config.Loop.Name(), modelled[0].column)
	ownErr, modelErr := own.compare(&logged, faults, ""), modelled.judgeLoop(survey, config)
	if ownErr != nil && modelErr != nil {
		return notice, fmt.Errorf("%w; %w", ownErr, modelErr)
	}
	return notice, cmp.Or(ownErr, modelErr)
}

// refuseModel returns an error unless a model may stand in for the log. The user must
// have named it, and the game must not have tried to log the figure itself.
func (l Limit) refuseModel(survey *sim.Survey) error {
	log := survey.Trace
	switch {
	case l.known(survey.Known(sim.Logged)):
		return fmt.Errorf("--%s cannot be judged: the log has under two pictures whose shown time is over 0", l.Flag)
	case log.Game.Spoilt:
		return fmt.Errorf("--%s needs a column %s, and one of the game's own had to be left out; mend it or remove it", l.Flag, l.column)
	case len(survey.Configs) > 1:
		return fmt.Errorf("--%s needs a column %s, and the log has %s; add one, or name the game's loop with --engine, --strategy or --loop",
			l.Flag, l.column, cmp.Or(log.Columns, "only frame times"))
	}
	return nil
}

func (g Gate) judgeLoop(survey *sim.Survey, config loops.Config) error {
	worst, err := survey.Worst(config)
	if err != nil {
		return err
	}
	return g.compare(&worst, g.wrongTime(&worst), " (in the worst of several runs)")
}

func (g Gate) compare(r *sim.Result, faults []string, proviso string) error {
	var exceeded []string
	for _, l := range g {
		// Compare the figures as they are printed, so that a limit can be copied from them.
		figure := l.figure(r).Round(time.Microsecond)
		if figure > l.Most {
			exceeded = append(exceeded, fmt.Sprintf("its %s of %v is over --%s %v", l.what, figure, l.Flag, l.Most))
		}
	}
	exceeded = append(exceeded, faults...)
	switch {
	case r.GaveUp:
		return Failed(r.WhyStopped() + ", so it is within no limit")
	case len(exceeded) > 0:
		return Failed(r.Name + " fails: " + strings.Join(exceeded, ", and ") + proviso)
	}
	return nil
}

// wrongTime returns the faults that the limits' figures would miss. A game that runs 2% too
// fast, for example, has little judder and loses no time.
func (g Gate) wrongTime(r *sim.Result) (faults []string) {
	readsGameTime := func(l Limit) bool { return l.column != "" }
	switch {
	case !r.Known.Speed || !slices.ContainsFunc(g, readsGameTime):
		return nil
	case r.Pace == sim.Racing:
		faults = append(faults, fmt.Sprintf("it runs at %.3fx real speed, which is over %s too fast", r.MeanSpeed, speedLimit))
	case r.Raced():
		faults = append(faults, fmt.Sprintf("for a while it runs too fast, and gets over %s ahead", words.Time(r.Spurt)))
	case r.Stopped():
		faults = append(faults, "it stands still")
	}
	if r.Parted > 0 {
		faults = append(faults, fmt.Sprintf("its shown_ms and its sim_ms get %s apart", words.Time(r.Parted)))
	}
	return faults
}
