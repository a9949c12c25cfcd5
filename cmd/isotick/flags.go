package main

import (
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/isotick/isotick/internal/world"
	"github.com/isotick/isotick/tui"
)

// shared holds the flags that mean the same in every command.
type shared struct {
	tui.Options
	inputFlags
}

// addLoopFlags adds a flag for each setting but those left out.
func (s *shared) addLoopFlags(cmd *cobra.Command, leftOut ...string) {
	cmd.Flags().StringVar(&s.loopPath, "loop", "", "run your own loop, from this Lua `file`")
	s.addSettingFlags(cmd, func(name string) bool { return !slices.Contains(leftOut, name) })
	s.addLogFlags(cmd)
}

func (s *shared) addSettingFlags(cmd *cobra.Command, wanted func(name string) bool) {
	s.Settings = tui.DefaultSettings()
	flags := cmd.Flags()
	flags.SortFlags = false
	for _, setting := range s.Settings.All() {
		if !wanted(setting.Name) {
			continue
		}
		flag := flags.VarPF(setting, setting.Name, "", setting.Usage)
		if setting.Type() == "bool" {
			flag.NoOptDefVal = "true"
		}
		if flag.DefValue == "0s" {
			flag.DefValue = "" // no default worth printing
		}
		complete(cmd, setting.Name, setting.Choices...)
	}
}

// addSceneFlags adds the flags of the commands that draw.
func (s *shared) addSceneFlags(cmd *cobra.Command) {
	s.addLoopFlags(cmd)
	flags := cmd.Flags()
	flags.StringVar(&s.mapPath, "map", "", "use the map in this `file`")
	flags.BoolVar(&s.ASCII, "ascii", false, "send only ASCII, whatever --look or g asks for")
	flags.BoolVar(&s.ShowKeys, "show-keys", false, "show keys on screen as they are pressed")
}

// opensOnCrossing corrects the help of a command that runs the live demo.
func opensOnCrossing(cmd *cobra.Command) {
	cmd.Flags().Lookup("experiment").DefValue = world.Crossing().Name()
}

// addPacingFlag is for the commands that draw on a terminal.
func (s *shared) addPacingFlag(cmd *cobra.Command) {
	pacing := cmd.Flags().Bool("pacing", true, "send frames no faster than the terminal takes them")
	cmd.PreRun = func(*cobra.Command, []string) { s.NoPacing = !*pacing }
}

var flagLike = regexp.MustCompile(`^(--[a-z]|-[a-z]$)`)

// checkFlagValues refuses a flag that would take the next flag for its value.
func checkFlagValues(root *cobra.Command, args []string) (*cobra.Command, error) {
	cmd, _, _ := root.Find(args) // running it meets any error again
	for i := 0; i+1 < len(args) && args[i] != "--" && !strings.HasPrefix(args[0], "__complete"); i++ {
		flag := cmd.Flags().Lookup(strings.TrimPrefix(args[i], "--"))
		if len(args[i]) == len("-o") {
			flag = cmd.Flags().ShorthandLookup(args[i][1:])
		}
		if flag != nil && flag.NoOptDefVal == "" && flagLike.MatchString(args[i]) && flagLike.MatchString(args[i+1]) {
			return cmd, usagef("%s needs a value before %s", args[i], args[i+1])
		}
	}
	return cmd, nil
}

func complete(cmd *cobra.Command, flag string, choices ...string) {
	// This fails only for a flag that does not exist.
	_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
}
