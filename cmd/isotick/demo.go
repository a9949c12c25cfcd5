package main

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/isotick/isotick/internal/textfile"
	"github.com/isotick/isotick/tui"
)

func newDemo() *cobra.Command {
	return withTerminal(nil, &cobra.Command{
		Use:   "isotick",
		Short: "isotick shows what a game loop does.",
		Example: `  isotick                             the live demo; ? lists the keys
  isotick tour                        a one-minute guided tour
  isotick --view compare --load slow  all six loops on a slow machine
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
	record := cmd.Flags().String("record", "", "write the run to this asciicast `file`")

	cmd.RunE = action(func(cmd *cobra.Command, args []string) (err error) {
		if script != nil {
			flags.Script = script()
		}
		defer flags.closeFiles()
		if err := flags.readFiles(cmd, args); err != nil {
			return err
		}
		if strings.EqualFold(filepath.Ext(*record), ".gif") {
			return usagef("--record writes an asciicast; for a GIF, use isotick render")
		}
		if err := flags.checkOutput(*record); err != nil {
			return err
		}
		terminal, err := tui.LocalTerminal()
		if err != nil {
			return err
		}
		if *record != "" {
			var file *os.File
			if file, err = os.Create(*record); err != nil {
				return textfile.PathError(*record, err)
			}
			defer func() { err = cmp.Or(err, file.Close()) }()
			flags.Record = file
		}
		ctx, stop := untilSignal(cmd)
		defer stop()
		return tui.Run(ctx, terminal, flags.Options)
	})
	return cmd
}
