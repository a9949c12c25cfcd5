package view

import (
	"image"
	"math"

	"github.com/isotick/isotick/internal/world"
	"github.com/isotick/isotick/mapgrid"
	"github.com/isotick/isotick/tui/internal/canvas"
)

// A surface is what covers a place in the crossing. The later ones stand out more.
type surface int

const (
	lawn     surface = iota
	darkLawn         // every other tile, in blocks
	hedge            // beyond the map
	kerb
	asphalt
	goal
	surfaces
)

// largestTile is the most columns from one tile to the next.
const largestTile = 24

// aimAtRoads picks the largest tiles that show the way from the start to the goal. Beyond
// the usual size, there must also be room to see the cars coming.
func (g *ground) aimAtRoads() {
	const least, usual = 4, 8
	width, height := float64(g.area.width), float64(g.area.height)
	across := float64(least)
	for next := across + 2; next <= largestTile; next += 2 {
		showsWay := width >= 4*next+5 && height >= next+3
		showsCars := width >= 7.5*next && height >= 2*next
		if showsCars || showsWay && next <= usual {
			across = next
		}
	}
	g.Projection = mapgrid.Projection{Across: across, Down: across / mapgrid.Slope}
	middle := g.locate(world.Point{Y: g.board.Goal.Y / 2})
	g.Column = float64(g.area.x+g.area.width/2) - middle.x
	g.Row = float64(g.area.y+g.area.height/2) - middle.y

	// The view scrolls only for a player who wanders off.
	at := g.cursorSpot()
	g.Column += math.Ceil(shiftInto(at.x, g.area.x+3, g.area.right()-3))
	g.Row += math.Ceil(shiftInto(at.y, g.area.y+1, g.area.bottom()-1))
}

// shiftInto returns how far a value must move to lie between two others.
func shiftInto(value float64, low, high int) float64 {
	return max(float64(low), min(value, float64(high))) - value
}

// surfaceAt returns what is at a place on screen, and which tile that is part of.
func (g *ground) surfaceAt(column, row float64) (surface, image.Point) {
	x, y := g.Unproject(column, row)
	tile := image.Pt(int(math.Floor(x+0.5)), int(math.Floor(y+0.5)))
	at := g.board.Point(mapgrid.Pos{X: tile.X, Y: tile.Y})
	for i := range world.Roads {
		off := math.Abs(at.Y + y - float64(tile.Y) - world.Roads[i].Y)
		switch {
		case at.Y == world.Roads[i].Y:
			return asphalt, image.Pt(0, tile.Y)
		case g.theme.blocks && off < 0.5+0.5/g.Down && at != g.board.Goal: // a row thick, since a cell has only two colours
			return kerb, tile
		}
	}
	switch {
	case at == g.board.Goal:
		return goal, tile
	case g.board.Map.At(tile.X, tile.Y) < 0:
		return hedge, image.Point{}
	case g.theme.blocks && (tile.X+tile.Y)%2 != 0:
		return darkLawn, tile
	}
	return lawn, tile
}

func (g *ground) paintRoads() {
	for y := range g.area.height {
		for x := range g.area.width {
			column, row := float64(g.area.x+x)+0.5, float64(g.area.y+y)
			if g.theme.blocks {
				g.cells.Row(y)[x] = g.roadBlock(column, row)
			} else {
				g.cells.Row(y)[x] = g.roadLine(column, row)
			}
		}
	}
	for i := 0; i < len(g.cars) && g.theme.blocks; i++ {
		g.cars[i] = carPixels(g.Across, world.Roads[i].Way, g.theme.crossing.carShades[i])
	}
}

// roadLine draws a cell in ASCII, with any line between two tiles. A cell that a kerb runs
// through is grass, so that the line lies on one colour.
func (g *ground) roadLine(column, row float64) canvas.Cell {
	t := &g.theme.crossing
	above, tile := g.surfaceAt(column, row+0.01)
	for i := range quarters {
		below, next := g.surfaceAt(column, row+float64(i+1)/quarters-0.01)
		if next != tile {
			return glyph(rune(edgeGlyphs[i]), t.lines[max(above, below)])
		}
	}
	return t.surfaces[above]
}

// roadBlock draws a cell in two colours, which meet at the nearest eighth of its height. Where
// three meet, it keeps the edge of the one that stands out most.
func (g *ground) roadBlock(column, row float64) canvas.Cell {
	const eighths = 8
	var found [eighths]surface
	for i := range found {
		found[i], _ = g.surfaceAt(column, row+(float64(i)+0.4)/eighths)
	}
	above, below := found[0], found[eighths-1]
	height := 0
	for _, s := range found {
		if below > above && s == below || below < above && s != above {
			height++
		}
	}
	colors := &g.theme.crossing.surfaces
	return twoColors(colors[above].Bg, colors[below].Bg, height)
}
