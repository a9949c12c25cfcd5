package view

import (
	"math"

	"github.com/isotick/isotick/internal/world"
	"github.com/isotick/isotick/mapgrid"
)

// With no grid to draw, a floor may be steeper or flatter than usual, to fill its room.
const slope, steepest, flattest = mapgrid.Slope, 2.6, 6

// spot is a place on the screen, in columns and rows. Whole numbers are the top left
// corners of cells.
type spot struct{ x, y float64 }

func (s spot) cell() (x, y int) { return int(math.Floor(s.x)), int(math.Floor(s.y)) }

func (s spot) toward(t spot, share float64) spot {
	return spot{s.x + (t.x-s.x)*share, s.y + (t.y-s.y)*share}
}

// cellsTo returns how many cells a line to t passes.
func (s spot) cellsTo(t spot) float64 { return max(math.Abs(t.x-s.x), math.Abs(t.y-s.y)) }

// A projection says where on the screen the places of a stage are. Its origin is the
// stage's zero Point.
type projection struct {
	mapgrid.Projection
	// alongX is one tile along x, as the physics measures it.
	alongX world.Point
}

func tileOf(stage *world.Stage) world.Point {
	next := stage.Origin
	next.X++
	from, to := stage.Point(stage.Origin), stage.Point(next)
	return world.Point{X: to.X - from.X, Y: to.Y - from.Y}
}

// ofTiles takes tiles from the zero Point.
func (p *projection) ofTiles(x, y, height float64) spot {
	column, row := p.Project(x, y, height)
	return spot{column, row}
}

func (p *projection) ofPoint(at world.Point) spot {
	x, y := p.tiles(at)
	return p.ofTiles(x, y, at.Z)
}

// tiles turns the physics' measure into tiles, and point turns it back.
func (p *projection) tiles(at world.Point) (x, y float64) {
	a := p.alongX
	area := a.X*a.X + a.Y*a.Y
	return (at.X*a.X + at.Y*a.Y) / area, (at.Y*a.X - at.X*a.Y) / area
}

func (p *projection) point(x, y float64) world.Point {
	a := p.alongX
	return world.Point{X: x*a.X - y*a.Y, Y: x*a.Y + y*a.X}
}

// fitStage shows the whole of an experiment's own stage, with a grid if its tiles
// can be at least so many columns across.
func fitStage(stage *world.Stage, how *staging, area box, leastAcross float64) projection {
	width, height := float64(area.width), float64(area.height)
	down := height / (how.above + how.below)
	if height > (how.above+how.below+how.slab)*2 { // the sides come before larger tiles
		down = height / (how.above + how.below + how.slab)
	}
	p := projection{alongX: tileOf(stage)}
	p.Across = 2 * math.Floor(min(width/(2*how.side), slope*down)/2) // even, so that lines cross cleanly
	p.Down = p.Across / slope
	if p.Across < leastAcross {
		p.Across = min(width/(2*how.side), flattest*down)
		p.Down = min(down, p.Across/steepest)
	}
	above, below := p.Down*how.above, p.Down*how.below
	if how.sideView {
		above = min(2*above, height-below) // no tile needs it to keep its shape
	}
	p.Up = above / how.above * how.rise
	top := max(0, math.Round((height-above-below-how.slab*p.Down)/2))
	p.Column = float64(area.x + area.width/2)
	p.Row = float64(area.y) + top + above
	if how.sideView { // whether the body clears the solid must show in its row
		height := stage.Solids[0].Max.Z
		p.Row = math.Round(p.Row)
		p.Up = math.Round(p.Up*height) / height
	}
	return p
}
