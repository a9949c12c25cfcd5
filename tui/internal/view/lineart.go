package view

import "github.com/isotick/isotick/tui/internal/canvas"

// edgeGlyphs has a glyph for an edge in each quarter of a cell, from the top down.
const edgeGlyphs = `'-._`

// lineCell draws a cell in ASCII: the floor as lines, and the rest as colour.
func (s *stage) lineCell(samples *[quarters + 1]face, x, y int) canvas.Cell {
	t := s.theme
	f := samples[quarters/2]
	board := s.of.Own && s.how.slab > 0
	for _, sample := range samples[:] {
		// A board fills each cell that it touches, so that its outline lies on its colour.
		if board && sample.material == land && (sample.side == top || f.material == sky) {
			f = sample
		}
	}
	cell := s.fillOf(f)
	switch {
	case f.material == water && (x+3*y)%7 != 0:
		cell.Glyph = ' ' // between ripples
	case f.material == solid && s.how.solid == brick:
		cell.Glyph = rune("_|__"[(x+2*y)%4])
	case f.material == land && f.side == top:
		cell.Glyph = ' ' // a height's digit is for the overview
	}
	if f.material >= water || f.side != top {
		return cell
	}
	i := edgeIn(samples, s.linedBetween)
	if i < 0 {
		return cell
	}
	above, below := samples[i], samples[i+1]
	cell.Glyph = rune(edgeGlyphs[i])
	switch {
	case s.isFilled(f) || board:
	case s.hasFailure && !s.how.tapped || s.how.tied: // which are lines too
		cell.Fg = t.quietGrid.Fg
		cell.Attr = t.quietGrid.Attr
	case above.material == sky || below.material == sky:
		cell.Style = t.rim
	default:
		cell.Style = t.grid
	}
	return cell
}

// linedBetween reports whether a line parts two faces.
func (s *stage) linedBetween(a, b face) bool {
	switch {
	case a == b || a.material >= water || b.material >= water:
		return false
	case a.material == sky || b.material == sky || a.height != b.height || a.side != b.side:
		return true
	}
	return s.Gridded() && (a.x != b.x || a.y != b.y)
}
