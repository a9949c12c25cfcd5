package main

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/isotick/isotick/internal/loops/lualoop"
	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/words"
)

func newLoops() *cobra.Command {
	var names []string
	for _, starter := range lualoop.Starters() {
		names = append(names, starter.Name)
	}
	return &cobra.Command{
		Use:   "loops [NAME]",
		Short: "List the Lua loops to start from, or print one",
		Example: `  isotick loops                 what there is
  isotick loops blank > my.lua  start a file
  isotick --loop my.lua         watch it run, while you edit it
  isotick check my.lua          find out whether it is right`,
		Args:      cobra.MaximumNArgs(1),
		ValidArgs: names,
		RunE: action(func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return listStarters()
			}
			return printStarter(args[0], names)
		}),
	}
}

func listStarters() error {
	var rows [][]string
	for _, starter := range lualoop.Starters() {
		rows = append(rows, []string{starter.Name, starter.Summary()})
	}
	list := strings.Join(words.Table(rows, 2, false), "\n")
	_, err := fmt.Println(list + "\n\nTo start from one: isotick loops blank > my.lua")
	return err
}

func printStarter(name string, names []string) error {
	for _, starter := range lualoop.Starters() {
		if strings.EqualFold(starter.Name, strings.TrimSuffix(name, ".lua")) {
			_, err := fmt.Print(starter.Source)
			return err
		}
	}
	return usagef("no loop is called %q: want one of %s", name, strings.Join(names, ", "))
}

func (s *shared) checkLoopFlag(cmd *cobra.Command) error {
	given := cmd.Flags().Changed
	switch {
	case !given("loop"):
		return nil
	case s.loopPath == "":
		return usagef("--loop needs the name of a Lua file")
	case given("strategy") || given("engine"):
		return usagef("give only one of --loop, --strategy and --engine")
	}
	return nil
}

func (s *shared) readLoop(name string, f *os.File) error {
	loop, err := lualoop.Read(name, f, sim.Describe)
	if err == nil {
		s.Settings.UseOwn(loop.Describe())
	}
	return err
}

// watchLoop has the demos reload the user's own loop whenever it is saved. A pipe has
// nothing more to give.
func (s *shared) watchLoop(ctx context.Context) {
	loop := s.Settings.LuaLoop()
	file, err := os.Stat(s.loopPath)
	if loop != nil && err == nil && file.Mode().IsRegular() {
		go loop.Watch(ctx)
	}
}
