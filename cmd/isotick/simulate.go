package main

import (
	"cmp"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/advice"
	"github.com/isotick/isotick/internal/check"
	"github.com/isotick/isotick/internal/framelog"
	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/report"
	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/words"
)

type simulateFlags struct {
	shared
	gate     check.Gate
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
  isotick simulate times.txt --refresh 60       frame times taken under vsync
  isotick simulate capture.csv --max-frame 50ms fail a build that hitches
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
	flags.StringVar(&f.engine, "engine", "", "a real engine's loop, by `name`: "+words.Or(engineChoices()))
	complete(cmd, "engine", engineChoices()...)
	flags.Float64Var(&f.refresh, "refresh", 0, "measure judder on a display of this many `hz`, such as 60")
	for _, limit := range check.Limits() {
		flags.Duration(limit.Flag, 0, "exit with status 3 if "+limit.Usage)
	}
	f.addLoopFlags(cmd, "view", "look", "code", "slow-motion", "meters", "split", "versus", "engine")
	flags.Lookup("strategy").DefValue = "all"
	return cmd
}

func engineChoices() []string {
	var names []string
	for _, loop := range loops.Engines() {
		names = append(names, loop.Name())
	}
	return append(names, allEngines)
}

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

	simulation := f.simulation(cmd)
	err = simulation.FitRefresh()
	if err == nil && !cmd.Flags().Changed("rate") {
		err = simulation.FitRate()
	}
	if err != nil {
		return err
	}
	return f.simulate(simulation)
}

func (f *simulateFlags) checkUsage(cmd *cobra.Command, args []string) error {
	given := cmd.Flags().Changed
	knownEngine := slices.Contains(engineChoices(), f.engine)
	validRefresh := f.refresh >= 1 && f.refresh <= engine.MaxRate
	switch {
	case !slices.Contains(formats, f.format):
		return usagef("--format cannot be %q: want table, csv or json", f.format)
	case f.duration <= 0 || f.duration > framelog.MaxTotal:
		return usagef("--duration cannot be %v: want more than 0 and at most %.0fh", f.duration, framelog.MaxTotal.Hours())
	case given("engine") && !knownEngine:
		return usagef("--engine cannot be %q: want %s", f.engine, words.Or(engineChoices()))
	case given("engine") && given("strategy"):
		return usagef("an engine has a loop of its own: give --engine or --strategy, not both")
	case given("refresh") && !validRefresh:
		return usagef("--refresh cannot be %v: want a rate from 1 to %d Hz", f.refresh, engine.MaxRate)
	case len(args) > 0 && f.tracePath != "":
		return usagef("name the log once, as an argument or with --trace")
	case len(args) > 0 && args[0] == "":
		return usagef("the log's name is empty")
	}
	return f.readLimits(cmd)
}

func (f *simulateFlags) readLimits(cmd *cobra.Command) error {
	for _, limit := range check.Limits() {
		limit.Most, _ = cmd.Flags().GetDuration(limit.Flag) // it has been parsed as one
		if limit.Most < 0 {
			return usagef("--%s cannot be %v: want 0 or more, such as 4ms", limit.Flag, limit.Most)
		}
		if cmd.Flags().Changed(limit.Flag) {
			f.gate = append(f.gate, limit)
		}
	}
	return nil
}

func (f *simulateFlags) simulation(cmd *cobra.Command) *sim.Simulation {
	given := cmd.Flags().Changed
	simulation := &sim.Simulation{Machine: f.Settings.Machine, Duration: f.duration}
	simulation.Refresh = f.refresh
	if given("experiment") {
		simulation.Experiment = f.Settings.Experiment
	}
	if simulation.Trace != nil && !given("duration") {
		simulation.Duration = 0
	}

	chosen := loops.Strategies()
	switch {
	case given("strategy"), given("loop"):
		chosen = []*loops.Loop{f.Settings.Loop}
	case f.engine == allEngines:
		chosen = loops.Engines()
	case given("engine"):
		chosen = []*loops.Loop{loops.Engines()[slices.Index(engineChoices(), f.engine)]}
	}
	for _, loop := range chosen {
		simulation.Configs = append(simulation.Configs, f.Settings.ConfigOf(loop))
	}
	return simulation
}

func (f *simulateFlags) simulate(simulation *sim.Simulation) error {
	format := report.Format(f.format)
	if format == report.Table && !f.verbose {
		format = report.Brief
	}
	simulation.TimingOnly = format == report.Brief && !f.perFrame && !simulation.BodyMatters()

	var survey *sim.Survey
	var advised advice.Advice
	var adviceErr error
	var advising sync.WaitGroup
	if !f.perFrame || len(f.gate) > 0 {
		advising.Go(func() {
			survey, adviceErr = simulation.Survey()
			if adviceErr == nil {
				advised, adviceErr = advice.For(survey)
			}
		})
	}
	stop := func() {}
	if !f.perFrame || !isTerminal(os.Stdout) { // on a terminal, rows are their own progress
		stop = showProgress("simulating", simulation.Progress)
	}
	results, err := f.runAll(simulation, format)
	advising.Wait()
	stop()

	err = cmp.Or(err, adviceErr)
	if err == nil && !f.perFrame {
		err = report.Summary(os.Stdout, format, simulation, results, &advised)
	}
	if err != nil {
		return err
	}
	f.writeNotices(results, &advised)
	notice, err := f.gate.Judge(survey, &advised)
	if notice != "" {
		notify(notice)
	}
	return err
}

func (f *simulateFlags) runAll(simulation *sim.Simulation, format report.Format) ([]sim.Result, error) {
	if f.perFrame {
		return report.Frames(os.Stdout, format, simulation)
	}
	return simulation.RunAll()
}

// writeNotices gives the warnings, and what only the summary table has words for.
func (f *simulateFlags) writeNotices(results []sim.Result, advised *advice.Advice) {
	if advised.Warning != "" {
		notify("warning: " + advised.Warning)
	}
	if !f.perFrame && report.Format(f.format) == report.Table {
		return
	}
	if advised.Unusable != "" && len(f.gate) == 0 { // or else the gate says so
		notify(advised.Summary)
	}
	if advised.Hint != "" {
		notify(advised.Hint)
	}
	for i := range results {
		if results[i].GaveUp {
			notify("warning: " + results[i].WhyStopped())
		}
	}
}
