package view

import (
	"fmt"
	"time"

	"github.com/isotick/isotick/engine/lab"
	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/demo"
)

const (
	barCells   = 8
	rateCells  = len("999.9")
	accCells   = len("233.3ms")
	stepsCells = len("15/6")
)

// accumulatorPlace is where the stats line has the accumulator's figure, its bar and
// the frame's steps.
// A column of 0 means that it is not shown.
type accumulatorPlace struct{ x, width, barX, stepsX int }

// figure is a label and a value, padded so that what follows holds its column.
type figure struct {
	label, value string
	width        int
}

func (f figure) columns() int { return len(f.label) + 1 + max(len(f.value), f.width) }

// drawFigures draws as many as fit, and returns the column after them.
func (v *View) drawFigures(x, y int, figures ...figure) int {
	for _, f := range figures {
		if x+f.columns() > v.window.Width {
			return v.window.Width
		}
		after := v.backdrop.Text(x, y, f.label+" ", v.theme.dim)
		v.backdrop.Text(after, y, f.value, style{})
		x += f.columns() + 1
	}
	return x
}

// drawStats draws the two lines that programs read. Their labels are a public
// interface: see docs/keys.md.
func (v *View) drawStats() {
	run := v.snap.Subject()
	v.drawLoopStats(run, v.layout.stats)
	v.drawGameStats(run, v.layout.stats+1)
}

func (v *View) drawLoopStats(run *demo.Run, y int) {
	r := &run.Reading
	x := v.backdrop.Text(0, y, run.Loop.Name(), v.theme.key) + 2
	x = v.drawFigures(x, y,
		figure{"FPS", tenths(r.FPS, rateCells), rateCells},
		figure{"UPS", tenths(r.UPS, rateCells), rateCells})

	acc := figure{"acc", accumulated(run), accCells}
	dropped := figure{"dropped", fmt.Sprint(r.DroppedSteps), 0}
	room := v.window.Width - dropped.columns()
	if x+acc.columns() >= room {
		acc.width = 0
	}
	v.acc.x = x + len("acc ")
	x = v.drawFigures(x, y, acc)
	v.acc.width = x - 1 - v.acc.x

	// The bar and the steps give way to the count of dropped steps.
	if x+barCells+3 <= room {
		v.acc.barX = x
		v.drawAccumulatorBar(&v.backdrop, run)
		x += barCells + 3
	}
	steps := figure{"steps", v.steps(run), stepsCells}
	if x+steps.columns() < room {
		v.acc.stepsX = x + len("steps ")
		x = v.drawFigures(x, y, steps)
	}
	v.drawFigures(x, y, dropped)
}

func (v *View) steps(run *demo.Run) string {
	if run.Loop.Capped {
		return fmt.Sprint(run.Reading.Last.Planned, "/", v.snap.Settings.Cap)
	}
	return fmt.Sprint(run.Reading.Last.Planned)
}

func (v *View) drawGameStats(run *demo.Run, y int) {
	s, cursor := &v.snap.Settings, v.snap.Scene.Pose.Cursor
	x := v.drawFigures(0, y,
		figure{"cursor", fmt.Sprintf("%d,%d,%d", cursor.X, cursor.Y, cursor.Z), 6},
		figure{"frame", fmt.Sprint(run.Reading.Frames), 6},
		figure{"t", fmt.Sprintf("%.1fs", run.Reading.Game.Seconds()), 7},
		figure{"vsync", onOff(!s.Machine.NoVsync), 3})
	switch {
	case !run.Loop.Accumulates && len(v.snap.Lanes) == 0:
	case s.Extrapolate:
		x = v.drawFigures(x, y, figure{"extrap", "on", 3})
	default:
		x = v.drawFigures(x, y, figure{"interp", onOff(s.Interpolate), 3})
	}
	v.drawFigures(x, y, figure{"load", loadName(s), 0})
}

// accumulated goes by the loop's own clock, as its listing does.
func accumulated(run *demo.Run) string {
	return tenths(milliseconds(run.Reading.Owed+run.Reading.Lead), accCells-len("ms")) + "ms"
}

func onOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

func loadName(s *demo.Settings) string {
	switch {
	case s.Trace != nil && s.Load == lab.None:
		return "trace"
	case s.Trace != nil:
		return "trace+" + s.Load.String()
	case s.StepCost > 0:
		return s.Load.String() + "+" + s.StepCost.String()
	}
	return s.Load.String()
}

// followAccumulator brings the accumulator up to this frame, where it fills over
// several. Left to its turn, it would meet a slow step at the same point each time.
func (v *View) followAccumulator() {
	run := v.snap.Subject()
	if run.Rate*6 > v.snap.Settings.Machine.FPS {
		return
	}
	if text := accumulated(run); len(text) <= v.acc.width {
		v.picture.Text(v.acc.x, v.layout.stats, fmt.Sprintf("%-*s", v.acc.width, text), style{})
	}
	if text := v.steps(run); v.acc.stepsX > 0 && len(text) <= stepsCells {
		v.picture.Text(v.acc.stepsX, v.layout.stats, fmt.Sprintf("%-*s", stepsCells, text), style{})
	}
	v.drawAccumulatorBar(&v.picture, run)
	v.drawCodeValues(&v.picture)
}

// drawAccumulatorBar shows how much of a step the accumulator holds, and that it
// has overflowed if it holds more.
func (v *View) drawAccumulatorBar(c *canvas.Canvas, run *demo.Run) {
	if v.acc.barX == 0 || !run.Loop.Accumulates {
		return
	}
	x, y, r := v.acc.barX, v.layout.stats, &run.Reading
	c.Text(x, y, "[........]", v.theme.dim)
	step := time.Second / time.Duration(run.Rate)
	switch owed := r.Owed + r.Lead; {
	case owed > time.Duration(v.snap.Settings.Cap)*step:
		c.Text(x+1, y, "######>>", v.theme.bad)
	case owed > step+time.Microsecond:
		c.Text(x+1, y, "#######>", v.theme.warn)
	default:
		c.Fill(x+1, y, int(float64(owed)/float64(step)*barCells+0.5), '#', v.theme.good)
	}
}
