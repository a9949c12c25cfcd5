package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/isotick/isotick/tui"
)

func newDemo() *cobra.Command {
	return withTerminal(nil, &cobra.Command{
		Use:   "isotick",
		Short: "isotick shows what a game loop does.",
		Example: `  isotick                             the live demo; ? lists the keys
  isotick tour                        a guided tour
  isotick --view compare --load slow  every loop on a slow machine
  isotick --versus variable           a naive loop beside a good one
  isotick --loop my.lua               a loop of your own; see isotick loops
  isotick simulate frames.csv         each loop on your game's frame times
  isotick render -o tour.gif          a frame-exact recording
  isotick serve                       the demo for anyone with ssh`,
	})
}

func newTour() *cobra.Command {
	return withTerminal(tui.Tour, &cobra.Command{
		Use:   "tour [SCRIPT]",
		Short: "Play the captioned tour, or a script of your own",
		Example: `  isotick tour             space pauses, n skips ahead, Esc takes over
  isotick tour lesson.txt  play your own script`,
		Args: cobra.MaximumNArgs(1),
	})
}

// withTerminal makes cmd run the demo on the user's terminal. Unless script is
// nil, it gives the script to play when none is named.
func withTerminal(script func() *tui.Script, cmd *cobra.Command) *cobra.Command {
	var flags shared
	flags.addSceneFlags(cmd)
	flags.addPacingFlag(cmd)
	if script == nil {
		opensOnCrossing(cmd)
	}
	var record recordFlags
	record.add(cmd)

	cmd.RunE = action(func(cmd *cobra.Command, args []string) error {
		if script != nil {
			flags.Script = script()
		}
		defer flags.closeFiles()
		err := flags.readFiles(cmd, args)
		if err != nil {
			return err
		}
		err = record.check(&flags)
		if err != nil {
			return err
		}
		terminal, err := tui.LocalTerminal()
		if err != nil {
			return err
		}
		err = record.open(&flags)
		if err != nil {
			return err
		}
		ctx, stop := untilSignal(cmd)
		defer stop()
		flags.watchLoop(ctx)
		err = tui.Run(ctx, terminal, flags.Options)
		return cmp.Or(err, record.close())
	})
	return cmd
}
