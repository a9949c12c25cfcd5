package view

import (
	"math"

	"github.com/isotick/isotick/engine/world"
)

// centreOf returns the middle of a solid.
func centreOf(solid *world.Solid) world.Point {
	return world.Point{
		X: (solid.Min.X + solid.Max.X) / 2,
		Y: (solid.Min.Y + solid.Max.Y) / 2,
		Z: (solid.Min.Z + solid.Max.Z) / 2,
	}
}

func isBehind(p world.Point, solid *world.Solid) bool {
	if solid.Round {
		centre := centreOf(solid)
		return p.X+p.Y < centre.X+centre.Y
	}
	return p.Z < solid.Max.Z && (p.X < solid.Min.X || p.Y < solid.Min.Y)
}

// isInSolid reports whether p is well inside one of the stage's solids.
func (s *stage) isInSolid(p world.Point) bool {
	const skin = 0.05 // a body at rest lies on the surface
	for i := range s.of.Solids {
		solid := &s.of.Solids[i]
		centre := centreOf(solid)
		x, y := math.Abs(p.X-centre.X), math.Abs(p.Y-centre.Y)
		halfX, halfY := solid.Max.X-centre.X-skin, solid.Max.Y-centre.Y-skin

		inBox := x < halfX && y < halfY && p.Z < solid.Max.Z-skin
		if inBox && (!solid.Round || math.Hypot(x, y) < halfX) {
			return true
		}
	}
	return false
}
