package view

import (
	"math"

	"github.com/isotick/isotick/tui/internal/canvas"
)

// mark draws a dot of the backdrop, which labels then keep off.
func (s *stage) mark(c *canvas.Canvas, at spot, glyph rune, with style) {
	s.dot(c, at, glyph, with)
	x, y := at.cell()
	s.reserve(box{x, y, 1, 1}, marked)
}

// line marks the way between two places, in a glyph that leans as it does.
func (s *stage) line(c *canvas.Canvas, from, to spot, with style) {
	across, down := to.x-from.x, to.y-from.y
	glyph := '/'
	switch {
	case math.Abs(across) > 3*math.Abs(down):
		glyph = '-'
	case math.Abs(down) > 2*math.Abs(across):
		glyph = '|'
	case across*down > 0:
		glyph = '\\'
	}
	dots := math.Ceil(from.cellsTo(to))
	if s.theme.blocks {
		dots *= 2
	}
	for i := 1.0; i <= dots; i++ {
		s.mark(c, from.toward(to, i/dots), glyph, with)
	}
}

// arrow is a line with a head.
func (s *stage) arrow(c *canvas.Canvas, from, to spot, with style) {
	s.line(c, from, to, with)
	across, down := to.x-from.x, to.y-from.y
	head := '^'
	switch {
	case across > math.Abs(down):
		head = '>'
	case -across > math.Abs(down):
		head = '<'
	case down > 0:
		head = 'v'
	}
	s.mark(c, to, head, with)
}
