package view

import (
	"fmt"
	"strconv"

	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/words"
	"github.com/isotick/isotick/mapgrid"
	"github.com/isotick/isotick/tui/internal/demo"
)

const (
	// tapsToFlag is also how many tiles the flag is from the start.
	tapsToFlag = 5
	tapRows    = 3
)

// explainTaps plants the flag, and marks where the last failure ended.
func (s *stage) explainTaps(state *demo.LoopState) {
	t := s.theme
	s.nameStart()
	for n := 1; n <= tapsToFlag; n++ {
		s.nameTile(s.ground.place(s.board.Point(mapgrid.Pos{X: n})), strconv.Itoa(n))
	}
	x, y := s.drawEnd(s.board.Goal, " ", t.badge).cell()
	for row := 1; row <= 3; row++ {
		s.pen.write(x, y-row, floor, " ", t.badge)
	}
	s.pen.write(x+1, y-3, floor, " flag ", t.ghost)

	steps := state.Failure.Steps
	if len(steps) == 0 {
		return
	}
	end := steps[len(steps)-1].To
	moves := 0
	for _, tap := range state.Failure.Taps {
		moves += tap.Acts
	}
	count := fmt.Sprintf("%s made %s", words.Count(len(state.Failure.Taps), "tap"), words.Count(moves, "move"))
	s.pen.label(s.drawEnd(end, endMark, t.failed), anyWay, t.cause, "last walk: "+count, count)
}

// drawTaps has a column for each tap of the last failure, or else of the running trial.
func drawTaps(p pane, state *demo.LoopState) {
	c, t, area, taps := p.canvas, p.theme, p.area, state.Failure.Taps
	if len(taps) == 0 {
		taps = state.Trajectory.Taps
	}
	headings := [tapRows]string{"", "updates that frame ran", "what came of it"}
	column := len(" 3 times ") + 1
	if area.width < len(headings[1])+2+tapsToFlag*column {
		headings = [tapRows]string{"tap", "updates", "moves"}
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
	switch tap.Acts {
	case 0:
		return t.failed, []string{" lost ", "lost", "0"}
	case 1:
		return t.label, []string{"1 move", "1"}
	}
	return t.failed, []string{padded(words.Count(tap.Acts, "move")), strconv.Itoa(tap.Acts), "+"}
}
