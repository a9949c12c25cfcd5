package view

import (
	"cmp"
	"slices"
)

// A way is a direction in which a label can stand from what it names.
type way struct {
	dx, dy      int
	head, shaft rune
}

var anyWay = []way{{1, 0, '<', '-'}, {-1, 0, '>', '-'}, {0, -1, 'v', '|'}, {0, 1, '^', '|'}}

// label points at a place with one of some texts. It likes to be near, to have the first
// text, and to stand off the floor, where nothing that moves will pass.
func (p *pen) label(at spot, ways []way, with style, texts ...string) {
	const farthest, shorterText, onFloor = 70, 24, 18 // in columns
	for cost := range farthest {
		for i, text := range texts {
			gap := cost - i*shorterText
			for _, w := range ways {
				if p.point(at, w, gap, free, text, with) || p.point(at, w, gap-onFloor, floor, text, with) {
					return
				}
			}
		}
	}
}

// point writes a label some columns away, if it has room. Its pointer passes behind other marks.
func (p *pen) point(at spot, w way, gap int, ground use, text string, with style) bool {
	x, y := at.cell()
	text = padded(text)
	first, cells := 2, gap // clear of a mark that is three wide
	starts := []int{x + gap}
	switch {
	case gap < 4:
		return false
	case w.dx < 0:
		starts = []int{x - gap - len(text) + 1}
	case w.dx == 0:
		first, cells = 1, gap/3+1 // a row is as tall as three columns
		starts = []int{x - len(text)/2, x, x - len(text) + 1}
	}
	written := func(start int) bool { return p.write(start, y+w.dy*cells, ground, text, with) }
	if min(p.useAt(x+first*w.dx, y+first*w.dy), p.useAt(x+(first+1)*w.dx, y+(first+1)*w.dy)) >= marked || !slices.ContainsFunc(starts, written) {
		return false
	}
	glyph := w.head
	for i := first; i < cells; i++ {
		cell := box{x + i*w.dx, y + i*w.dy, 1, 1}
		if p.isClear(cell, floor) {
			p.put(cell.x, cell.y, glyph, style{})
			p.reserve(cell, marked)
			glyph = w.shaft
		}
	}
	return true
}

// isClear reports whether no cell of a box has more than a use.
func (p *pen) isClear(b box, most use) bool {
	for y := b.y; y < b.bottom(); y++ {
		for x := b.x; x < b.right(); x++ {
			if p.useAt(x, y) > most {
				return false
			}
		}
	}
	return true
}

// write draws ASCII text, if none of its cells has more than a use.
func (p *pen) write(x, y int, most use, text string, with style) bool {
	b := box{x, y, len(text), 1}
	if !p.isClear(b, most) {
		return false
	}
	for i, glyph := range text {
		p.put(x+i, y, glyph, with)
	}
	p.reserve(b, written)
	return true
}

// onPane gives a style the solid ground that a label needs.
func onPane(t *theme, with style) style {
	with.Bg = cmp.Or(with.Bg, t.pane.Bg)
	with.Fg = cmp.Or(with.Fg, t.pane.Fg)
	return with
}
