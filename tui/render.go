package tui

import (
	"context"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/textfile"
	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/cast"
	"github.com/isotick/isotick/tui/internal/demo"
	"github.com/isotick/isotick/tui/internal/film"
	"github.com/isotick/isotick/tui/internal/view"
)

// The largest window that can be rendered.
const maxRenderColumns, maxRenderRows = 240, 80

// Rendering says what Render makes.
type Rendering struct {
	// GIF selects an animated GIF in place of an asciicast.
	GIF bool
	// Columns and Rows are the window's size.
	Columns, Rows int
	// Progress, if set, is given the share that is done, many times a second.
	Progress func(done float64)
}

// Check returns an error if the size cannot be rendered.
func (r Rendering) Check() error {
	if r.Columns < view.MinWidth || r.Rows < view.MinHeight || r.Columns > maxRenderColumns || r.Rows > maxRenderRows {
		return fmt.Errorf("want a size from %dx%d to %dx%d", view.MinWidth, view.MinHeight, maxRenderColumns, maxRenderRows)
	}
	return nil
}

// Render plays opts.Script, or the tour, on a virtual clock and writes it to out.
// Equal arguments give equal bytes. It returns any warnings for the user.
func Render(ctx context.Context, out io.Writer, r Rendering, opts Options) (warnings []string, err error) {
	if err := r.Check(); err != nil {
		return nil, err
	}
	if opts.Script == nil {
		opts.Script = Tour()
	}
	opts.Settings.Clock = &engine.VirtualClock{}

	reel := &reel{recorder: cast.NewWriter(out), length: opts.Script.parsed.Length, progress: r.Progress}
	var gif *film.Writer
	if r.GIF {
		gif, err = film.NewWriter(out)
		if err != nil {
			return nil, err
		}
		reel.recorder = gif
	}

	running, stop := context.WithCancel(ctx)
	defer stop()
	pictures := view.New(view.Look{Colors: 256, Unicode: !opts.ASCII})
	show := func(s *demo.Snapshot) {
		picture := pictures.Draw(s, view.Window{Width: r.Columns, Height: r.Rows})
		if reel.Frame(s.Now, picture) != nil {
			stop() // End returns the error
		}
	}
	unattended := opts.demoOptions()
	unattended.Unattended = true
	d, err := demo.New(unattended, demo.Driver{Show: show, Mark: reel.Mark})
	if err != nil {
		return nil, err
	}
	d.Run(running)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	err = reel.End(min(d.Now(), reel.length))
	if gif != nil && len(gif.Missing()) > 0 {
		warnings = append(warnings, "the GIF's font lacks "+textfile.Quote(strings.Join(gif.Missing(), " "))+", drawn as boxes; a .cast keeps any text")
	}
	return warnings, err
}

// recorder keeps what the demo shows. Times count from its start.
type recorder interface {
	Frame(at time.Duration, picture *canvas.Canvas) error
	Mark(at time.Duration, label string)
	End(at time.Duration) error
}

// reel ends a recording at the script's length, even in the middle of a frame.
type reel struct {
	recorder
	length   time.Duration
	progress func(float64)
}

func (r *reel) Frame(at time.Duration, picture *canvas.Canvas) error {
	if at > r.length {
		return nil
	}
	if r.progress != nil {
		r.progress(float64(at) / float64(r.length))
	}
	return r.recorder.Frame(at, picture)
}

func (r *reel) Mark(at time.Duration, label string) { r.recorder.Mark(min(at, r.length), label) }
