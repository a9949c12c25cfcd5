package main

import (
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/engine/lab"
	"github.com/isotick/isotick/engine/lab/framelog"
	"github.com/isotick/isotick/engine/lab/report"
)

type simulateFlags struct {
	shared
	duration time.Duration
	perFrame bool
	format   string
}

var formats = []string{string(report.Table), string(report.CSV), string(report.JSON)}

func newSimulate() *cobra.Command {
	var f simulateFlags
	cmd := &cobra.Command{
		Use:   "simulate [LOG|-]",
		Short: "Run the loops over a frame log or a load, with no terminal",
		Example: `  isotick simulate --load spikes           every loop through stalls
  isotick simulate capture.csv             a PresentMon or MangoHud log
  isotick simulate capture.csv --rate 120  the same at 120 steps a second
  isotick simulate - --per-frame --format csv < times.txt`,
		Args: cobra.MaximumNArgs(1),
		RunE: action(f.run),
	}
	flags := cmd.Flags()
	flags.DurationVar(&f.duration, "duration", 10*time.Second, "`time` to simulate; a log runs to its end unless this is given")
	flags.BoolVar(&f.perFrame, "per-frame", false, "print every frame, not a summary")
	flags.StringVar(&f.format, "format", formats[0], "output, by `name`: table, csv or json")
	complete(cmd, "format", formats...)
	f.addLoopFlags(cmd, "view")
	flags.Lookup("strategy").DefValue = "all"
	return cmd
}

func (f *simulateFlags) run(cmd *cobra.Command, args []string) error {
	switch {
	case !slices.Contains(formats, f.format):
		return usagef("--format cannot be %q: want table, csv or json", f.format)
	case f.duration <= 0 || f.duration > framelog.MaxTotal:
		return usagef("--duration cannot be %v: want more than 0 and at most %.0fh", f.duration, framelog.MaxTotal.Hours())
	case len(args) > 0 && f.tracePath != "":
		return usagef("name the log once, as an argument or with --trace")
	case len(args) > 0 && args[0] == "":
		return usagef("the log's name is empty")
	case len(args) > 0:
		f.tracePath = args[0]
	}
	defer f.closeFiles()
	if err := f.readFiles(cmd, nil); err != nil {
		return err
	}

	sim := &lab.Simulation{Settings: f.Settings.Settings, Strategies: engine.Strategies(), Duration: f.duration}
	if cmd.Flags().Changed("strategy") {
		sim.Strategies = []engine.Strategy{f.Settings.Strategy}
	}
	if f.Settings.Trace != nil && !cmd.Flags().Changed("duration") {
		sim.Duration = 0
	}
	results, err := f.write(cmd, sim)
	for _, r := range results {
		if r.GaveUp && (f.perFrame || report.Format(f.format) != report.Table) {
			notify(cmd, fmt.Sprintf("warning: %s spiralled, and was stopped after frame %d", r.Strategy, r.Frames))
		}
	}
	return err
}

func (f *simulateFlags) write(cmd *cobra.Command, sim *lab.Simulation) ([]lab.Result, error) {
	out, format := cmd.OutOrStdout(), report.Format(f.format)
	if f.perFrame {
		if !isTerminal(out) { // there the rows are their own progress
			defer showProgress(cmd, "simulating", sim.Progress)()
		}
		return report.Frames(out, format, sim)
	}
	stop := showProgress(cmd, "simulating", sim.Progress)
	results, err := sim.Run()
	if stop(); err != nil {
		return nil, err
	}
	return results, report.Summary(out, format, sim, results)
}
