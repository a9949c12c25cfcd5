package main

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/engine/lab"
	"github.com/isotick/isotick/engine/lab/framelog"
	"github.com/isotick/isotick/engine/lab/report"
	"github.com/isotick/isotick/internal/catalog"
)

type simulateFlags struct {
	shared
	gate     gate
	duration time.Duration
	perFrame bool
	verbose  bool
	format   string
	engine   string
	refresh  float64
}

var formats = []string{string(report.Table), string(report.CSV), string(report.JSON)}

const allEngines = "all"

func newSimulate() *cobra.Command {
	var f simulateFlags
	cmd := &cobra.Command{
		Use:   "simulate [LOG|-]",
		Short: "Run the loops over a frame log or a load, and get advice",
		Example: `  isotick simulate --load spikes                every loop through stalls
  isotick simulate capture.csv                  a PresentMon or MangoHud log
  isotick simulate capture.csv --engine unity   what to set in your engine
  isotick simulate times.txt --refresh 59.94    frame times taken under vsync
  isotick simulate capture.csv --max-judder 4ms fail a build that judders
  isotick simulate - --per-frame --format csv < times.txt`,
		Args: cobra.MaximumNArgs(1),
		RunE: action(f.run),
	}
	flags := cmd.Flags()
	flags.DurationVar(&f.duration, "duration", 10*time.Second, "`time` to simulate; a log runs to its end unless this is given")
	flags.BoolVar(&f.perFrame, "per-frame", false, "print every frame, not a summary")
	flags.BoolVar(&f.verbose, "verbose", false, "give all the advice and every figure, not a report of 24 lines")
	flags.StringVar(&f.format, "format", formats[0], "output, by `name`: table, csv or json")
	complete(cmd, "format", formats...)
	flags.StringVar(&f.engine, "engine", "", "a real engine's loop, by `name`: "+engineChoices())
	complete(cmd, "engine", append(engineNames(), allEngines)...)
	flags.Float64Var(&f.refresh, "refresh", 0, "measure judder on a display of this many `hz`, such as 59.94")
	addLimitFlags(cmd)
	f.addLoopFlags(cmd, "view", "look", "code", "slow-motion", "meters", "split", "versus", "engine")
	flags.Lookup("strategy").DefValue = "all"
	return cmd
}

func engineNames() []string {
	var names []string
	for _, loop := range catalog.Engines() {
		names = append(names, loop.Name())
	}
	return names
}

func engineChoices() string { return strings.Join(engineNames(), ", ") + " or " + allEngines }

func (f *simulateFlags) run(cmd *cobra.Command, args []string) error {
	f.engine = strings.ToLower(f.engine)
	err := f.checkUsage(cmd, args)
	if err != nil {
		return err
	}
	if len(args) > 0 {
		f.tracePath = args[0]
	}
	defer f.closeFiles()
	err = f.readFiles(cmd, nil)
	if err != nil {
		return err
	}
	for _, name := range []string{"cap", "backlog"} {
		if f.engine != "" && cmd.Flags().Changed(name) {
			notify("warning: --" + name + " does not apply to an engine, which has a limit of its own")
		}
	}
	for _, name := range []string{"rate", "cap", "backlog", "interpolate", "extrapolate"} {
		if f.loopPath != "" && cmd.Flags().Changed(name) {
			notify("warning: --" + name + " does not apply to a loop of your own, whose code decides that")
		}
	}

	sim := f.simulation(cmd)
	var results []lab.Result
	var advice lab.Advice
	if f.perFrame {
		results, advice, err = f.writeFrames(sim)
	} else {
		results, advice, err = f.writeSummary(sim)
	}
	if err != nil {
		return err
	}
	f.writeNotices(results, &advice)
	return f.gate.judge(sim, &advice)
}

