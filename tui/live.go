package tui

import (
	"context"
	"sync/atomic"

	"github.com/isotick/isotick/internal/textfile"
	"github.com/isotick/isotick/tui/internal/cast"
	"github.com/isotick/isotick/tui/internal/screen"
)

// A larger window is drawn in its top left corner.
const maxColumns, maxRows = 1000, 300

// live is the app's hold on a terminal.
type live struct {
	terminal *Terminal
	screen   *screen.Screen
	ctx      context.Context
	end      context.CancelFunc
}

// Run runs the demo on a terminal until a key quits it, ctx ends or the terminal
// goes away. It leaves the terminal as it found it, even if it panics.
func Run(ctx context.Context, t *Terminal, opts Options) error {
	a, err := newApp(opts, t.look())
	if err != nil {
		return err
	}
	l := &live{terminal: t}
	l.ctx, l.end = context.WithCancel(ctx)
	defer l.end()

	var failure atomic.Pointer[error]
	loop := a.scene.Loop
	l.screen = screen.New(t.Tty, !opts.NoPacing, screen.Events{
		Key: func() {
			if opts.OnKey != nil {
				opts.OnKey()
			}
			loop.Do(func() { a.press(<-l.screen.Keys()) })
		},
		Resize: func() { loop.Do(a.resize) },
		Lost:   l.end,
		Failed: func(err error) { failure.Store(&err); l.end() },
	})
	if a.live = l; opts.Record != nil {
		a.recorder = cast.NewWriter(opts.Record)
	}
	if t.jobs != nil {
		defer t.jobs.watch(func() { loop.Do(func() { a.suspend(0) }) }, func() { loop.Do(a.reclaim) })()
	}

	if err := l.screen.Start(); err != nil {
		return err
	}
	defer l.screen.Stop()
	a.resize()
	a.run(l.ctx, opts.Script)

	if failed := failure.Load(); failed != nil {
		return *failed
	}
	if a.recorder != nil {
		if err := a.recorder.End(a.now()); err != nil {
			return textfile.PathError("the recording stopped early", err)
		}
	}
	return nil
}

// resize also repaints: a terminal may have moved or lost anything by then.
func (a *app) resize() {
	if size, err := a.live.terminal.Tty.WindowSize(); err == nil {
		a.model.Width, a.model.Height = max(0, min(size.Width, maxColumns)), max(0, min(size.Height, maxRows))
	}
	a.repaint(0)
}

func (a *app) repaint(int) {
	a.live.screen.Repaint()
	a.model.Changed = true
}

// suspend hands the terminal back to the shell until the user returns. The loop
// and any script are paused meanwhile, so nothing is owed afterwards.
func (a *app) suspend(int) {
	l, loop := a.live, a.scene.Loop
	if l.terminal.jobs == nil {
		a.say("There is no shell here to suspend to. Space pauses, and q quits.")
		return
	}
	defer loop.SetPaused(loop.Paused())
	loop.SetPaused(true)
	if player := a.player; player != nil && !player.Paused() {
		player.SetPaused(true, a.now())
		defer func() { player.SetPaused(false, a.now()) }()
	}

	l.screen.Stop()
	l.terminal.jobs.stop()
	a.reclaim()
}

// reclaim takes the terminal over afresh, since a shell may have had it.
func (a *app) reclaim() {
	l := a.live
	if l.ctx.Err() != nil {
		return
	}
	if err := l.screen.Restart(); err != nil {
		l.end()
	}
	a.resize()
}
