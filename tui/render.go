package tui

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/demo"
	"github.com/isotick/isotick/tui/internal/film"
	"github.com/isotick/isotick/tui/internal/script"
	"github.com/isotick/isotick/tui/internal/view"
)

// Render plays opts.Script, or the tour, on a virtual clock and writes it to out.
// Equal arguments give equal bytes, for an MP4 with the same ffmpeg. It returns
// any warnings for the user.
func Render(ctx context.Context, out io.Writer, r Rendering, opts Options) (warnings []string, err error) {
	err = r.Check()
	if err != nil {
		return nil, err
	}
	played := cmp.Or(opts.Script, Tour())

	if r.From >= played.Length {
		return nil, fmt.Errorf("there is nothing to record from %v, since the script lasts %v", r.From, played.Length)
	}
	r = r.fitted()

	// Check has passed both.
	f, _ := r.format()
	theme, _ := r.theme()

	running, stop := context.WithCancel(ctx)
	defer stop()
	job := &renderJob{
		view:     view.New(opts.limit(view.Look{Colors: 256, Unicode: true, Light: theme.IsLight()})),
		window:   view.Window{Width: r.Columns, Height: r.Rows, Bare: r.Bare},
		from:     r.From,
		length:   played.Length,
		progress: r.Progress,
		stop:     stop,
	}
	if r.At != nil {
		if *r.At > played.Length {
			return nil, fmt.Errorf("there is no frame at %v, since the script lasts %v", *r.At, played.Length)
		}
		job.length = *r.At
		job.cutShort = true
	}

	unattended := opts.demoOptions()
	unattended.Unattended = true
	unattended.Script = played
	unattended.Clock = &engine.VirtualClock{}
	d, err := demo.New(unattended, demo.Driver{Show: job.show, Mark: job.mark, Room: job.room})
	if err != nil {
		return nil, err
	}

	job.recorder, err = f.open(output{
		ctx:   ctx,
		file:  out,
		style: film.Style{Theme: theme, Scale: r.Scale, Pixels: r.Pixels},
		fps:   frameRate(played, d.Settings().FPS),
	})
	if err != nil {
		return nil, err
	}

	d.Run(running)
	end := min(d.Now(), job.length)
	job.begin()
	err = job.recorder.End(max(0, end-r.From))
	if end < r.From {
		err = fmt.Errorf("there is nothing to record from %v, since the script quits after %v", r.From, end.Round(time.Millisecond))
	}
	err = cmp.Or(ctx.Err(), d.Err(), err)
	if err != nil {
		return nil, err
	}
	w, ok := job.recorder.(warner)
	if ok {
		warnings = w.Warnings()
	}
	return warnings, nil
}

// frameRate returns the highest frame rate that a script spends any time at.
func frameRate(s *script.Script, fps int) int {
	highest := 0
	var since time.Duration
	for _, cue := range s.Cues {
		if cue.Kind != script.Set || !strings.EqualFold(cue.Text, "fps") {
			continue
		}
		if cue.At > since {
			highest = max(highest, fps)
		}
		fps, _ = strconv.Atoi(cue.Value) // the script has been checked
		since = cue.At
	}
	if s.Length > since {
		highest = max(highest, fps)
	}
	return highest
}

// renderJob draws what a demo shows for a recorder. The recording ends at its
// length, even in the middle of a frame.
type renderJob struct {
	view         *view.View
	window       view.Window
	recorder     recorder
	from, length time.Duration
	cutShort     bool // the script goes on past the length
	// opening is the last picture before from, until the recorder has it.
	opening  *canvas.Canvas
	progress func(float64)
	stop     func()
}

func (j *renderJob) show(s *demo.Snapshot) {
	if s.Now > j.length {
		if j.cutShort {
			j.stop()
		}
		return
	}
	if j.progress != nil {
		j.progress(float64(s.Now) / float64(max(j.length, 1)))
	}
	if j.from > 0 && s.Now <= j.from {
		j.opening = j.view.Draw(s, j.window)
		return
	}
	j.begin()
	j.record(s.Now-j.from, j.view.Draw(s, j.window))
}

// begin records the picture that is on show as the recording starts, even if that is in a stall.
func (j *renderJob) begin() {
	if j.opening != nil {
		j.record(0, j.opening)
		j.opening = nil
	}
}

func (j *renderJob) record(at time.Duration, picture *canvas.Canvas) {
	err := j.recorder.Frame(at, picture)
	if err != nil {
		j.stop() // End returns the error
	}
}

func (j *renderJob) room() demo.Room { return view.RoomIn(j.window) }

func (j *renderJob) mark(at time.Duration, label string) {
	m, ok := j.recorder.(marker)
	if ok && at >= j.from {
		j.begin()
		m.Mark(min(at, j.length)-j.from, label)
	}
}
