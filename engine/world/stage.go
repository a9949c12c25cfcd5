package world

import (
	"strings"

	"github.com/isotick/isotick/mapgrid"
)

// A Stage is where an experiment runs. It never changes.
type Stage struct {
	Map *mapgrid.Map
	// Origin is the tile whose top is at the zero Point.
	Origin mapgrid.Pos
	// Solids stand on the map, from the back to the front.
	Solids []Solid
	// Own is set for an experiment's own stage, and clear for a user's map.
	Own bool

	start mapgrid.Pos // the cursor's
}

// A Solid is an upright box, or the round peg that fits in that box.
type Solid struct {
	Min, Max Point
	Round    bool
}

// covers reports whether p is over, under or in the solid's box.
func (s *Solid) covers(p Point) bool {
	return p.X >= s.Min.X && p.X <= s.Max.X && p.Y >= s.Min.Y && p.Y <= s.Max.Y
}

// newStage takes the rows of a map, which must be one that reads.
func newStage(rows string, origin, start mapgrid.Pos, solids ...Solid) *Stage {
	m, err := mapgrid.Read("stage", strings.NewReader(rows))
	if err != nil {
		panic(err)
	}
	return &Stage{Map: m, Origin: origin, Solids: solids, Own: true, start: start}
}

// Point returns the middle of the top of a tile.
func (s *Stage) Point(tile mapgrid.Pos) Point {
	return Point{float64(tile.X - s.Origin.X), float64(tile.Y - s.Origin.Y), float64(tile.Z - s.Origin.Z)}
}

// move is the map's Move, but does not walk into a solid.
func (s *Stage) move(from mapgrid.Pos, d Move) mapgrid.Pos {
	to := s.Map.Move(from, d)
	for i := range s.Solids {
		if s.Solids[i].covers(s.Point(to)) {
			return from
		}
	}
	return to
}
