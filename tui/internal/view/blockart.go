package view

import (
	"math"

	"github.com/isotick/isotick/tui/internal/canvas"
)

// Blocks rise by eighths of a cell, from this one on.
const lowestBlock = '▁'

// blockCell draws the lower face as a block of the edge's height on the upper one.
func (g *ground) blockCell(in *samples) canvas.Cell {
	i := in.edge(func(a, b face) bool { return g.colorOf(a) != g.colorOf(b) })
	return twoColors(g.colorOf(in[0]), g.colorOf(in[quarters]), 7-2*i)
}

// colorOf gives every other tile of the lowest land a second colour. On hills that would
// muddle the heights.
func (g *ground) colorOf(f face) canvas.Color {
	if f.side == top && f.tile == 0 && g.Gridded() && (f.x+f.y)&1 == 1 {
		return g.theme.checker.Bg
	}
	return g.fillOf(f).Bg
}

// twoColors returns a cell whose lowest eighths have one colour, and the rest another.
func twoColors(above, below canvas.Color, eighths int) canvas.Cell {
	if above == below {
		return paint(above)
	}
	return glyph(lowestBlock+rune(eighths-1), style{Fg: below, Bg: above})
}

// halves returns the main colour of the upper and of the lower half of a cell.
func halves(cell canvas.Cell) (above, below canvas.Color) {
	eighths := cell.Glyph - lowestBlock + 1
	if eighths < 1 || eighths > 7 {
		return cell.Bg, cell.Bg
	}
	above, below = cell.Bg, cell.Fg
	switch eighths {
	case 1:
		return above, above
	case 7:
		return below, below
	}
	return above, below
}

// pixel colours the half of a cell that holds a place. That is about a square.
func (p *pen) pixel(at spot, color canvas.Color) {
	x, y := at.cell()
	if p.useAt(x, y) == written || isLetter(p.canvas.At(x, y).Glyph) {
		return
	}
	above, below := halves(p.canvas.At(x, y))
	if at.y-float64(y) < 0.5 {
		above = color
	} else {
		below = color
	}
	p.canvas.Row(y)[x] = twoColors(above, below, 4)
}

// isLetter picks out the labels that move, which the pen keeps no record of.
func isLetter(glyph rune) bool { return glyph >= 'a' && glyph <= 'z' }

// stamp draws a sprite's pixels around a place.
func (p *pen) stamp(at spot, pixels []pixel) {
	x, y := math.Round(at.x)+0.5, math.Round(2*at.y)+0.5
	for _, dot := range pixels {
		p.pixel(spot{x + float64(dot.x), (y + float64(dot.y)) / 2}, dot.color)
	}
}

// disc colours the pixels within a radius of a place.
func (p *pen) disc(at spot, radius float64, color canvas.Color) {
	at = spot{math.Round(at.x), math.Round(2*at.y) / 2} // so that it keeps its shape
	reach := math.Ceil(radius)
	for y := 0.5 - reach; y < reach; y++ {
		for x := 0.5 - reach; x < reach; x++ {
			if math.Hypot(x, y) <= radius {
				p.pixel(spot{at.x + x, at.y + y/2}, color)
			}
		}
	}
}
