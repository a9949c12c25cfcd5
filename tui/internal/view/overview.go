package view

import (
	"fmt"
	"image"
	"math"

	"github.com/isotick/isotick/mapgrid"
	"github.com/isotick/isotick/tui/internal/canvas"
)

// drawOverview draws all of a map that scrolls, small, over the colours of its heights.
func drawOverview(c *canvas.Canvas, area box, m *mapgrid.Map, cursor mapgrid.Pos, t *theme) {
	r := m.Relief()
	fill(c, area, t.pane)
	area = area.inset(1, 0)
	write(c, area.x, area.cutTop(1).y, fmt.Sprintf("All %dx%d tiles", r.Width, r.Length), style{Attr: bold})

	legend := area.cutBottom(1)
	x := write(c, legend.x, legend.y, "height ", t.dim)
	for height := r.Lowest; height <= r.Highest; height++ {
		digit := string('0' + rune(height))
		if r.Highest-r.Lowest < 6 {
			digit = padded(digit)
		}
		x = c.Text(x, legend.y, digit, over(t.heights[height], style{}))
	}

	camera := mapgrid.WholeCamera(m, area.width, area.height)
	width, height := camera.Size()
	camera.Across *= float64(area.width) / width
	camera.Down *= float64(area.height) / height
	camera.Up, camera.Base = 0, 0
	camera.Follow(cursor, image.Rect(area.x, area.y, area.right(), area.bottom()))
	for y := area.y; y < area.bottom(); y++ {
		for x := area.x; x < area.right(); x++ {
			tileX, tileY := camera.Unproject(float64(x)+0.5, float64(y)+0.5)
			switch tile := m.At(int(math.Round(tileX)), int(math.Round(tileY))); tile {
			case mapgrid.Hole:
			case mapgrid.Water:
				c.Row(y)[x] = t.water
			default:
				c.Row(y)[x] = t.heights[tile]
			}
		}
	}
	column, row := camera.Project(float64(cursor.X), float64(cursor.Y), 0)
	c.Text(int(column)-1, int(row), "you", t.cause)
}
