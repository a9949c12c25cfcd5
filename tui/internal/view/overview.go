package view

import (
	"math"

	"github.com/isotick/isotick/mapgrid"
	"github.com/isotick/isotick/tui/internal/canvas"
)

// legendWidth is the most that the legend of heights takes, with its margin.
const legendWidth = len(" low 0123456789 high ") + 1

// drawHeights draws the colours of a map's heights and, if it scrolls, all of it as
// seen from above.
func (s *stage) drawHeights(c *canvas.Canvas) {
	m, t := s.survey, s.theme
	if m.lowest == m.highest {
		return
	}
	const low, high = " low ", " high "
	each := 1 // columns for a height
	if m.highest-m.lowest < 3 {
		each = 3
	}
	legend := box{width: len(low) + (m.highest-m.lowest+1)*each + len(high), height: 1}
	legend.x = s.area.right() - legend.width - 1
	legend.y = s.area.bottom() - 1
	x := c.Text(legend.x, legend.y, low, t.dim)
	for height := m.lowest; height <= m.highest; height++ {
		with := over(t.heights[height], style{})
		c.Fill(x, legend.y, each, ' ', with)
		c.Set(x+each/2, legend.y, rune('0'+height), with)
		x += each
	}
	c.Text(x, legend.y, high, t.dim)
	s.reserve(legend, written)

	if s.needsOverview() {
		s.drawOverview(c, legend)
	}
}

func (s *stage) needsOverview() bool {
	first, last := s.survey.corners(&s.projection)
	large := last.x-first.x > 1.5*float64(s.area.width) || last.y-first.y > 1.5*float64(s.area.height)
	return large && s.survey.lowest < s.survey.highest && s.area.height >= 10
}

func (s *stage) drawOverview(c *canvas.Canvas, legend box) {
	m, t := s.survey, s.theme
	rows := s.area.height / 2
	tilesPerRow := float64(max(m.width, m.length)) / float64(rows)
	view := box{width: int(math.Ceil(2 * float64(m.width) / tilesPerRow)), height: int(math.Ceil(float64(m.length) / tilesPerRow))}
	view.x = legend.right() - view.width - 1
	view.y = legend.y - view.height

	frame := box{min(view.x-1, legend.x), view.y - 1, max(view.width+2, legend.width), view.height + 1}
	fill(c, frame, style{})
	c.Text(frame.x+1, frame.y, "the whole map", t.dim)
	s.reserve(frame, written)
	for y := range view.height {
		for x := range view.width {
			tile := m.of.Map.At(x*m.width/view.width, y*m.length/view.height)
			cell := canvas.Blank
			switch {
			case tile == mapgrid.Water:
				cell = t.water
			case tile != mapgrid.Hole:
				cell = t.heights[tile]
			}
			c.Set(view.x+x, view.y+y, cell.Glyph, cell.Style)
		}
	}
	const word = 3 // columns
	pin := func(at mapgrid.Pos) (x, y int) {
		x = view.x + at.X*view.width/m.width - word/2
		return max(frame.x, min(x, frame.right()-word)), view.y + at.Y*view.height/m.length
	}
	topX, topY := pin(m.peak)
	x, y := pin(s.cursor)
	if y != topY || x <= topX-word || x >= topX+word {
		c.Text(topX, topY, "top", over(t.heights[m.highest], t.label))
	}
	c.Text(x, y, "you", t.keyChip)
}
