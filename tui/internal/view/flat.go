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
	fromTheFront
	fromAbove
)

// floorRows is how deep a track is, above the row of its side.
const floorRows = 3

// flatProjection fits the stage to the area. Its Down is for y alone, and its Across for x.
func (g *ground) flatProjection() mapgrid.Projection {
	// The widest is in columns for each row. A table is narrower, so that its pegs look round.
	widest := 7
	if g.staging.angle == fromAbove {
		widest = 5
	}
	area, tiles := g.area, float64(g.board.Map.Relief().Width)
	if g.staging.angle != fromAbove {
		area.cutBottom(min(1, area.height/10))
	}
	if g.staging.angle == fromTheFront { // which leans
		area = area.inset(1, 0)
	}
	width := float64(min(area.width-3, widest*area.height))
	p := mapgrid.Projection{Across: math.Floor(width / tiles), Row: float64(area.bottom() - 1)}
	p.Column = math.Floor(float64(area.x+area.width/2)-p.Across*tiles/2) + p.Across/2
	switch g.staging.angle {
	case fromTheSide: // a solid is whole rows high, so that a body is seen to clear it or not
		height := g.board.Solids[0].Max.Z
		p.Up = max(1, math.Floor(float64(area.height-1)*height/g.staging.ceiling)) / height
	case fromTheFront:
		p.Row = float64(min(area.y+area.height*3/5, area.bottom()-floorRows)) + 0.5
	default:
		p.Down = float64(area.height) / tiles
		p.Row = float64(area.y) + p.Down/2
	}
	return p
}

// paintFlat fills in the ground, and any solid that stands on it in a side view.
func (g *ground) paintFlat() {
	for y := range g.area.height {
		for x := range g.area.width {
			cell := g.flatCell(g.area.x+x, g.area.y+y)
			g.cells.Row(y)[x] = cell
			if cell != g.theme.sky {
				g.uses[y*g.area.width+x] = floor
			}
		}
	}
}

func (g *ground) flatCell(x, y int) canvas.Cell {
	t, under := g.theme, y-int(g.Row)
	tileAt := func(x int) int { return int(math.Floor((float64(x)+0.5-g.Column)/g.Across + 0.5)) }
	isLand := func(x int) bool { return g.board.Map.At(tileAt(x), 0) >= 0 }
	switch g.staging.angle {
	case fromTheSide:
		switch {
		case g.solidBox().holds(x, y):
			return glyph(rune("_|__"[(x+2*y)%4]), t.brick)
		case under == 0 && isLand(x):
			return t.turf
		case under == 0 && g.board.Map.At(tileAt(x), 0) == mapgrid.Water:
			return t.water
		}
	case fromTheFront: // each row is a column to the left of the one above
		switch {
		case under == floorRows-1 && isLand(x+1):
			return t.cliffs[leftSide]
		case max(under, -under) > 1 || !isLand(x+under):
		case tileAt(x+under)%2 == 0:
			return t.floor
		default:
			return t.stripe
		}
	default:
		if isLand(x) {
			return glyph(' ', t.floor.Style)
		}
	}
	return t.sky
}

// solidBox returns the cells that the solid takes in a side view, down through the ground.
func (g *ground) solidBox() box {
	b := &g.board.Solids[0]
	near := g.locate(world.Point{X: b.Min.X, Y: b.Max.Y, Z: b.Max.Z})
	far := g.locate(world.Point{X: b.Max.X, Y: b.Min.Y})
	x, y := int(math.Round(near.x)), int(math.Round(near.y))
	return box{x, y, max(1, int(math.Round(far.x))-x), int(g.Row) + 1 - y}
}
