package live

import (
	"context"
	"errors"

	"github.com/gdamore/tcell/v2"

	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/demo"
	"github.com/isotick/isotick/tui/internal/screen"
	"github.com/isotick/isotick/tui/internal/view"
)

// A larger window is drawn in its top left corner.
const maxColumns, maxRows = 1000, 300

// A Display draws snapshots on a terminal.
type Display struct {
	*screen.Screen
	Window view.Window
	// Ctx ends when the terminal goes away or its Screen fails, and on End.
	Ctx context.Context

	end  context.CancelCauseFunc
	tty  tcell.Tty
	view *view.View
}

// screenFailure tells the Screen's own failure from any other cause of the end.
type screenFailure struct{ error }

// NewDisplay returns a stopped Display. It handles the Lost and Failed events itself.
func NewDisplay(ctx context.Context, setup *Setup, events screen.Events) *Display {
	d := &Display{tty: setup.Tty, view: view.New(setup.Look)}
	d.Ctx, d.end = context.WithCancelCause(ctx)
	events.Lost = d.End
	events.Failed = func(err error) { d.end(screenFailure{err}) }
	d.Screen = screen.New(setup.Tty, setup.Paced, events)
	return d
}

// End ends Ctx.
func (d *Display) End() { d.end(nil) }

// Run takes the terminal over for as long as work runs.
func (d *Display) Run(work func() error) error {
	defer d.End()
	err := d.Start()
	if err != nil {
		return err
	}
	defer d.Stop()
	d.Resize()
	err = work()
	if failure, failed := errors.AsType[screenFailure](context.Cause(d.Ctx)); failed {
		return failure.error
	}
	return err
}

// Draw shows a snapshot, and returns its picture.
func (d *Display) Draw(s *demo.Snapshot) *canvas.Canvas {
	// A paused picture must stand still, so that it costs nothing to send.
	if !s.Paused {
		d.Window.Link = d.Link()
	}
	picture := d.view.Draw(s, d.Window)
	d.Show(picture)
	return picture
}

// Room is for a demo.Driver.
func (d *Display) Room() demo.Room { return view.RoomIn(d.Window) }

// Resize also repaints: a terminal may have moved or lost anything by then.
func (d *Display) Resize() {
	size, err := d.tty.WindowSize()
	if err == nil {
		d.Window.Width = max(0, min(size.Width, maxColumns))
		d.Window.Height = max(0, min(size.Height, maxRows))
	}
	d.Repaint()
}
