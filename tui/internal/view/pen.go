package view

import (
	"cmp"
	"math"

	"github.com/isotick/isotick/internal/words"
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

// use says what a cell of a stage has in it. Labels go where it is free, or else on
// the floor, and nothing goes over what is written.
type use uint8

const (
	free use = iota
	floor
	marked
	written
)

// A pen draws inside a stage's area, and knows the use of each cell there.
type pen struct {
	canvas *canvas.Canvas
	theme  *theme
	area   box
	uses   []use
}

func (p *pen) useAt(x, y int) use {
	if !p.area.holds(x, y) {
		return written
	}
	return p.uses[(y-p.area.y)*p.area.width+x-p.area.x]
}

func (p *pen) reserve(b box, as use) {
	for y := b.y; y < b.bottom(); y++ {
		for x := b.x; x < b.right(); x++ {
			if p.useAt(x, y) < as {
				p.uses[(y-p.area.y)*p.area.width+x-p.area.x] = as
			}
		}
	}
}

// clear takes the floor away.
func (p *pen) clear() {
	for y := p.area.y; y < p.area.bottom(); y++ {
		for x := p.area.x; x < p.area.right(); x++ {
			if p.useAt(x, y) == floor {
				p.canvas.Row(y)[x] = p.theme.sky
				p.uses[(y-p.area.y)*p.area.width+x-p.area.x] = free
			}
		}
	}
}

// writeOver writes on a patch of sky, which the rest of the stage then keeps off.
func (p *pen) writeOver(x, y int, text string, with style) {
	if text != "" {
		fill(p.canvas, box{x - 1, y, words.Width(text) + 2, 1}, p.theme.sky.Style)
		p.writeChip(x, y, text, over(p.theme.sky, with))
	}
}

// writeChip is writeOver for text that brings its own background and margins.
func (p *pen) writeChip(x, y int, text string, with style) {
	b := box{x, y, words.Width(text), 1}
	p.canvas.Text(x, y, text, with)
	p.reserve(b.inset(-2, 0), marked)
	p.reserve(b, written)
}

// put draws a glyph on the stage, on whatever colour is there.
func (p *pen) put(x, y int, glyph rune, with style) {
	if p.useAt(x, y) != written {
		p.canvas.Set(x, y, glyph, over(p.canvas.At(x, y), with))
	}
}

// putText draws ASCII with its middle at a place, and returns where that is.
func (p *pen) putText(at spot, text string, with style) box {
	x, y := spot{at.x + 0.5 - float64(len(text))/2, at.y}.cell()
	for i, glyph := range text {
		p.put(x+i, y, glyph, with)
	}
	return box{x, y, len(text), 1}
}

// dot draws a glyph or, in blocks, a pixel.
func (p *pen) dot(at spot, glyph rune, with style) {
	if p.theme.blocks {
		p.pixel(at, cmp.Or(with.Bg, with.Fg))
		return
	}
	x, y := at.cell()
	p.put(x, y, glyph, with)
}

// mark draws a dot of the backdrop, which labels then keep off.
func (p *pen) mark(at spot, glyph rune, with style) {
	p.dot(at, glyph, with)
	x, y := at.cell()
	p.reserve(box{x, y, 1, 1}, marked)
}

// line marks the way between two places, one glyph thick. A shallow line has a glyph where
// it passes the middle of each column, and a steep one of each row.
func (p *pen) line(from, to spot, with style) {
	across, down := to.x-from.x, to.y-from.y
	shallow := math.Abs(across) >= 2*math.Abs(down)
	first, last, stride := from.x, to.x, 1.0
	if !shallow {
		first, last = from.y, to.y
	}
	if p.theme.blocks && !shallow {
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
		p.mark(at, glyph, with)
	}
}
