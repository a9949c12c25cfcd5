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
	m, t := s.of.Map.Relief(), s.theme
	if m.Lowest == m.Highest {
		return
	}
	const low, high = " low ", " high "
	each := 1 // columns for a height
	if m.Highest-m.Lowest < 3 {
		each = 3
	}
	legend := box{width: len(low) + (m.Highest-m.Lowest+1)*each + len(high), height: 1}
	legend.x = s.area.right() - legend.width - 1
	legend.y = s.area.bottom() - 1
	x := c.Text(legend.x, legend.y, low, t.dim)
	for height := m.Lowest; height <= m.Highest; height++ {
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
	width, height := s.camera.Size()
	large := width > 1.5*float64(s.area.width) || height > 1.5*float64(s.area.height)
	relief := s.of.Map.Relief()
	return large && relief.Lowest < relief.Highest && s.area.height >= 10
}

func (s *stage) drawOverview(c *canvas.Canvas, legend box) {
	m, t := s.of.Map.Relief(), s.theme
	rows := s.area.height / 2
	tilesPerRow := float64(max(m.Width, m.Length)) / float64(rows)
	view := box{width: int(math.Ceil(2 * float64(m.Width) / tilesPerRow)), height: int(math.Ceil(float64(m.Length) / tilesPerRow))}
	view.x = legend.right() - view.width - 1
	view.y = legend.y - view.height

	frame := box{min(view.x-1, legend.x), view.y - 1, max(view.width+2, legend.width), view.height + 1}
	fill(c, frame, style{})
	c.Text(frame.x+1, frame.y, "the whole map", t.dim)
	s.reserve(frame, written)
	for y := range view.height {
		for x := range view.width {
			tile := s.of.Map.At(x*m.Width/view.width, y*m.Length/view.height)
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
		x = view.x + at.X*view.width/m.Width - word/2
		return max(frame.x, min(x, frame.right()-word)), view.y + at.Y*view.height/m.Length
	}
	topX, topY := pin(m.Peak)
	x, y := pin(s.cursor)
	if y != topY || x <= topX-word || x >= topX+word {
		c.Text(topX, topY, "top", over(t.heights[m.Highest], t.label))
	}
	c.Text(x, y, "you", t.keyChip)
}
