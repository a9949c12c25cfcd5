package main

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"github.com/isotick/isotick/internal/safefile"
	"github.com/isotick/isotick/internal/textfile"
	"github.com/isotick/isotick/internal/words"
	"github.com/isotick/isotick/tui"
)

type renderFlags struct {
	shared
	output, size, pixels, theme string
	scale                       int
	at, from                    string
	bare                        bool
}

func newRender() *cobra.Command {
	var f renderFlags
	cmd := &cobra.Command{
		Use:   "render [SCRIPT] -o FILE",
		Short: "Record the tour or a script to a file, frame-exact",
		Example: `  isotick render -o tour.gif                    the tour, as a GIF
  isotick render lesson.txt -o lesson.cast      your script, for asciinema
  isotick render lesson.txt -o still.png --at 4.5s
  isotick render run.txt -o run.mp4 --pixels 1920x1080 --from 2s`,
		Args: cobra.MaximumNArgs(1),
		RunE: action(f.run),
	}
	flags := cmd.Flags()
	flags.StringVarP(&f.output, "output", "o", "", "the `file` to write: "+extensions())
	flags.StringVar(&f.size, "size", "80x24", "the window, as `COLSxROWS`")
	flags.StringVar(&f.pixels, "pixels", "", "the exact size, as `WIDTHxHEIGHT`; it picks --size and --scale")
	flags.StringVar(&f.from, "from", "", "the `time` at which to start recording")
	flags.StringVar(&f.theme, "theme", "dark", "the background, by `name`: dark or light")
	flags.IntVar(&f.scale, "scale", 1, "draw `n` times as large, 1 to 4")
	flags.StringVar(&f.at, "at", "", "the `time` that a .png shows (default: the end)")
	flags.BoolVar(&f.bare, "bare", false, "leave out the titles, the hints and the figures")
	complete(cmd, "theme", "dark", "light")
	f.addSceneFlags(cmd)
	return cmd
}

func extensions() string {
	var names []string
	for _, format := range tui.Formats() {
		names = append(names, "."+format)
	}
	return words.Or(names)
}

// rendering sets only what was asked for, since not every format takes every flag.
func (f *renderFlags) rendering(given func(flag string) bool) (tui.Rendering, error) {
	r := tui.Rendering{Format: strings.TrimPrefix(extension(f.output), "."), Bare: f.bare}
	if !slices.Contains(tui.Formats(), r.Format) {
		return r, usagef("-o must name a file that ends in %s", extensions())
	}
	if given("size") || !given("pixels") {
		r.Columns, r.Rows = parseSize(f.size)
	}
	if given("pixels") {
		r.Pixels = image.Pt(parseSize(f.pixels))
		if r.Pixels.X < 0 {
			return r, usagef("--pixels cannot be %q: want a width and a height, such as 1920x1080", f.pixels)
		}
	}
	if given("theme") {
		r.Theme = strings.ToLower(f.theme)
	}
	if given("scale") {
		r.Scale = f.scale
		if f.scale == 0 {
			r.Scale = -1 // zero would pass for the default
		}
	}
	var err error
	if given("at") {
		r.At = new(time.Duration)
		*r.At, err = parseTime("at", f.at)
	}
	if given("from") && err == nil {
		r.From, err = parseTime("from", f.from)
	}
	if err != nil {
		return r, err
	}
	err = r.Check()
	if err != nil && !errors.Is(err, tui.ErrNoFFmpeg) {
		return r, usagef("--%v", err)
	}
	return r, err
}

// parseSize returns -1 for both sides of what is no size. Zero would pass for the default.
func parseSize(text string) (width, height int) {
	across, down, _ := strings.Cut(strings.ToLower(text), "x")
	width, widthErr := strconv.Atoi(across)
	height, heightErr := strconv.Atoi(down)
	if widthErr != nil || heightErr != nil || width <= 0 || height <= 0 {
		return -1, -1
	}
	return width, height
}

func parseTime(flag, text string) (time.Duration, error) {
	moment, err := time.ParseDuration(text)
	if err != nil {
		return 0, usagef("--%s cannot be %q: want a time with its unit, such as 4.5s", flag, text)
	}
	return moment, nil
}

func (f *renderFlags) run(cmd *cobra.Command, args []string) error {
	rendering, err := f.rendering(cmd.Flags().Changed)
	if err != nil {
		return err
	}
	defer f.closeFiles()
	err = f.readFiles(cmd, args)
	if err != nil {
		return err
	}
	err = f.checkOutput(f.output)
	if err != nil {
		return err
	}

	ctx, cancel := untilSignal(cmd)
	defer cancel()
	warnings, err := f.write(ctx, rendering)
	if err != nil && ctx.Err() != nil {
		return fmt.Errorf("interrupted; %s was not written", f.output)
	}
	if err != nil {
		return textfile.PathError(f.output, err)
	}
	for _, warning := range warnings {
		notify("warning: " + warning)
	}
	notify("wrote " + f.output)
	return nil
}

func (f *renderFlags) write(ctx context.Context, rendering tui.Rendering) (warnings []string, err error) {
	var done atomic.Uint64
	rendering.Progress = func(share float64) { done.Store(math.Float64bits(share)) }
	stop := showProgress("rendering", func() float64 { return math.Float64frombits(done.Load()) })
	defer stop()

	err = safefile.Replace(f.output, func(out io.Writer) (err error) {
		warnings, err = tui.Render(ctx, out, rendering, f.Options)
		return err
	})
	return warnings, err
}
