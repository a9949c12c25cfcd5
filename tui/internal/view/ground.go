package view

import (
	"math"
	"strconv"

	"github.com/isotick/isotick/mapgrid"
	"github.com/isotick/isotick/tui/internal/canvas"
)

// A cell is sampled at each quarter of its height, since the edgeGlyphs tell four apart.
const quarters = 4

// slice is how deep a side view is, in half tiles to each side.
const slice = 0.95

// bullseyeShare is the part of a target's radius that its middle takes.
const bullseyeShare = 0.42

// material is what a part of the scenery is made of.
type material uint8

const (
	sky material = iota
	land
	// No line is drawn on or round the rest.
	water
	// Labels keep off these.
	solid
	ring
	bullseye
)

// side says which way a face looks.
type side uint8

const (
	top side = iota
	leftSide
	rightSide
)

// A face is one visible surface of a tile or a solid.
type face struct {
	material material
	side     side
	height   int8
	x, y     int16 // the tile's, or 0 for a solid
}

// paintGround fills in the cells of the scenery, column by column.
func (s *stage) paintGround() {
	s.ground.Clear(s.area.width, s.area.height)
	s.originX, s.originY = s.tiles(s.of.Point(s.of.Origin))
	if s.how.goal > 0 { // centred on the row that the body is drawn in
		middle := s.place(*s.of.Goal)
		s.goal = s.point(s.Unproject(middle.x, math.Floor(middle.y)+0.5))
	}
	s.groundUses = make([]use, s.area.width*s.area.height)
	faces := make([]face, quarters*s.area.height+1)
	for x := range s.area.width {
		s.lookUp(float64(s.area.x+x)+0.5, faces)
		for y := range s.area.height {
			samples := (*[quarters + 1]face)(faces[quarters*y:])
			var cell canvas.Cell
			if s.theme.blocks {
				cell = s.blockCell(samples)
			} else {
				cell = s.lineCell(samples, x, y)
			}
			s.ground.Row(y)[x] = cell
			s.numberTile(x, y, samples[quarters/2])
			if samples[quarters/2].material >= solid && !s.how.sideView {
				s.groundUses[y*s.area.width+x] = marked
			}
		}
	}
}

// numberTile writes the height in the middle of a raised tile, or here and there if
// tiles are too small for that.
func (s *stage) numberTile(x, y int, f face) {
	if f.height == 0 || f.side != top {
		return
	}
	wanted := y%4 == 2 && (x+2*y)%16 == 0
	if s.Across >= 6 {
		middleX, middleY := s.ofPoint(s.of.Point(mapgrid.Pos{X: int(f.x), Y: int(f.y), Z: int(f.height)})).cell()
		wanted = middleX == s.area.x+x && middleY == s.area.y+y
	}
	if wanted {
		write(&s.ground, x, y, strconv.Itoa(int(f.height)), style{Attr: bold})
	}
}

// lookUp finds what each sample of a column shows. It walks the ground from the front
// to the back, and whatever rises above all that it has passed is in sight.
func (s *stage) lookUp(column float64, faces []face) {
	clear(faces)
	base := float64(s.of.Origin.Z)*s.Up + s.slabRows() // the Origin may be on a hill
	horizon := len(faces)
	for foot := horizon + int((s.tallest()*s.Up+s.slabRows())*quarters); foot >= 0; foot-- {
		row := float64(s.area.y) + float64(foot)/quarters - base
		f, height, corner := s.groundAt(spot{column, row})
		summit := foot - int(math.Round((height*s.Up+s.slabRows())*quarters))
		if f.material == sky || summit >= horizon {
			continue
		}
		wall := f
		wall.side = leftSide
		if column > corner {
			wall.side = rightSide
		}
		for i := min(foot, horizon-1); i > summit && i >= 0; i-- {
			faces[i] = wall
		}
		if summit >= 0 {
			faces[summit] = f
		}
		horizon = summit
	}
	if s.slabRows() > 0 {
		end := int(s.Row+s.how.below*s.Down+s.slabRows()) - s.area.y
		clear(faces[min(quarters*end, len(faces)):])
	}
}

