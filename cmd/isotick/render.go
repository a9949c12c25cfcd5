package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/isotick/isotick/internal/safefile"
	"github.com/isotick/isotick/internal/textfile"
	"github.com/isotick/isotick/tui"
)

type renderFlags struct {
	shared
	output, size string
}

func newRender() *cobra.Command {
	var f renderFlags
	cmd := &cobra.Command{
		Use:   "render [SCRIPT] -o OUT.cast|OUT.gif",
		Short: "Record the tour or a script to a file, frame-exact",
		Example: `  isotick render -o tour.gif                    the tour, as a GIF
  isotick render lesson.txt -o lesson.cast      your script, for asciinema
  isotick render -o large.gif --size 120x40`,
		Args: cobra.MaximumNArgs(1),
		RunE: action(f.run),
	}
	cmd.Flags().StringVarP(&f.output, "output", "o", "", "the `file` to write, ending in .cast or .gif")
	cmd.Flags().StringVar(&f.size, "size", "80x24", "the window, as `COLSxROWS`")
	f.addSceneFlags(cmd)
	return cmd
}

func (f *renderFlags) rendering() (r tui.Rendering, err error) {
	switch strings.ToLower(filepath.Ext(f.output)) {
	case ".gif":
		r.GIF = true
	case ".cast":
	default:
		return r, usagef("-o must name a file that ends in .cast or .gif")
	}
	// What does not parse is left at zero, which Check refuses.
	columns, rows, _ := strings.Cut(strings.ToLower(f.size), "x")
	r.Columns, _ = strconv.Atoi(columns)
	r.Rows, _ = strconv.Atoi(rows)
	if err := r.Check(); err != nil {
		return r, usagef("--size cannot be %q: %v", f.size, err)
	}
	return r, nil
}

func (f *renderFlags) run(cmd *cobra.Command, args []string) error {
	rendering, err := f.rendering()
	if err != nil {
		return err
	}
	defer f.closeFiles()
	if err := f.readScene(cmd, args); err != nil {
		return err
	}
	if err := f.checkOutput(f.output); err != nil {
		return err
	}
	ctx, cancel := untilSignal(cmd)
	defer cancel()

	var done atomic.Uint64
	var warnings []string
	rendering.Progress = func(share float64) { done.Store(math.Float64bits(share)) }
	stop := showProgress(cmd, "rendering", func() float64 { return math.Float64frombits(done.Load()) })
	err = safefile.Replace(f.output, func(out io.Writer) (err error) {
		warnings, err = tui.Render(ctx, out, rendering, f.Options)
		return err
	})
	if stop(); errors.Is(err, context.Canceled) {
		return fmt.Errorf("interrupted; %s was not written", f.output)
	} else if err != nil {
		return textfile.PathError(f.output, err)
	}
	for _, warning := range warnings {
		notify(cmd, "warning: "+warning)
	}
	notify(cmd, "wrote "+f.output)
	return nil
}
