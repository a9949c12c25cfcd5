package world

import (
	"strings"

	"github.com/isotick/isotick/mapgrid"
)

// A Stage is where an experiment runs. It never changes.
type Stage struct {
	Map *mapgrid.Map
	// Solids stand on the map, from the back to the front.
	Solids []Solid
	// Own is set for an experiment's own stage, and clear for a user's map.
	Own bool
	// Middle is the middle of the top of the tile that the cursor starts on.
	Middle Point
	// Goal is where the body should stop, if the experiment has such a place.
	Goal Point

	// tile is the way from one tile to the next along x. It lets a stage have a few large
	// tiles, and turn its best side to the viewer.
	tile Point
	// hashed is what the cursor's start counts as in a Hash, which users compare between releases.
	hashed Point
}

// A Solid is an upright box, or the round peg that fits in that box.
type Solid struct{ Min, Max Point }

// covers reports whether p is over, under or in the solid's box.
func (s *Solid) covers(p Point) bool {
	return p.X >= s.Min.X && p.X <= s.Max.X && p.Y >= s.Min.Y && p.Y <= s.Max.Y
}

// Inside reports whether a place is in one of the solids, and not just on its surface.
func (s *Stage) Inside(p Point) bool {
	const skin = 0.05
	for _, solid := range s.Solids {
		core := Solid{solid.Min.plus(Point{skin, skin, 0}), solid.Max.minus(Point{skin, skin, skin})}
		if core.covers(p) && p.Z < core.Max.Z {
			return true
		}
	}
	return false
}

// newStage gives a stage the map with these rows, which must be one that reads.
func newStage(rows string, stage Stage) *Stage {
	m, _, err := mapgrid.Read("stage", strings.NewReader(rows))
	if err != nil {
		panic(err)
	}
	stage.Map = m
	stage.Own = true
	return &stage
}

// Point returns the middle of the top of a tile.
func (s *Stage) Point(tile mapgrid.Pos) Point {
	start := s.Map.Start()
	alongY := Point{X: -s.tile.Y, Y: s.tile.X}
	p := s.Middle.plus(s.tile.times(float64(tile.X - start.X)))
	p = p.plus(alongY.times(float64(tile.Y - start.Y)))
	p.Z = float64(tile.Z - start.Z)
	return p
}

// Tiles undoes Point: it says where on the map a place is, in tiles and levels.
func (s *Stage) Tiles(p Point) (x, y, height float64) {
	start := s.Map.Start()
	alongY := Point{X: -s.tile.Y, Y: s.tile.X}
	p = p.minus(s.Middle)
	area := s.tile.dot(s.tile)
	return float64(start.X) + p.dot(s.tile)/area, float64(start.Y) + p.dot(alongY)/area, float64(start.Z) + p.Z
}
