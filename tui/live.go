package tui

import (
	"cmp"
	"context"
	"sync/atomic"
	"time"

	"github.com/isotick/isotick/tui/internal/budget"
	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/class"
	"github.com/isotick/isotick/tui/internal/demo"
	"github.com/isotick/isotick/tui/internal/screen"
	"github.com/isotick/isotick/tui/internal/view"
)

// A larger window is drawn in its top left corner.
const maxColumns, maxRows = 1000, 300

const (
	noShellNote     = "There is no shell here to suspend to. Space pauses, and q quits."
	noPresenterNote = "There is no presenter to follow. To lead a class, run isotick serve --present."
)

// live drives a demo on a terminal. It belongs to the loop's goroutine, but for
// the screen's events.
type live struct {
	terminal *Terminal
	screen   *screen.Screen
	view     *view.View
	window   view.Window
	onKey    func()

	demo      *demo.Demo // nil while a visitor follows the presenter
	demoEnded bool
	endDemo   context.CancelFunc
	recording recording

	seat      class.Seat
	clock     *budget.Clock // nil except for a visitor
	presenter *presenter    // nil except for the presenter

	ctx context.Context
	end context.CancelFunc

	// The screen's events set these.
	wake     chan struct{} // a follower has input to take, or a picture to draw
	inputDue atomic.Bool   // takeInput is going to run
	running  atomic.Pointer[demo.Demo]
	resized  atomic.Bool
	failure  atomic.Pointer[error]
}

// Run runs the demo on a terminal until a key quits it, ctx ends or the terminal
// goes away. It leaves the terminal as it found it, even if it panics.
func Run(ctx context.Context, t *Terminal, opts Options) error {
	look := t.look()
	look.Unicode = look.Unicode && !opts.ASCII
	l := &live{
		terminal: t,
		view:     view.New(look),
		onKey:    opts.OnKey,
		seat:     class.SeatOf(ctx),
		wake:     make(chan struct{}, 1),
	}
	l.ctx, l.end = context.WithCancel(ctx)
	defer l.end()
	l.screen = screen.New(t.Tty, !opts.NoPacing && !t.unpaced, screen.Events{
		Key:    l.keyArrived,
		Resize: l.resizeArrived,
		Lost:   l.end,
		Failed: l.fail,
	})
	if l.seat.IsVisitor() {
		l.screen.Limit(l.seat.Budget)
	}

	var err error
	if l.seat.IsVisitor() && l.seat.Class != nil {
		err = l.attend(opts.demoOptions())
	} else {
		err = l.runAlone(&opts)
	}
	failure := l.failure.Load()
	if failure != nil {
		return *failure
	}
	return err
}

// runAlone runs one demo for as long as the terminal is in use.
func (l *live) runAlone(opts *Options) (err error) {
	err = l.newDemo(opts.demoOptions(), nil)
	if err != nil {
		return err
	}
	if l.seat.IsPresenter() {
		l.presenter = newPresenter(l.seat.Class, l.demo)
	}
	l.recording.start(l.demo, opts)
	defer func() { err = cmp.Or(err, l.recording.end()) }()

	if l.terminal.jobs != nil {
		onStop := func() { l.demo.Do(l.suspend) }
		onContinue := func() { l.demo.Do(l.reclaim) }
		stopWatching := l.terminal.jobs.watch(onStop, onContinue)
		defer stopWatching()
	}
	err = l.screen.Start()
	if err != nil {
		return err
	}
	defer l.screen.Stop()
	l.resize()
	l.runDemo()
	return nil
}

// newDemo charges a visitor's demo to their own budget, and to shared if that is set.
func (l *live) newDemo(opts demo.Options, shared *budget.Budget) (err error) {
	if l.seat.IsVisitor() {
		l.clock = budget.NewClock(l.seat.Budget, shared, l.ctx.Done())
		opts.Settings.Clock = l.clock
	}
	driver := demo.Driver{Show: l.show, Applied: l.applied, Mark: l.recording.mark, RoomForCode: l.roomForCode}
	l.demo, err = demo.New(opts, driver)
	return err
}

func (l *live) runDemo() {
	ctx, cancel := context.WithCancel(l.ctx)
	defer cancel()
	l.endDemo = cancel
	l.demoEnded = false

	l.running.Store(l.demo)
	defer l.running.Store(nil)
	l.demo.Do(l.takeInput) // whatever came before it ran
	l.demo.Run(ctx)
}

func (l *live) fail(err error) {
	l.failure.Store(&err)
	l.end()
}

func (l *live) show(s *demo.Snapshot) {
	if l.presenter == nil {
		l.recording.show(s, l.draw(s))
		return
	}
	l.presenter.publish(s)
	l.window.Status = l.presenter.status(l.window.Width)
	l.recording.show(s, l.draw(l.presenter.withHints(s)))
	l.presenter.keepNotePrivate() // the recording may have left one
}

func (l *live) draw(s *demo.Snapshot) *canvas.Canvas {
	// A paused picture must stand still, so that it costs nothing to send.
	if !s.Paused {
		l.window.Link = l.screen.Link()
	}
	picture := l.view.Draw(s, l.window)
	l.screen.Show(picture)
	return picture
}

func (l *live) roomForCode() bool { return view.RoomForCode(l.window) }

// applied carries out the commands that are for the terminal.
func (l *live) applied(at time.Duration, c demo.Command) {
	l.recording.applied(at, c)
	if l.presenter != nil {
		l.presenter.applied(c)
	}
	switch c.Verb {
	case demo.Repaint:
		l.screen.Repaint()
	case demo.Suspend:
		l.suspend()
	case demo.Follow:
		l.followKey()
	default:
	}
}

func (l *live) followKey() {
	switch {
	case l.presenter != nil:
		l.presenter.invite()
	case l.seat.Class != nil:
		l.demoEnded = true
		l.endDemo()
	default:
		l.demo.Notify(noPresenterNote)
	}
}

// resize also repaints: a terminal may have moved or lost anything by then.
func (l *live) resize() {
	size, err := l.terminal.Tty.WindowSize()
	if err == nil {
		l.window.Width = max(0, min(size.Width, maxColumns))
		l.window.Height = max(0, min(size.Height, maxRows))
	}
	l.screen.Repaint()
	if l.demo != nil {
		l.demo.Refresh()
	}
}

// suspend hands the terminal back to the shell until the user returns.
func (l *live) suspend() {
	switch {
	case l.presenter != nil:
		l.presenter.notify(noSuspendNote)
	case l.terminal.jobs == nil:
		l.demo.Notify(noShellNote)
	default:
		l.demo.Freeze(func() {
			defer l.recording.skipSince(l.demo.Now())
			l.screen.Stop()
			l.terminal.jobs.stop()
			l.reclaim()
		})
	}
}

// reclaim takes the terminal over afresh, since a shell may have had it.
func (l *live) reclaim() {
	if l.ctx.Err() != nil {
		return
	}
	err := l.screen.Restart()
	if err != nil {
		l.end()
	}
	l.resize()
}
