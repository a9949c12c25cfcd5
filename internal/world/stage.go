package world

import (
	"cmp"
	"strings"

	"github.com/isotick/isotick/mapgrid"
)

// A Stage is where an experiment runs. It never changes.
type Stage struct {
	Map *mapgrid.Map
	// Origin is the tile whose top has the zero Point on it.
	Origin mapgrid.Pos
	// Solids stand on the map, from the back to the front.
	Solids []Solid
	// Own is set for an experiment's own stage, and clear for a user's map.
	Own bool
	// Goal is where the body should stop, if the experiment has such a place.
	Goal *Point

	start mapgrid.Pos // the cursor's
	// tile is the way from one tile to the next along x, if that is not one unit of X.
	// It lets a stage have a few large tiles, and turn its best side to the viewer.
	tile Point
	// zero is how many tiles along x and y the zero Point is from the Origin's middle.
	zero float64
	// hashShift is added to the cursor's x and y in a Hash, which users compare between releases.
	hashShift int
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
	m, _, err := mapgrid.Read("stage", strings.NewReader(rows))
	if err != nil {
		panic(err)
	}
	return &Stage{Map: m, Origin: origin, Solids: solids, Own: true, start: start}
}

// newFloor returns a stage of four tiles by four, with the zero Point in its middle.
func newFloor(back, start mapgrid.Pos, tile Point, solids ...Solid) *Stage {
	rows := strings.Repeat("x\n", back.Y) + strings.Repeat(strings.Repeat("x", back.X)+"0000\n", 4)
	s := newStage(rows, mapgrid.Pos{X: back.X + 1, Y: back.Y + 1}, start, solids...)
	s.tile = tile
	s.zero = 0.5
	return s
}

// newBoard returns a stage of three tiles by three, with the cursor and the zero Point in its middle.
func newBoard() *Stage {
	middle := mapgrid.Pos{X: 1, Y: 1}
	s := newStage("000\n000\n000", middle, middle)
	s.tile = Point{X: 2.4}
	s.hashShift = 3
	return s
}

func (s *Stage) withGoal(goal Point) *Stage {
	s.Goal = &goal
	return s
}

// Point returns the middle of the top of a tile.
func (s *Stage) Point(tile mapgrid.Pos) Point {
	alongX := cmp.Or(s.tile, Point{X: 1})
	alongY := Point{X: -alongX.Y, Y: alongX.X}
	x := float64(tile.X-s.Origin.X) - s.zero
	y := float64(tile.Y-s.Origin.Y) - s.zero
	p := alongX.times(x).plus(alongY.times(y))
	p.Z = float64(tile.Z - s.Origin.Z)
	return p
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
