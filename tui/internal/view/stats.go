package view

import (
	"fmt"
	"time"

	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/demo"
)

const (
	rateCells = len("999.9")
	accCells  = len("233.3")
	barCells  = 5
)

// accumulatorPlace is where the stats line has the accumulator's figure and its bar.
// A column of 0 means that it is not shown.
type accumulatorPlace struct{ x, width, barX int }

// figure is a label and a value, padded so that what follows holds its column.
type figure struct {
	label, value string
	width        int
}

func (f figure) columns() int { return len(f.label) + 1 + max(len(f.value), f.width) + 1 }

// drawFigures draws as many as end before a column, and returns the column after them.
func (v *View) drawFigures(x, y, end int, with style, figures ...figure) int {
	for _, f := range figures {
		if x+f.columns()-1 > end {
			return end
		}
		after := write(&v.backdrop, x, y, f.label+" ", v.theme.dim)
		write(&v.backdrop, after, y, f.value, with)
		x += f.columns()
	}
	return x
}

// drawStats draws the bar that programs read. Its labels are a public interface: see
// docs/keys.md.
func (v *View) drawStats() {
	c, t, area, run := &v.backdrop, v.theme, v.layout.stats, v.snap.Subject()
	r, value := &run.Reading, style{Attr: bold}
	fill(c, area, t.bar)
	x := write(c, 1, area.y, clip(run.Loop.Name(), longestName), t.call) + 2
	x = v.drawFigures(x, area.y, area.width, value,
		figure{"FPS", tenths(r.FPS, rateCells), rateCells},
		figure{"UPS", tenths(r.UPS, rateCells), 0})
	if run.Loop.Scripted { // what it owes and what it drops cannot be seen
		write(c, x, area.y, firstThatFits(area.width-x, "updates/s"), t.dim)
		return
	}

	// The bar, and the words that spell the labels out, give way to the figures.
	const updates, accumulator = "updates/s  ", "accumulated "
	acc := figure{"acc", accumulated(run), len(tenthsOfMs(run.Step()-ms/10, accCells))}
	dropped := figure{"dropped", fmt.Sprint(r.DroppedSteps), 0}
	spare := area.width - x - acc.columns() - dropped.columns()
	fits := func(columns int) bool {
		spare -= columns
		return spare >= 0
	}
	gap := min(1, max(0, spare-1))
	hasBar := run.Loop.Accumulates && fits(barCells+1)
	spellsAcc := fits(len(accumulator))
	if fits(len(updates)) {
		x = write(c, x, area.y, updates, t.dim)
	} else {
		x += gap
	}
	v.acc.x = x + len("acc ")
	x = v.drawFigures(x, area.y, area.width, value, acc)
	v.acc.width = x - 1 - v.acc.x
	if spellsAcc {
		x = write(c, x, area.y, accumulator, t.dim)
	}
	if hasBar {
		v.acc.barX = x
		v.drawAccumulatorBar(c, run)
		x += barCells
	}
	v.drawFigures(x+gap, area.y, area.width, value, dropped)
}

// drawGame draws the other figures that programs read, and the scene's verdict.
func (v *View) drawGame() {
	c, t, area, run := &v.backdrop, v.theme, v.layout.game, v.snap.Subject()
	fill(c, area, style{})
	cursor := run.Pose.Cursor
	text := fmt.Sprintf("cursor %d,%d,%d  frame %d  t %.1fs", cursor.X, cursor.Y, cursor.Z, run.Reading.Frames, run.Reading.Game.Seconds())
	end := writeLeftOf(c, area.right()-1, area.y, text, t.dim)
	if verdict, with := v.verdict(run); len(v.snap.Lanes) == 0 && len(verdict)+2 <= end {
		c.Text(1, area.y, verdict, with)
	}
}

// accumulator goes by the loop's own clock, as its listing does. It is empty while the
// game is ahead, as a loop whose clock ran early can leave it for the next.
func accumulator(run *demo.Run) time.Duration { return max(0, run.Reading.Owed+run.Reading.Lead) }

func accumulated(run *demo.Run) string { return tenthsOfMs(accumulator(run), accCells) }

// followAccumulator brings the accumulator up to this frame, where it fills over
// several. Left to its turn, it would meet a slow step at the same point each time.
func (v *View) followAccumulator() {
	run := v.snap.Subject()
	if run.Loop.Scripted || run.Rate*6 > v.snap.Settings.FPS {
		return
	}
	if text := accumulated(run); len(text) <= v.acc.width {
		write(&v.picture, v.acc.x, v.layout.stats.y, fmt.Sprintf("%-*s", v.acc.width, text), style{Attr: bold})
	}
	v.drawAccumulatorBar(&v.picture, run)
	v.drawCodeValues(&v.picture)
}

// drawAccumulatorBar shows how much of a step the accumulator holds, and that it
// has overflowed if it holds more.
func (v *View) drawAccumulatorBar(c *canvas.Canvas, run *demo.Run) {
	if v.acc.barX == 0 {
		return
	}
	x, y, t := v.acc.barX, v.layout.stats.y, v.theme
	step := run.Step()
	owed := accumulator(run)
	switch {
	case owed > time.Duration(run.Cap)*step:
		c.Text(x, y, "###>>", t.failed)
	case owed > step+time.Microsecond:
		c.Text(x, y, "####>", t.keyChip)
	default:
		c.Fill(x, y, barCells, '.', t.empty)
		c.Fill(x, y, int(float64(owed)/float64(step)*barCells+0.5), '#', t.full)
	}
}
