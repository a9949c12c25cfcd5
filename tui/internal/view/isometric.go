package view

import (
	"math"

	"github.com/isotick/isotick/internal/world"
	"github.com/isotick/isotick/mapgrid"
	"github.com/isotick/isotick/tui/internal/canvas"
)

// edgeGlyphs has a glyph for a line in each quarter of a cell, from the top down.
const (
	edgeGlyphs = `'-._`
	quarters   = 4
)

// side says which way a face looks.
type side uint8

const (
	sky side = iota
	leftSide
	rightSide
	top
)

// A face is one visible surface of a tile.
type face struct {
	side side
	tile mapgrid.Tile
	x, y int16
	// lit is set for the top of the cursor's tile, and track for the part of a top that the ball's orbit covers.
	lit, track bool
}

// rank decides whose colour a cell has when an edge runs through it. A tile fills each cell
// that it touches, unless a higher one does, so its outline lies on its own colour.
func (f face) rank() int {
	level := 3 * int(f.tile)
	switch {
	case f.side == sky:
		return math.MinInt
	case f.side == top:
		return level + 1
	}
	return level
}

// samples are the faces at each quarter of a cell's height, and at its foot.
type samples [quarters + 1]face

// edge returns the quarter in which the samples first differ, or -1.
func (in *samples) edge(differ func(a, b face) bool) int {
	for i := range quarters {
		if in[i] != in[i+1] && differ(in[i], in[i+1]) {
			return i
		}
	}
	return -1
}

// paintIsometric fills in the cells of the map, column by column.
func (g *ground) paintIsometric() {
	faces := make([]face, quarters*g.area.height+1)
	for x := range g.area.width {
		g.lookUp(float64(g.area.x+x)+0.5, faces)
		for y := range g.area.height {
			in := (*samples)(faces[quarters*y:])
			if g.theme.blocks {
				g.cells.Row(y)[x] = g.blockCell(in)
			} else {
				g.cells.Row(y)[x] = g.outlined(g.lineCell(in, faces[max(0, quarters*y-2)], x, y), in)
			}
			g.numberTile(x, y, in[quarters/2])
			if g.fillOf(in[0]) != g.theme.sky || g.fillOf(in[quarters]) != g.theme.sky {
				g.uses[y*g.area.width+x] = floor
			}
		}
	}
}

// lookUp finds what each sample of a column shows. It walks the ground from the front
// to the back, and whatever rises above all that it has passed is in sight.
func (g *ground) lookUp(column float64, faces []face) {
	clear(faces)
	horizon := len(faces)
	rise := func(height int) int { return int(math.Round((g.Base + float64(height)*g.Up) * quarters)) }
	for foot := horizon + rise(g.board.Map.Relief().Highest); foot >= 0; foot-- {
		x, y := g.Unproject(column, float64(g.area.y)+float64(foot-rise(0))/quarters)
		onTrack := g.hasTrack() && g.isOnTrack(x, y)
		x, y = math.Floor(x+0.5), math.Floor(y+0.5)
		f := face{side: top, tile: g.board.Map.At(int(x), int(y)), x: int16(x), y: int16(y)}
		summit := foot - rise(f.tile.Height())
		if f.tile == mapgrid.Hole || summit >= horizon {
			continue
		}
		wall := f
		f.lit = g.showsCursor() && int(x) == g.cursor.X && int(y) == g.cursor.Y
		f.track = onTrack
		wall.side = leftSide
		if corner, _ := g.Project(x, y, 0); column > corner {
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
}

// hasTrack is true of the ball's own board. Only the orbit is drawn of that, since a path is lost in a grid.
func (g *ground) hasTrack() bool { return g.staging.roams && g.board.Own }

// isOnTrack reports whether a place, in tiles, is on the ball's orbit.
func (g *ground) isOnTrack(x, y float64) bool {
	const halfWidth = 0.115 // as a share of the radius
	middleX, middleY, _ := g.board.Tiles(world.Point{})
	edge, _, _ := g.board.Tiles(world.Point{X: world.Orbit})
	return math.Abs(math.Hypot(x-middleX, y-middleY)/(edge-middleX)-1) < halfWidth
}

// lineCell draws a cell in ASCII: a colour, and any line between two tiles. It is given the face
// that is half a cell above, so that the cells of a cliff can overlap and form a band.
func (g *ground) lineCell(in *samples, above face, x, y int) canvas.Cell {
	f := in[0]
	if above.side != top && g.Up < 2 && above.rank() > f.rank() && float64(g.area.y+y) < g.Foot() {
		f = above
	}
	for _, sample := range in {
		if sample.rank() > f.rank() {
			f = sample
		}
	}
	if g.hasTrack() {
		f = in[quarters/2]
	}
	cell := g.fillOf(f)
	if f.side != top {
		return cell
	}
	if !f.track && (f.tile != mapgrid.Water || (x+3*y)%7 != 0) { // which is a ripple
		cell.Glyph = ' '
	}
	i := in.edge(func(a, b face) bool { return g.Gridded() || a.side != b.side || a.tile != b.tile })
	if i >= 0 && f.tile != mapgrid.Water && !g.hasTrack() {
		cell.Glyph = rune(edgeGlyphs[i])
	}
	return cell
}

// outlined adds the edge of the cursor's tile to a cell. It is part of the ground, so that a hill in front hides it.
func (g *ground) outlined(cell canvas.Cell, in *samples) canvas.Cell {
	i := in.edge(func(a, b face) bool { return a.lit != b.lit })
	if i < 0 {
		return cell
	}
	return glyph(rune(edgeGlyphs[i]), over(cell, g.theme.crossing.way))
}

// fillOf returns a cell that lies wholly in a face.
func (g *ground) fillOf(f face) canvas.Cell {
	switch {
	case f.side == sky, g.hasTrack() && !f.track:
		return g.theme.sky
	case f.track:
		return g.theme.track
	case f.side != top:
		return g.theme.cliffs[f.side]
	case f.tile == mapgrid.Water:
		return g.theme.water
	}
	return g.theme.heights[f.tile]
}

// numberTile writes the height in the middle of a raised tile of a user's map, or here and
// there if tiles are too small to outline.
func (g *ground) numberTile(x, y int, f face) {
	if f.tile <= 0 || f.side != top || g.board.Own {
		return
	}
	wanted := y%4 == 2 && (x+2*y)%16 == 0
	if g.Gridded() {
		column, row := g.Project(float64(f.x), float64(f.y), float64(f.tile))
		wanted = int(column) == g.area.x+x && int(row) == g.area.y+y && g.Down > 1
	}
	if wanted {
		write(&g.cells, x, y, string('0'+rune(f.tile)), style{Attr: bold})
	}
}
