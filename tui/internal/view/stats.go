package view

import (
	"fmt"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/engine/lab"
	"github.com/isotick/isotick/tui/internal/canvas"
)

const (
	barCells  = 8
	rateCells = len("999.9")
	accCells  = len("16.6ms")
)

// figure is a label and a value, padded so that what follows holds its column.
type figure struct {
	label, value string
	width        int
}

func (f figure) columns() int { return len(f.label) + 1 + max(len(f.value), f.width) }

// drawFigures draws as many as fit, and returns the column after them.
func (v *View) drawFigures(x, y int, figures ...figure) int {
	for _, f := range figures {
		if x+f.columns() > v.layout.width {
			return v.layout.width
		}
		v.backdrop.Text(v.backdrop.Text(x, y, f.label+" ", v.theme.dim), y, f.value, style{})
		x += f.columns() + 1
	}
	return x
}

// drawStats draws the two lines that scripts read. Their labels are a public
// interface: see docs/keys.md.
func (v *View) drawStats(m *Model, r *lab.Reading) {
	s, y := &m.Settings, v.layout.stats
	x := v.backdrop.Text(0, y, s.Strategy.Name(), v.theme.key) + 2
	x = v.drawFigures(x, y, figure{"FPS", tenths(r.FPS, rateCells), rateCells}, figure{"UPS", tenths(r.UPS, rateCells), rateCells})
	v.accX = x + len("acc ")
	x = v.drawFigures(x, y, figure{"acc", owed(&r.Stats), accCells})
	v.accWidth = x - 1 - v.accX
	// The bar and the steps give way to the count of dropped steps.
	dropped, steps := figure{"dropped", fmt.Sprint(r.DroppedSteps), 0}, figure{"steps", fmt.Sprint(r.Last.Planned), 4}
	switch s.Strategy.(type) {
	case engine.Catchup, engine.Smooth:
		steps.value += fmt.Sprint("/", s.Cap)
	}
	room := v.layout.width - dropped.columns()
	if v.barX = 0; x+barCells+4 <= room {
		v.barX, x = x, x+barCells+4
		v.drawBar(&v.backdrop, &r.Stats)
	}
	if x+steps.columns() < room {
		x = v.drawFigures(x, y, steps)
	}
	v.drawFigures(x, y, dropped)

	cursor := m.Scene.Pose.Cursor
	v.drawFigures(0, y+1,
		figure{"cursor", fmt.Sprintf("%d,%d,%d", cursor.X, cursor.Y, cursor.Z), 6},
		figure{"frame", fmt.Sprint(r.Frames), 6},
		figure{"t", fmt.Sprintf("%.1fs", r.Game.Seconds()), 7},
		figure{"vsync", onOff(!s.NoVsync), 3},
		figure{"interp", onOff(s.Interpolate), 3},
		figure{"load", loadName(&s.Settings), 0})
}

// tenths drops the decimal where it would take a number out of its column.
func tenths(n float64, cells int) string {
	if text := fmt.Sprintf("%.1f", n); len(text) <= cells {
		return text
	}
	return fmt.Sprintf("%.0f", n)
}

func owed(st *engine.Stats) string {
	return tenths(st.Owed.Round(100*time.Microsecond).Seconds()*1000, accCells-len("ms")) + "ms"
}

func onOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

func loadName(s *lab.Settings) string {
	name := s.Load.String()
	if s.Trace != nil && s.Load == lab.None {
		name = "trace"
	} else if s.Trace != nil {
		name = "trace+" + name
	}
	if s.StepCost > 0 && s.Trace == nil {
		name += "+" + s.StepCost.String()
	}
	return name
}

// followAccumulator brings the accumulator's figure and bar up to this frame. Left
// to its turn, the figure would meet a slow step at the same point every time.
func (v *View) followAccumulator(st *engine.Stats) {
	if text := owed(st); len(text) <= v.accWidth {
		v.picture.Text(v.accX, v.layout.stats, fmt.Sprintf("%-*s", v.accWidth, text), style{})
	}
	v.drawBar(&v.picture, st)
}

// drawBar shows how much of a step the accumulator holds.
func (v *View) drawBar(c *canvas.Canvas, st *engine.Stats) {
	if v.barX == 0 {
		return
	}
	y, full := v.layout.stats, 0
	if st.Accumulating {
		full = int(st.Alpha*barCells + 0.5)
	}
	c.Text(v.barX, y, "[........]", v.theme.dim)
	c.Fill(v.barX+1, y, full, '#', v.theme.good)
}
