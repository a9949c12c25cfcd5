package view

import (
	"math"

	"github.com/isotick/isotick/internal/world"
	"github.com/isotick/isotick/mapgrid"
	"github.com/isotick/isotick/tui/internal/canvas"
)

// An angle is where a stage is seen from. An isometric floor squeezes a path into a few rows, so
// an experiment whose failure is a small miss is seen flat: its tiles run across the screen.
type angle int

const (
	isometric angle = iota
	fromTheSide
	alongATrack
	fromAbove
)

// trackRows is how deep a track is, above the row of its side.
const trackRows = 3

// flatProjection fits the stage to the area. Its Down is for y alone, and its Across for x.
func (s *stage) flatProjection() mapgrid.Projection {
	const widest = 7 // columns for each row
	area, tiles := s.area, float64(s.of.Map.Relief().Width)
	if s.how.angle != fromAbove {
		area.cutBottom(min(1, area.height/10))
	}
	if s.how.angle == alongATrack { // which leans
		area = area.inset(1, 0)
	}
	width := float64(min(area.width-3, widest*area.height))
	p := mapgrid.Projection{Across: math.Floor(width / tiles), Row: float64(area.bottom() - 1)}
	p.Column = math.Floor(float64(area.x+area.width/2)-p.Across*tiles/2) + p.Across/2
	switch s.how.angle {
	case fromTheSide: // a solid is whole rows high, so that a body is seen to clear it or not
		height := s.of.Solids[0].Max.Z
		p.Up = max(1, math.Floor(float64(area.height-1)*height/s.how.ceiling)) / height
	case alongATrack:
		p.Row = float64(min(area.y+area.height*3/5, area.bottom()-trackRows)) + 0.5
	default:
		p.Down = float64(area.height) / tiles
		p.Row = float64(area.y) + p.Down/2
	}
	return p
}

// paintFlat fills in the ground, and any solid that stands on it in a side view.
func (s *stage) paintFlat() {
	for y := range s.area.height {
		for x := range s.area.width {
			cell := s.flatCell(s.area.x+x, s.area.y+y)
			s.ground.Row(y)[x] = cell
			if cell != canvas.Blank {
				s.groundUses[y*s.area.width+x] = floor
			}
		}
	}
}

func (s *stage) flatCell(x, y int) canvas.Cell {
	t, under := s.theme, y-int(s.Row)
	tileAt := func(x int) int { return int(math.Floor((float64(x)+0.5-s.Column)/s.Across + 0.5)) }
	isLand := func(x int) bool { return s.of.Map.At(tileAt(x), 0) >= 0 }
	switch s.how.angle {
	case fromTheSide:
		switch {
		case s.solidBox().holds(x, y):
			return glyph(rune("_|__"[(x+2*y)%4]), t.brick)
		case under == 0 && isLand(x):
			return t.turf
		case under == 0 && s.of.Map.At(tileAt(x), 0) == mapgrid.Water:
			return t.water
		}
	case alongATrack: // each row is a column to the left of the one above
		switch {
		case under == trackRows-1 && isLand(x+1):
			return t.cliffs[leftSide]
		case max(under, -under) > 1 || !isLand(x+under):
		case tileAt(x+under)%2 == 0:
			return t.turf
		default:
			return t.checker
		}
	default:
		if isLand(x) {
			return glyph(' ', t.bar)
		}
	}
	return canvas.Blank
}

// solidBox returns the cells that the solid takes in a side view, down through the ground.
func (s *stage) solidBox() box {
	b := &s.of.Solids[0]
	near := s.locate(world.Point{X: b.Min.X, Y: b.Max.Y, Z: b.Max.Z})
	far := s.locate(world.Point{X: b.Max.X, Y: b.Min.Y})
	x, y := int(math.Round(near.x)), int(math.Round(near.y))
	return box{x, y, max(1, int(math.Round(far.x))-x), int(s.Row) + 1 - y}
}
