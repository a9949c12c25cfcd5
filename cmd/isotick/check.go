package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/isotick/isotick/internal/catalog"
	"github.com/isotick/isotick/internal/check"
)

type checkFlags struct {
	shared
	format string
}

// A marking is how one loop did. It has results or an error.
type marking struct {
	loop string
	// flag makes the demo run that loop.
	flag    string
	results []check.Result
	err     error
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

	var markings []marking
	if len(paths) == 0 {
		markings = append(markings, f.markBuiltIn())
	}
	for _, path := range paths {
		markings = append(markings, f.markFile(path))
	}

	var text string
	switch {
	case f.format == "json":
		text = markingsAsJSON(markings)
	case len(markings) > 1:
		text = markingsAsTable(markings)
	default:
		text = markings[0].inFull()
	}
	_, err := fmt.Print(text)
	if err != nil {
		return err
	}
	return outcome(markings)
}

func (f *checkFlags) lane() catalog.Lane {
	return catalog.NewLane(f.Settings.Config, f.Settings.Interpolate, false)
}

func (f *checkFlags) markBuiltIn() marking {
	loop := f.lane().Loop
	m := marking{loop: loop.Name(), flag: "--strategy " + loop.Name()}
	if loop.Engine != nil {
		m.flag = "--engine " + loop.Name()
	}
	m.results, m.err = check.Run(f.lane())
	return m
}

func (f *checkFlags) markFile(path string) marking {
	m := marking{loop: path, flag: "--loop " + shellWord(path)}
	m.err = f.read(path, f.readLoop)
	if m.err == nil {
		m.results, m.err = check.Run(f.lane())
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

func (m *marking) passes() (count int) {
	for _, result := range m.results {
		if result.Passed {
			count++
		}
	}
	return count
}

// outcome takes a broken file among several for one that failed, and alone for bad input.
func outcome(markings []marking) error {
	checks := len(check.Names())
	failed := 0
	for i := range markings {
		if markings[i].passes() < checks {
			failed++
		}
	}
	first := &markings[0]
	switch {
	case failed == 0:
		return nil
	case len(markings) > 1:
		return overLimit(fmt.Sprintf("%d of %d loops failed; check one alone to see why", failed, len(markings)))
	case first.err != nil:
		return first.err
	}
	return overLimit(fmt.Sprintf("%s failed %d of %d checks", first.loop, checks-first.passes(), checks))
}
