package view

import (
	"cmp"
	"math"

	"github.com/isotick/isotick/tui/internal/canvas"
)

// spot is a place on the screen, in columns and rows. Whole numbers are the top left
// corners of cells.
type spot struct{ x, y float64 }

func (s spot) cell() (x, y int) { return int(math.Floor(s.x)), int(math.Floor(s.y)) }

func (s spot) toward(t spot, share float64) spot {
	return spot{s.x + (t.x-s.x)*share, s.y + (t.y-s.y)*share}
}

// edgeGlyph returns the one that a shallow line through the spot has.
func (s spot) edgeGlyph() rune { return rune(edgeGlyphs[int((s.y-math.Floor(s.y))*quarters)%quarters]) }

// put draws a glyph on the stage, on whatever colour is there.
func (s *stage) put(c *canvas.Canvas, x, y int, glyph rune, with style) {
	if s.useAt(x, y) != written {
		c.Set(x, y, glyph, over(c.At(x, y), with))
	}
}

// putText draws ASCII with its middle at a place, and returns where that is.
func (s *stage) putText(c *canvas.Canvas, at spot, text string, with style) box {
	x, y := spot{at.x + 0.5 - float64(len(text))/2, at.y}.cell()
	for i, glyph := range text {
		s.put(c, x+i, y, glyph, with)
	}
	return box{x, y, len(text), 1}
}

// dot draws a glyph or, in blocks, a pixel.
func (s *stage) dot(c *canvas.Canvas, at spot, glyph rune, with style) {
	if s.theme.blocks {
		s.pixel(c, at, cmp.Or(with.Bg, with.Fg))
		return
	}
	x, y := at.cell()
	s.put(c, x, y, glyph, with)
}

// mark draws a dot of the backdrop, which labels then keep off.
func (s *stage) mark(c *canvas.Canvas, at spot, glyph rune, with style) {
	s.dot(c, at, glyph, with)
	x, y := at.cell()
	s.reserve(box{x, y, 1, 1}, marked)
}

// line marks the way between two places, one glyph thick. A shallow line has a glyph where
// it passes the middle of each column, and a steep one of each row.
func (s *stage) line(c *canvas.Canvas, from, to spot, with style) {
	across, down := to.x-from.x, to.y-from.y
	shallow := math.Abs(across) >= 2*math.Abs(down)
	first, last, stride := from.x, to.x, 1.0
	if !shallow {
		first, last = from.y, to.y
	}
	if s.theme.blocks && !shallow {
		stride = 0.5
	}
	for n := math.Round(min(first, last)/stride) + 0.5; n*stride < max(first, last); n++ {
		at := from.toward(to, (n*stride-first)/(last-first))
		glyph := '/'
		switch {
		case shallow:
			glyph = at.edgeGlyph()
		case math.Abs(down) > 2*math.Abs(across):
			glyph = '|'
		case across*down > 0:
			glyph = '\\'
		}
		s.mark(c, at, glyph, with)
	}
}
