package tui

import (
	"cmp"
	"context"
	"sync/atomic"
	"time"

	"github.com/isotick/isotick/tui/internal/demo"
	"github.com/isotick/isotick/tui/internal/screen"
	"github.com/isotick/isotick/tui/internal/view"
)

// A larger window is drawn in its top left corner.
const maxColumns, maxRows = 1000, 300

// live drives a demo on a terminal. It belongs to the loop's goroutine, but for
// the screen's events.
type live struct {
	terminal *Terminal
	screen   *screen.Screen
	demo     *demo.Demo
	view     *view.View
	window   view.Window
	onKey    func()

	ctx     context.Context
	end     context.CancelFunc
	failure atomic.Pointer[error]

	recording recording
}

// Run runs the demo on a terminal until a key quits it, ctx ends or the terminal
// goes away. It leaves the terminal as it found it, even if it panics.
func Run(ctx context.Context, t *Terminal, opts Options) (err error) {
	look := t.look()
	look.Unicode = look.Unicode && !opts.ASCII
	l := &live{terminal: t, view: view.New(look), onKey: opts.OnKey}
	l.ctx, l.end = context.WithCancel(ctx)
	defer l.end()

	driver := demo.Driver{Show: l.show, Applied: l.applied, Mark: l.recording.mark, RoomForCode: l.roomForCode}
	l.demo, err = demo.New(opts.demoOptions(), driver)
	if err != nil {
		return err
	}
	l.recording.start(l.demo, &opts)
	defer func() { err = cmp.Or(err, l.recording.end()) }()

	l.screen = screen.New(t.Tty, !opts.NoPacing && !t.unpaced, screen.Events{
		Key:    l.keyArrived,
		Resize: func() { l.demo.Do(l.resize) },
		Lost:   l.end,
		Failed: l.fail,
	})
	if t.jobs != nil {
		stopWatching := t.jobs.watch(func() { l.demo.Do(l.suspend) }, func() { l.demo.Do(l.reclaim) })
		defer stopWatching()
	}

	if err := l.screen.Start(); err != nil {
		return err
	}
	defer l.screen.Stop()
	l.resize()
	l.demo.Run(l.ctx)

	if failure := l.failure.Load(); failure != nil {
		return *failure
	}
	return nil
}

func (l *live) fail(err error) {
	l.failure.Store(&err)
	l.end()
}

// keyArrived wakes the loop, which takes the key off the channel between two
// updates. A full channel holds the reader back, and so bounds these calls too.
func (l *live) keyArrived() {
	if l.onKey != nil {
		l.onKey()
	}
	l.demo.Do(l.takeKey)
}

func (l *live) takeKey() {
	select {
	case key := <-l.screen.Keys():
		l.demo.Press(key)
	default:
	}
}

func (l *live) show(s *demo.Snapshot) {
	// A paused picture must stand still, so that it costs nothing to send.
	if !s.Paused {
		l.window.Link = l.screen.Link()
	}
	picture := l.view.Draw(s, l.window)
	l.screen.Show(picture)
	l.recording.show(s, picture)
}

func (l *live) roomForCode() bool { return view.RoomForCode(l.window) }

// applied carries out the commands that are for the terminal.
func (l *live) applied(at time.Duration, c demo.Command) {
	l.recording.applied(at, c)
	switch c.Verb {
	case demo.Repaint:
		l.screen.Repaint()
	case demo.Suspend:
		l.suspend()
	default:
	}
}

// resize also repaints: a terminal may have moved or lost anything by then.
func (l *live) resize() {
	if size, err := l.terminal.Tty.WindowSize(); err == nil {
		l.window.Width = max(0, min(size.Width, maxColumns))
		l.window.Height = max(0, min(size.Height, maxRows))
	}
	l.screen.Repaint()
	l.demo.Refresh()
}

// suspend hands the terminal back to the shell until the user returns.
func (l *live) suspend() {
	if l.terminal.jobs == nil {
		l.demo.Notify("There is no shell here to suspend to. Space pauses, and q quits.")
		return
	}
	l.demo.Freeze(func() {
		defer l.recording.skipSince(l.demo.Now())
		l.screen.Stop()
		l.terminal.jobs.stop()
		l.reclaim()
	})
}

// reclaim takes the terminal over afresh, since a shell may have had it.
func (l *live) reclaim() {
	if l.ctx.Err() != nil {
		return
	}
	if err := l.screen.Restart(); err != nil {
		l.end()
	}
	l.resize()
}
