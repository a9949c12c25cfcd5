package view

import (
	"fmt"
	"math"
	"time"

	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/words"
	"github.com/isotick/isotick/tui/internal/demo"
)

const (
	rateCells = len("999.9")
	accCells  = len("233.3")
)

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
	r := &run.Reading
	figures := []figure{{"FPS", tenths(r.FPS, rateCells), rateCells}, {"UPS", tenths(r.UPS, rateCells), rateCells}}
	if !run.Loop.Scripted { // what it owes and what it drops cannot be seen
		figures = append(figures, figure{"acc", accumulated(run), len("16.6ms ")}, figure{"dropped", fmt.Sprint(v.droppedSteps()), len("9 ")})
	}
	if v.layout.game.height == 0 {
		figures = append(figures, cursorFigure(run))
	}
	spare := area.width - 2
	for _, f := range figures {
		spare -= f.columns()
	}

	fill(c, area, t.bar)
	x := write(c, 1, area.y, clip(run.Loop.Name(), min(longestName, max(spare, len("accumulator")))), t.call) + 2
	for _, f := range figures {
		if spare < len(run.Loop.Name()) { // padding gives way to long figures
			f.width = 0
		}
		if f.label == "acc" {
			v.acc = box{x + len("acc "), area.y, max(len(f.value), f.width), 1}
		}
		x = v.drawFigures(x, area.y, area.width, style{Attr: bold}, f)
	}
}

// droppedSteps leaves out those that the listing of a frame being stepped has yet to drop.
func (v *View) droppedSteps() int64 {
	dropped := v.snap.Subject().Reading.DroppedSteps
	if code := &v.snap.Code; code.Open && code.ToDrop > 0 {
		dropped -= int64(code.Dropped)
	}
	return dropped
}

// drawGame draws the other figures that programs read.
func (v *View) drawGame() {
	run, area := v.snap.Subject(), v.layout.game
	text := clockText(run)
	if area.height > 0 {
		cursor := cursorFigure(run)
		text = cursor.label + " " + cursor.value + "  " + text
		fill(&v.backdrop, area, style{})
	} else {
		area = v.layout.stage
		area.y = v.topRow()
		text = fmt.Sprintf("%*s", v.clockWidth, text)
	}
	writeLeftOf(&v.backdrop, area.right()-1, area.y, text, v.theme.dim)
}

func clockText(run *demo.Run) string {
	return fmt.Sprintf("frame %d  t %.1fs", run.Reading.Frames, run.Reading.Game.Seconds())
}

func cursorFigure(run *demo.Run) figure {
	cursor := run.Pose.Cursor
	return figure{"cursor", fmt.Sprintf("%d,%d,%d", cursor.X, cursor.Y, cursor.Z), 0}
}

// accumulated goes by the loop's own clock, as its listing does. It is zero while the
// game is ahead, as a loop whose clock ran early can leave it for the next.
func accumulated(run *demo.Run) string {
	return tenthsOfMs(max(0, run.Reading.Owed+run.Reading.Lead), accCells)
}

// followAccumulator brings the accumulator up to this frame, where it fills over
// several. Left to its turn, it would meet a slow step at the same point each time.
func (v *View) followAccumulator() {
	run := v.snap.Subject()
	if run.Loop.Scripted || run.Rate*6 > v.snap.Settings.FPS {
		return
	}
	if text := accumulated(run); len(text) <= v.acc.width {
		write(&v.picture, v.acc.x, v.acc.y, fmt.Sprintf("%-*s", v.acc.width, text), style{Attr: bold})
	}
	v.drawCodeValues(&v.picture)
}

func (v *View) widthOfClock() int {
	if v.window.Bare || v.layout.game.height > 0 {
		return 0
	}
	return len(clockText(v.snap.Subject()))
}

// lesserFigures leaves out judder and lag in a spiral. They would flatter it, as each of
// its rare pictures is of the right moment.
func lesserFigures(run *demo.Run) []figure {
	r := &run.Reading
	drift := words.ShortTime(r.Drift.Round(ms))
	if r.Drift.Round(ms) > 0 {
		drift = "+" + drift
	}
	longest := figure{"longest", words.ShortTime(max(r.Longest, r.Last.Dt)), len("250ms")}
	if r.Verdict == sim.Spiralling {
		return []figure{longest}
	}
	figures := []figure{{"judder", tenthsOfMs(r.Judder, len("16.6")), len("0.0ms ")}, {"drift", drift, len("0ms ")}}
	if !run.Loop.Scripted { // whose lag depends on what it owes
		figures = append(figures, figure{"lag", words.ShortTime(max(0, r.Lag)), len("16ms ")})
	}
	return append(figures, longest, figure{"error", tiles(r.Deviation), 0})
}

// tenths drops the decimal where it would take a number out of its column.
func tenths(n float64, cells int) string {
	text := fmt.Sprintf("%.1f", n)
	if len(text) > cells {
		return fmt.Sprintf("%.0f", n)
	}
	return text
}

// tenthsOfMs is tenths for a time. Its unit comes on top of the cells.
func tenthsOfMs(d time.Duration, cells int) string {
	text := words.Millis(d, 1)
	if len(text) > cells {
		text = words.Millis(d, 0)
	}
	return text + "ms"
}

// tiles gives a deviation with enough decimals that one which matters is never 0.
func tiles(deviation float64) string {
	if deviation <= sim.Inexact {
		return "0"
	}
	decimals := max(2, int(math.Ceil(-math.Log10(deviation))))
	return fmt.Sprintf("%.*f", decimals, deviation)
}
