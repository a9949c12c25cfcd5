package view

import (
	"fmt"

	"github.com/isotick/isotick/mapgrid"
	"github.com/isotick/isotick/tui/internal/canvas"
)

// drawOverview draws all of a map that scrolls from above, as its file has it, and the
// colours of its heights.
func drawOverview(c *canvas.Canvas, area box, m *mapgrid.Map, cursor mapgrid.Pos, t *theme) {
	r := m.Relief()
	fill(c, area, t.pane)
	area = area.inset(1, 0)
	size := fmt.Sprintf("%dx%d tiles", r.Width, r.Length)
	write(c, area.x, area.cutTop(1).y, firstThatFits(area.width, "All "+size+", from above", size), style{Attr: bold})

	legend := area.cutBottom(1)
	x := write(c, legend.x, legend.y, "height ", t.dim)
	for height := r.Lowest; height <= r.Highest; height++ {
		digit := string('0' + rune(height))
		if r.Highest-r.Lowest < 6 {
			digit = padded(digit)
		}
		x = c.Text(x, legend.y, digit, over(t.heights[height], style{}))
	}

	// A tile is three columns by one row, unless the map must shrink to fit.
	width, height := min(3*r.Width, area.width), min(r.Length, area.height)
	left, top := area.x+(area.width-width)/2, area.y+(area.height-height)/2
	for y := range height {
		for x := range width {
			switch tile := m.At(x*r.Width/width, y*r.Length/height); {
			case tile == mapgrid.Hole:
			case tile == mapgrid.Water:
				c.Row(top + y)[left+x] = t.water
			case width == 3*r.Width:
				c.Row(top + y)[left+x] = glyph([...]rune{' ', '0' + rune(tile), ' '}[x%3], t.heights[tile].Style)
			default:
				c.Row(top + y)[left+x] = t.heights[tile]
			}
		}
	}
	c.Text(min(left+cursor.X*width/r.Width, area.right()-len("you")), top+cursor.Y*height/r.Length, "you", t.cursor)
}
