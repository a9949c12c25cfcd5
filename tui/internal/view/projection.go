package view

import (
	"math"

	"github.com/isotick/isotick/engine/world"
	"github.com/isotick/isotick/mapgrid"
)

// An edge of a tile runs slope columns for each row, as `_.-"` does. With no grid to
// draw, a floor may be steeper or flatter, to fill its room.
const slope, steepest, flattest = 4, 2.6, 6

// spot is a place on the screen, in columns and rows. Whole numbers are the top left
// corners of cells.
type spot struct{ x, y float64 }

func (s spot) cell() (x, y int) { return int(math.Floor(s.x)), int(math.Floor(s.y)) }

func (s spot) toward(t spot, share float64) spot {
	return spot{s.x + (t.x-s.x)*share, s.y + (t.y-s.y)*share}
}

// cellsTo returns how many cells a line to t passes.
func (s spot) cellsTo(t spot) float64 { return max(math.Abs(t.x-s.x), math.Abs(t.y-s.y)) }

// A projection says where on the screen the places of a stage are.
type projection struct {
	origin spot // of the zero Point
	// One tile along x is so many columns across and rows down, and one unit of
	// height is so many rows up.
	across, down, up float64
	// alongX is that tile as the physics measures it.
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
	return spot{p.origin.x + p.across*(x-y), p.origin.y + p.down*(x+y) - p.up*height}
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

// tilesAt undoes ofTiles, for a place at height 0.
func (p *projection) tilesAt(s spot) (x, y float64) {
	across := (s.x - p.origin.x) / p.across
	down := (s.y - p.origin.y) / p.down
	return (down + across) / 2, (down - across) / 2
}

func (p *projection) point(x, y float64) world.Point {
	a := p.alongX
	return world.Point{X: x*a.X - y*a.Y, Y: x*a.Y + y*a.X}
}

// gridded reports whether tiles can be drawn one by one.
func (p *projection) gridded() bool { return p.across == slope*p.down && p.across >= slope }

// fitStage shows the whole of an experiment's own stage, with a grid if its tiles
// can be at least so many columns across.
func fitStage(stage *world.Stage, how *staging, area box, leastAcross float64) projection {
	width, height := float64(area.width), float64(area.height)
	down := height / (how.above + how.below)
	p := projection{alongX: tileOf(stage)}
	p.across = 2 * math.Floor(min(width/(2*how.side), slope*down)/2) // even, so that lines cross cleanly
	p.down = p.across / slope
	if p.across < leastAcross {
		p.across = min(width/(2*how.side), flattest*down)
		p.down = min(down, p.across/steepest)
	}
	above, below := p.down*how.above, p.down*how.below
	if how.sideView {
		above = min(2*above, height-below) // no tile needs it to keep its shape
	}
	p.up = above / how.above * how.rise
	top := math.Round((height - above - below) / 2)
	p.origin = spot{float64(area.x + area.width/2), float64(area.y) + top + above}
	if how.sideView { // whether the body clears the solid must show in its row
		height := stage.Solids[0].Max.Z
		p.origin.y = math.Round(p.origin.y)
		p.up = math.Round(p.up*height) / height
	}
	return p
}

// fitMap shows the whole of a user's map if its tiles can be large. Otherwise it
// picks a size at which the view takes in some of the map's slopes.
func fitMap(stage *world.Stage, m *survey, area box) projection {
	const usual, largest = 6, 20
	p := projection{alongX: tileOf(stage), across: largest}
	for ; p.across > usual; p.across -= 2 {
		p.scaleTo(m)
		if first, last := m.corners(&p); last.x-first.x <= float64(area.width) && last.y-first.y <= float64(area.height) {
			break
		}
	}
	const levelsInView = 4
	for p.across > 1 && float64(area.width)/(2*p.across) < levelsInView*m.terrace {
		p.across = max(1, p.across-2)
	}
	p.scaleTo(m)
	return p
}

// scaleTo makes levels taller where they are few or far between, and so hide little.
func (p *projection) scaleTo(m *survey) {
	p.down = p.across / slope
	p.up = max(1, math.Floor(p.down))
	if m.highest <= 3 || m.terrace > 0 && p.across < slope {
		p.up = max(2, math.Ceil(p.down))
	}
}

// follow keeps the cursor in view. The view stays still until the cursor nears its
// rim, so that most moves change few cells.
func (p *projection) follow(stage *world.Stage, m *survey, cursor mapgrid.Pos, area box, fresh bool) {
	shift := func(start, size int, first, last, at, margin float64) float64 {
		low, high := float64(start), float64(start+size)
		margin = min(margin, float64(size)/3)
		switch {
		case last-first <= high-low:
			return math.Round((low+high)/2 - (first+last)/2)
		case fresh || at < low+margin || at > high-margin:
			// Centre on it, but show no more sky than its marker needs.
			centred := max(high-last, min((low+high)/2-at, low-first))
			return math.Round(max(centred, low+margin-at))
		}
		return 0
	}
	first, last := m.corners(p)
	at := p.ofPoint(stage.Point(cursor))
	p.origin.x += shift(area.x, area.width, first.x, last.x, at.x, 14)
	p.origin.y += shift(area.y, area.height, first.y, last.y, at.y, 4)
}
