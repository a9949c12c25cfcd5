package main

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/isotick/isotick/internal/check"
	"github.com/isotick/isotick/internal/report"
)

type checkFlags struct {
	shared
	format string
}

func newCheck() *cobra.Command {
	var f checkFlags
	cmd := &cobra.Command{
		Use:   "check [FILE...]",
		Short: "Check a loop, and say what a player would see of its faults",
		Example: `  isotick check my.lua                a loop of your own; see isotick loops
  isotick check class/*.lua           a table, with a row for each
  isotick check --strategy variable   one of the demo's loops
  isotick check --engine unity        a real engine's, as it comes`,
		RunE: action(f.run),
	}
	f.addSettingFlags(cmd, func(name string) bool { return name == "strategy" || name == "engine" })
	cmd.Flags().Lookup("strategy").DefValue = ""
	cmd.Flags().Lookup("engine").DefValue = ""
	cmd.Flags().StringVar(&f.format, "format", "table", "output, by `name`: table or json")
	complete(cmd, "format", "table", "json")
	return cmd
}

func (f *checkFlags) run(cmd *cobra.Command, paths []string) error {
	strategy, engine := cmd.Flags().Changed("strategy"), cmd.Flags().Changed("engine")
	switch {
	case f.format != "table" && f.format != "json":
		return usagef("--format cannot be %q: want table or json", f.format)
	case strategy && engine, (strategy || engine) == (len(paths) > 0):
		return usagef("name what to check: Lua files, or --strategy, or --engine")
	case slices.Contains(paths, ""):
		return usagef("a file's name is empty")
	}

	var markings []report.Marking
	if len(paths) == 0 {
		markings = append(markings, f.markBuiltIn())
	}
	for _, path := range paths {
		markings = append(markings, f.markFile(path))
	}

	err := report.Checks(os.Stdout, report.Format(f.format), markings)
	if err != nil {
		return err
	}
	return outcome(markings)
}

func (f *checkFlags) markBuiltIn() report.Marking {
	loop := f.Settings.Loop
	m := report.Marking{Loop: loop.Name(), Flag: "--strategy " + loop.Name()}
	if loop.Engine != nil {
		m.Flag = "--engine " + loop.Name()
	}
	m.Results, m.Err = check.Run(f.Settings.InUse())
	return m
}

func (f *checkFlags) markFile(path string) report.Marking {
	m := report.Marking{Loop: path, Flag: "--loop " + shellWord(path)}
	m.Err = f.read(path, f.readLoop)
	if m.Err == nil {
		m.Results, m.Err = check.Run(f.Settings.InUse())
	}
	return m
}

var plainWord = regexp.MustCompile(`^[\pL\d_./+:@%-]+$`)

func shellWord(text string) string {
	if plainWord.MatchString(text) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}

// outcome takes a broken file among several for one that failed, and alone for bad input.
func outcome(markings []report.Marking) error {
	checks := len(check.Names())
	failed := 0
	for i := range markings {
		if markings[i].Passes() < checks {
			failed++
		}
	}
	first := &markings[0]
	switch {
	case failed == 0:
		return nil
	case len(markings) > 1:
		return check.Failed(fmt.Sprintf("%d of %d loops failed; check one alone to see why", failed, len(markings)))
	case first.Err != nil:
		return first.Err
	}
	return check.Failed(fmt.Sprintf("%s failed %d of %d checks", first.Loop, checks-first.Passes(), checks))
}
