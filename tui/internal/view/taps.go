package view

import (
	"fmt"
	"strconv"

	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/words"
	"github.com/isotick/isotick/internal/world"
	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/demo"
)

const (
	// tapsToFlag is also how many tiles the flag is from the start.
	tapsToFlag = 5
	tapRows    = 3
)

// explainTaps numbers the tiles up to the flag, and marks where the last failure ended.
func (s *stage) explainTaps(c *canvas.Canvas, run *demo.Run) {
	t := s.theme
	tile := func(n int) spot { return s.place(world.Point{Y: s.of.Goal.Y + float64(tapsToFlag-n)}) }
	for n := 1; n < tapsToFlag && s.Across >= 3; n++ {
		s.reserve(s.putText(c, tile(n), strconv.Itoa(n), t.label), marked)
	}
	if s.Across >= 6 {
		s.reserve(s.putText(c, tile(0), "start", t.label), marked)
	}
	flag := tile(tapsToFlag)
	x, y := flag.cell()
	s.put(c, x, y, '|', t.label)
	s.put(c, x, y-1, '|', t.label)
	s.reserve(box{x, y - 1, 1, 2}, marked)
	cloth := firstThatFits(s.area.width/5, " flag>", ">")
	s.reserve(s.putText(c, spot{float64(x+1) + float64(len(cloth))/2 - 0.5, flag.y - 1}, cloth, t.passed), marked)

	steps := run.Failure.Steps
	if len(steps) == 0 {
		return
	}
	end := steps[len(steps)-1].To
	s.reserve(s.putText(c, s.place(end), " X ", t.failed), marked)
	moves := 0
	for _, tap := range run.Failure.Taps {
		moves += tap.Acts
	}
	miss := "walked past"
	if end.Y > s.of.Goal.Y {
		miss = "stopped short"
	}
	count := fmt.Sprintf("%s acted %s", words.Count(len(run.Failure.Taps), "tap"), times(moves))
	s.label(c, s.place(end), t.cause, miss+": "+count, count, miss)
}

func times(n int) string {
	if n == 1 {
		return "once"
	}
	return fmt.Sprint(n, " times")
}

// drawTaps has a column for each tap of the last failure, or else of the running trial.
func drawTaps(c *canvas.Canvas, area box, run *demo.Run, t *theme) {
	taps := run.Failure.Taps
	if len(taps) == 0 {
		taps = run.Course.Taps
	}
	headings := [tapRows]string{"", "updates in its frame", "so it acted"}
	column := len(" 3 times ") + 1
	if area.width < len(headings[1])+2+tapsToFlag*column {
		headings = [tapRows]string{"tap", "updates", "acted"}
		column = min(column, (area.width-len(headings[1])-1)/tapsToFlag)
	}
	left := len(headings[1]) + 1
	area = area.inset(max(0, area.width-left-tapsToFlag*column-2)/2, 0)
	fill(c, area, t.pane)
	left += area.x + min(1, area.width-left-tapsToFlag*column)
	for row, heading := range headings {
		writeLeftOf(c, left-1, area.y+row, heading, t.dim)
	}
	for i := range tapsToFlag {
		centre := func(row int, with style, texts ...string) {
			text := firstThatFits(column-1, texts...)
			write(c, left+i*column+(column-len(text))/2, area.y+row, text, with)
		}
		name := strconv.Itoa(i + 1)
		if headings[0] == "" {
			name = "tap " + name
		}
		centre(0, t.dim, name)
		if i < len(taps) {
			centre(1, t.label, strconv.Itoa(taps[i].Updates), "+")
			with, texts := outcomeOf(taps[i], t)
			centre(2, with, texts...)
		}
	}
}

// outcomeOf returns a tap's fate in words, from the longest on.
func outcomeOf(tap sim.Press, t *theme) (style, []string) {
	switch {
	case tap.Acts == 0:
		return t.failed, []string{" never ", "lost", "0"}
	case tap.Acts == 1 && tap.Updates == 0:
		return t.passed, []string{" later ", "later", "once", "1"}
	case tap.Acts == 1:
		return t.passed, []string{" once ", "once", "1"}
	}
	return t.failed, []string{padded(times(tap.Acts)), fmt.Sprintf(" x%d ", tap.Acts), strconv.Itoa(tap.Acts), "+"}
}
