package view

import (
	"math"
	"strings"

	"github.com/isotick/isotick/internal/world"
	"github.com/isotick/isotick/tui/internal/canvas"
)

// sliceCovers cuts a solid down to one row of depth, in front of the body's flight.
func (s *stage) sliceCovers(b *world.Solid, at spot) bool {
	x, y := s.Unproject(at.x, s.Row)
	return at.y >= s.Row && at.y < s.Row+1 && covers(b, s.point(x, y), 0)
}

func centreOf(b *world.Solid) world.Point {
	return world.Point{X: (b.Min.X + b.Max.X) / 2, Y: (b.Min.Y + b.Max.Y) / 2, Z: (b.Min.Z + b.Max.Z) / 2}
}

// covers reports whether p is over, under or in a solid, by more than a margin.
func covers(b *world.Solid, p world.Point, margin float64) bool {
	centre := centreOf(b)
	x, y := math.Abs(p.X-centre.X), math.Abs(p.Y-centre.Y)
	halfX, halfY := b.Max.X-centre.X-margin, b.Max.Y-centre.Y-margin
	return x < halfX && y < halfY && (!b.Round || x*x+y*y < halfX*halfX)
}

func (s *stage) isInSolid(p world.Point) bool {
	const skin = 0.05 // a body at rest lies on the surface
	for i := range s.of.Solids {
		if b := &s.of.Solids[i]; covers(b, p, skin) && p.Z < b.Max.Z-skin {
			return true
		}
	}
	return false
}

// drawPegs gives each the same rounded shape, wherever in a cell it stands.
func (s *stage) drawPegs(c *canvas.Canvas) {
	for i := range s.of.Solids {
		b := &s.of.Solids[i]
		middle := s.place(centreOf(b))
		radius := math.Sqrt2 * (b.Max.X - b.Min.X) / 2 / s.alongX.X // in half tiles
		rows := max(1, math.Round(2*radius*s.Down))
		for row := range int(rows) {
			out := (2*float64(row)+1)/rows - 1
			inside := strings.Repeat(" ", max(0, int(2*radius*s.Across*math.Sqrt(1-out*out))-2))
			ends := "()"
			switch {
			case out < -0.3:
				ends = `/\`
			case out > 0.3:
				ends = `\/`
			}
			at := spot{middle.x, middle.y + out*rows/2}
			s.reserve(s.putText(c, at, ends[:1]+inside+ends[1:], s.theme.pegRim), marked)
			s.putText(c, at, inside, s.theme.solids[peg][top].Style)
		}
	}
}
