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

// drawFigures draws as many as fit a row, and returns the column after them.
func drawFigures(p pane, with style, figures ...figure) int {
	x, y, end := p.area.x, p.area.y, p.area.right()
	for _, f := range figures {
		if x+f.columns()-1 > end {
			return end
		}
		after := write(p.canvas, x, y, f.label+" ", p.theme.dim)
		write(p.canvas, after, y, f.value, with)
		x += f.columns()
	}
	return x
}

// drawStats draws the bar that programs read. Its labels are a public interface: see
// docs/keys.md. It returns where the accumulator's figure is.
func drawStats(p pane, s *demo.Snapshot, withCursor bool) (acc box) {
	c, t, area, state := p.canvas, p.theme, p.area, s.Subject()
	r := &state.Reading
	figures := []figure{{"FPS", tenths(r.FPS, rateCells), rateCells}, {"UPS", tenths(r.UPS, rateCells), rateCells}}
	if !state.Loop.Scripted { // what it owes and what it drops cannot be seen
		figures = append(figures, figure{"acc", accumulated(state), len("16.6ms ")}, figure{"dropped", fmt.Sprint(droppedSteps(s)), len("9 ")})
	}
	if withCursor {
		figures = append(figures, cursorFigure(state))
	}
	spare := area.width - 2
	for _, f := range figures {
		spare -= f.columns()
	}

	fill(c, area, t.bar)
	x := write(c, 1, area.y, clip(state.Loop.Name(), min(longestName, max(spare, len("accumulator")))), t.call) + 2
	for _, f := range figures {
		if spare < len(state.Loop.Name()) { // padding gives way to long figures
			f.width = 0
		}
		if f.label == "acc" {
			acc = box{x + len("acc "), area.y, max(len(f.value), f.width), 1}
		}
		x = drawFigures(p.at(box{x, area.y, area.width - x, 1}), style{Attr: bold}, f)
	}
	return acc
}

// droppedSteps leaves out those that the listing of a frame being stepped has yet to drop.
func droppedSteps(s *demo.Snapshot) int64 {
	dropped := s.Subject().Reading.DroppedSteps
	if code := &s.Code; code.Open && code.ToDrop > 0 {
		dropped -= int64(code.Dropped)
	}
	return dropped
}

// drawClock draws the other figures that programs read, at the end of a row.
func drawClock(p pane, s *demo.Snapshot, withCursor, codeAlone bool) {
	text, with := clockText(s.Subject()), p.theme.dim
	switch {
	case withCursor:
		cursor := cursorFigure(s.Subject())
		text = cursor.label + " " + cursor.value + "  " + text
	case s.Settings.Compare || codeAlone:
		with.Bg = p.theme.pane.Bg
	case stagingOf(s).played && !s.Settings.Split:
		with = p.theme.crossing.clock
	default:
		with.Bg = p.theme.sky.Bg
	}
	fill(p.canvas, p.area, with)
	writeLeftOf(p.canvas, p.area.right()-1, p.area.y, text, with)
}

func clockText(state *demo.LoopState) string {
	return fmt.Sprintf("frame %d  t %.1fs", state.Reading.Frames, state.Reading.Game.Seconds())
}

func cursorFigure(state *demo.LoopState) figure {
	cursor := state.Pose.Cursor
	return figure{"cursor", fmt.Sprintf("%d,%d,%d", cursor.X, cursor.Y, cursor.Z), 0}
}

// accumulated goes by the loop's own clock, as its listing does. It is zero while the
// game is ahead, as a loop whose clock ran early can leave it for the next.
func accumulated(state *demo.LoopState) string {
	return tenthsOfMs(max(0, state.Reading.Owed+state.Reading.Lead), accCells)
}

// lesserFigures leaves out judder and lag in a spiral. They would flatter it, as each of
// its rare pictures is of the right moment.
func lesserFigures(state *demo.LoopState) []figure {
	r := &state.Reading
	drift := words.ShortTime(r.Drift.Round(ms))
	if r.Drift.Round(ms) > 0 {
		drift = "+" + drift
	}
	longest := figure{"longest", words.ShortTime(max(r.Longest, r.Last.Dt)), len("250ms")}
	if r.Verdict == sim.Spiralling {
		return []figure{longest}
	}
	figures := []figure{{"judder", tenthsOfMs(r.Judder, len("16.6")), len("0.0ms ")}, {"drift", drift, len("0ms ")}}
	if !state.Loop.Scripted { // whose lag depends on what it owes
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

// drawAccumulator brings the stats line's figure up to this frame, if it still fits.
func drawAccumulator(p pane, state *demo.LoopState) {
	if text := accumulated(state); len(text) <= p.area.width {
		write(p.canvas, p.area.x, p.area.y, fmt.Sprintf("%-*s", p.area.width, text), style{Attr: bold})
	}
}