func (f *simulateFlags) checkUsage(cmd *cobra.Command, args []string) error {
	given := cmd.Flags().Changed
	knownEngine := f.engine == allEngines || slices.Contains(engineNames(), f.engine)
	validRefresh := f.refresh >= 1 && f.refresh <= engine.MaxRate
	switch {
	case !slices.Contains(formats, f.format):
		return usagef("--format cannot be %q: want table, csv or json", f.format)
	case f.duration <= 0 || f.duration > framelog.MaxTotal:
		return usagef("--duration cannot be %v: want more than 0 and at most %.0fh", f.duration, framelog.MaxTotal.Hours())
	case given("engine") && !knownEngine:
		return usagef("--engine cannot be %q: want %s", f.engine, engineChoices())
	case given("engine") && given("strategy"):
		return usagef("an engine has a loop of its own: give --engine or --strategy, not both")
	case given("refresh") && !validRefresh:
		return usagef("--refresh cannot be %v: want a rate from 1 to %d Hz", f.refresh, engine.MaxRate)
	case len(args) > 0 && f.tracePath != "":
		return usagef("name the log once, as an argument or with --trace")
	case len(args) > 0 && args[0] == "":
		return usagef("the log's name is empty")
	}
	var err error
	f.gate, err = newGate(cmd)
	return err
}

func (f *simulateFlags) simulation(cmd *cobra.Command) *lab.Simulation {
	given := cmd.Flags().Changed
	sim := &lab.Simulation{Settings: f.Settings.Settings, Duration: f.duration}
	sim.Settings.Refresh = f.refresh
	if !given("experiment") {
		sim.Settings.Experiment = nil // so that the report does not name it
	}
	if f.Settings.Trace != nil && !given("duration") {
		sim.Duration = 0
	}

	switch {
	case given("strategy"), given("loop"):
		sim.Strategies = append(sim.Strategies, f.Settings.Strategy)
	case given("engine"):
		for _, loop := range catalog.Engines() {
			if f.engine == allEngines || f.engine == loop.Name() {
				sim.Strategies = append(sim.Strategies, loop.Strategy)
			}
		}
		sim.Adjust = presets(catalog.Given{Rate: given("rate"), Interpolate: given("interpolate")})
	default:
		for _, loop := range catalog.Strategies() {
			sim.Strategies = append(sim.Strategies, loop.Strategy)
		}
	}
	return sim
}

// presets gives each engine its own rate and interpolation, unless a flag has.
func presets(given catalog.Given) func(*lab.Settings) {
	return func(s *lab.Settings) {
		lane := catalog.NewLane(s.Config, s.Interpolate, s.Extrapolate)
		lane = lane.Running(lane.Loop, given)
		s.Config = lane.Config(s.Config)
		s.Interpolate = lane.Interpolate
	}
}

func (f *simulateFlags) writeFrames(sim *lab.Simulation) ([]lab.Result, lab.Advice, error) {
	out := os.Stdout
	if !isTerminal(out) { // there the rows are their own progress
		stop := showProgress("simulating", sim.Progress)
		defer stop()
	}
	results, err := report.Frames(out, report.Format(f.format), sim)
	if err != nil || len(f.gate) == 0 {
		return results, lab.Advice{}, err
	}
	advice, err := sim.Advise()
	return results, advice, err
}

func (f *simulateFlags) writeSummary(sim *lab.Simulation) ([]lab.Result, lab.Advice, error) {
	format := report.Format(f.format)
	if format == report.Table && !f.verbose {
		format = report.Brief
		// On a log, that shows the ball only if an experiment was asked for.
		sim.TimingOnly = sim.Settings.Trace != nil && sim.Settings.Experiment == nil
	}

	stop := showProgress("simulating", sim.Progress)
	var advice lab.Advice
	var adviceErr error
	var advising sync.WaitGroup
	advising.Go(func() { advice, adviceErr = sim.Advise() })
	results, err := sim.Run()
	advising.Wait()
	stop()

	err = cmp.Or(err, adviceErr)
	if err == nil {
		err = report.SummaryWith(os.Stdout, format, sim, results, advice)
	}
	return results, advice, err
}

// writeNotices gives the warnings, and what only the summary table has words for.
func (f *simulateFlags) writeNotices(results []lab.Result, advice *lab.Advice) {
	if advice.Warning != "" {
		notify("warning: " + advice.Warning)
	}
	if !f.perFrame && report.Format(f.format) == report.Table {
		return
	}
	if advice.Unusable && len(f.gate) == 0 { // or else the gate says so
		notify(advice.Summary)
	}
	if advice.Hint != "" {
		notify(advice.Hint)
	}
	for i := range results {
		if results[i].GaveUp {
			notify("warning: " + whyStopped(&results[i]))
		}
	}
}

func whyStopped(r *lab.Result) string {
	cause := "could not catch up"
	if r.Spiralled {
		cause = "spiralled"
	}
	return fmt.Sprintf("%s %s, and was stopped after frame %d", r.Strategy, cause, r.Frames)
}
