package view

import (
	"math"

	"github.com/isotick/isotick/internal/world"
)

// drawPath draws a thin line.
func (s *stage) drawPath(path []world.Point, with style) {
	for i := 1; i < len(path); i++ {
		s.pen.line(s.ground.place(path[i-1]), s.ground.place(path[i]), with)
	}
}

// drawRoute has a mark in every other column, so that the marks do not run together as a word.
func (s *stage) drawRoute(path []world.Point, glyph rune, with style) {
	var last spot
	for _, p := range path {
		if at := s.ground.place(p); math.Abs(at.x-last.x) >= 2 || int(at.y) != int(last.y) {
			s.pen.mark(at, glyph, with)
			last = at
		}
	}
}

// drawBand draws a path as a solid line with arrows along it. A style with no background gives arrows alone.
func (s *stage) drawBand(path []world.Point, with style, draw func(spot, rune, style)) {
	const arrowGap = 3 // in cells
	cells := 0
	var last [2]int
	var to spot
	for i, p := range path {
		from := to
		to = s.ground.place(p)
		if i == 0 {
			continue
		}
		parts := math.Ceil(2 * max(math.Abs(to.x-from.x), 2*math.Abs(to.y-from.y)))
		for part := range int(parts) {
			at := from.toward(to, float64(part)/parts)
			x, y := at.cell()
			if last == [2]int{x, y} && !s.theme.blocks {
				continue
			}
			last = [2]int{x, y}
			cells++
			glyph := ' '
			if cells%arrowGap == 0 || with.Bg == 0 {
				glyph = arrowOf(from, to)
			}
			draw(at, glyph, with)
		}
	}
}

func arrowOf(from, to spot) rune {
	across, down := to.x-from.x, to.y-from.y
	switch {
	case math.Abs(across) < -down:
		return '^'
	case math.Abs(across) < down:
		return 'v'
	case across < 0:
		return '<'
	}
	return '>'
}