// slabRows returns the height of the floor's sides, if it has any and there is room for them.
// The half row makes their cells overlap, and is cut off under the front corner.
func (s *stage) slabRows() float64 {
	if !s.of.Own {
		return 0
	}
	rows := min(math.Ceil(s.how.slab*s.Down), float64(s.area.bottom())-s.Row-s.how.below*s.Down)
	if rows <= 0 {
		return 0
	}
	return rows + 0.5
}

func (s *stage) tallest() float64 {
	if !s.of.Own {
		return float64(s.of.Map.Relief().Highest)
	}
	height := 0.0
	for _, b := range s.of.Solids {
		height = max(height, b.Max.Z)
	}
	return height
}

// groundAt returns the top of what stands at a place, its height, and the column of
// its nearest corner.
func (s *stage) groundAt(at spot) (f face, height, corner float64) {
	x, y := s.Unproject(at.x, at.y)
	p := s.point(x, y)
	depth := x + y
	for i := range s.of.Solids {
		b := &s.of.Solids[i]
		middle := s.ofPoint(centreOf(b))
		switch {
		case s.how.sideView && s.sliceCovers(b, at):
			return face{material: solid}, b.Max.Z, middle.x + s.Across
		case b.Round && !s.theme.blocks: // drawPegs does better
		case !s.how.sideView && covers(b, p, 0):
			return face{material: solid}, b.Max.Z, middle.x
		}
	}
	x = math.Floor(x - s.originX + 0.5)
	y = math.Floor(y - s.originY + 0.5)
	f.x = int16(s.of.Origin.X + int(x))
	f.y = int16(s.of.Origin.Y + int(y))
	tile := s.of.Map.At(int(f.x), int(f.y))
	f.height = int8(tile.Height())
	switch {
	case tile == mapgrid.Hole || tile == mapgrid.Water && s.how.sideView && math.Abs(depth) > slice:
		return face{}, 0, 0
	case tile == mapgrid.Water:
		f.material = water
	case s.how.goal > 0 && p.Distance(s.goal) < s.how.goal*bullseyeShare:
		f = face{material: bullseye}
	case s.how.goal > 0 && p.Distance(s.goal) < s.how.goal:
		f = face{material: ring}
	case s.how.tapped && math.Abs(p.Y-s.of.Goal.Y) < 0.5:
		f.material = ring
	default:
		f.material = land
	}
	return f, float64(f.height), s.ofTiles(x, y, 0).x
}

// fillOf returns a cell that lies wholly in a face.
func (s *stage) fillOf(f face) canvas.Cell {
	t := s.theme
	switch {
	case f.material == sky:
		return canvas.Blank
	case f.material == solid:
		return t.solids[s.how.solid][f.side]
	case f.material == water:
		return t.water
	case f.material == ring:
		return t.ring
	case f.material == bullseye:
		return t.bullseye
	case s.onColour() && s.hasFailure && f.side == top && !t.blocks: // red is lost on green
		return t.quietBoard
	case s.of.Own && s.how.slab > 0:
		return t.board[f.side]
	case f.side != top:
		return t.cliffs[f.side]
	case s.isFilled(f):
		return t.heights[f.height]
	}
	return t.floor
}

// isFilled reports whether a face has the colour of its height. Among hills, even the
// lowest land has.
func (s *stage) isFilled(f face) bool {
	return f.material == land && !s.of.Own && s.of.Map.Relief().Highest > 0
}

// edgeIn returns the quarter of a cell in which it first changes, or -1.
func edgeIn(samples *[quarters + 1]face, differ func(a, b face) bool) int {
	for i := range quarters {
		if differ(samples[i], samples[i+1]) {
			return i
		}
	}
	return -1
}

// onColour reports whether the floor has a known colour, on which marks can be brighter
// than on the terminal's own.
func (s *stage) onColour() bool { return s.of.Own && s.how.slab > 0 && s.theme.board[top].Bg != 0 }
