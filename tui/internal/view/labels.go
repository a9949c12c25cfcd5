package view

import (
	"github.com/isotick/isotick/tui/internal/canvas"
)

// roomForLabels is the width of a stage that has room for the lesser ones.
const roomForLabels = 36

// label points at a place with the first of some texts that there is room for.
func (s *stage) label(c *canvas.Canvas, at spot, with style, texts ...string) {
	x, y := at.cell()
	for _, text := range texts {
		if s.labelBeside(c, x, y, text, with) || s.labelOverOrUnder(c, x, y, text, with) {
			return
		}
	}
}

func (s *stage) labelBeside(c *canvas.Canvas, x, y int, text string, with style) bool {
	const widestGap = 5
	for gap := 2; gap <= widestGap; gap++ {
		right, left := "<- "+text, text+" ->"
		if s.write(c, x+gap, y, right, with) || s.write(c, x-gap-len(left)+1, y, left, with) {
			return true
		}
	}
	return false
}

func (s *stage) labelOverOrUnder(c *canvas.Canvas, x, y int, text string, with style) bool {
	const longestArrow = 6
	pointer := with
	if with == s.theme.cause {
		pointer = s.theme.label // or it would be taken for a part of the update
	}
	for rows := 2; rows <= longestArrow; rows++ {
		for _, way := range [...]struct {
			dy  int
			tip rune
		}{{-1, 'v'}, {1, '^'}} {
			if !s.writeNear(c, x, y+way.dy*rows, text, with) {
				continue
			}
			for row, glyph := 1, way.tip; row < rows; row++ {
				if s.useAt(x, y+way.dy*row) == free {
					s.put(c, x, y+way.dy*row, glyph, pointer)
					glyph = '|'
				}
			}
			s.reserve(box{x, min(y, y+way.dy*rows), 1, rows}, marked)
			return true
		}
	}
	return false
}

// writeNear writes text across column x: centred on it, or else starting or ending there.
func (s *stage) writeNear(c *canvas.Canvas, x, y int, text string, with style) bool {
	room := s.area.inset(min(1, (s.area.width-len(text))/2), 0) // for the space at each end
	for _, start := range [...]int{x - len(text)/2, x, x - len(text) + 1} {
		if s.write(c, max(room.x, min(start, room.right()-len(text))), y, text, with) {
			return true
		}
	}
	return false
}

// write draws ASCII text, with a space on each side, if all of its cells are free.
func (s *stage) write(c *canvas.Canvas, x, y int, text string, with style) bool {
	margin := 1
	if with == s.theme.cause {
		margin = 2 // or its chip would join the update's
	}
	for i := -margin; i < len(text)+margin; i++ {
		inText := i >= 0 && i < len(text)
		if used := s.useAt(x+i, y); used == marked || inText && used != free {
			return false
		}
	}
	for i, glyph := range " " + text + " " {
		if s.useAt(x+i-1, y) == free {
			s.put(c, x+i-1, y, glyph, with)
		}
	}
	s.reserve(box{x, y, len(text), 1}, labelled)
	return true
}

// name writes what a thing is with its middle at a place, if there is room.
func (s *stage) name(c *canvas.Canvas, at spot, text string, with style) {
	x, y := at.cell()
	s.write(c, x-len(text)/2, y, text, with)
}
