package view

import (
	"math"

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
	// lit is set for the top of the cursor's tile.
	lit bool
}

// rank decides whose colour a cell has when an edge runs through it. A tile fills each cell
// that it touches, unless a higher one does, so its outline lies on its own colour.
func (f face) rank() int {
	level := 3 * int(f.tile)
	switch f.side {
	case sky:
		return math.MinInt
	case top:
		return level + 1
	default:
		return level
	}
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
			cell := g.theme.sky
			switch {
			case g.inSpace():
			case g.theme.blocks:
				cell = g.blockCell(in)
			default:
				cell = g.lineCell(in, faces[max(0, quarters*y-2)], x, y)
			}
			if !g.theme.blocks {
				cell = g.outlined(cell, in)
			}
			g.cells.Row(y)[x] = cell
			g.numberTile(x, y, in[quarters/2])
			if !g.inSpace() && (in[0].side != sky || in[quarters].side != sky) {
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
		x, y = math.Floor(x+0.5), math.Floor(y+0.5)
		f := face{side: top, tile: g.board.Map.At(int(x), int(y)), x: int16(x), y: int16(y)}
		summit := foot - rise(f.tile.Height())
		if f.tile == mapgrid.Hole || summit >= horizon {
			continue
		}
		wall := f
		f.lit = g.showsCursor() && int(x) == g.cursor.X && int(y) == g.cursor.Y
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

// inSpace is true of the ball's own board. Its tiles are not drawn, since a path is lost in a grid.
func (g *ground) inSpace() bool { return g.staging.roams && g.board.Own }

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
	cell := g.fillOf(f)
	if f.side != top {
		return g.withCorner(cell, f, x)
	}
	if f.tile != mapgrid.Water || (x+3*y)%7 != 0 { // which is a ripple
		cell.Glyph = ' '
	}
	i := in.edge(func(a, b face) bool { return g.Gridded() && g.Down > 1 || a.side != b.side || a.tile != b.tile })
	if i >= 0 && f.tile != mapgrid.Water {
		cell.Glyph = rune(edgeGlyphs[i])
	}
	return cell
}

// withCorner draws the upright edges of a cliff, which make it a wall and no path.
func (g *ground) withCorner(cell canvas.Cell, f face, x int) canvas.Cell {
	corner, _ := g.Project(float64(f.x), float64(f.y), 0)
	off := float64(g.area.x+x) - corner
	if f.side == sky || !g.Gridded() || g.Down <= 1 || off != 0 && off != -g.Across {
		return cell
	}
	return glyph('|', over(cell, style{Fg: g.theme.brick.Fg}))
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
	case f.side == sky:
		return g.theme.sky
	case f.side != top:
		return g.theme.cliffs[f.side]
	case f.tile == mapgrid.Water:
		return g.theme.water
	}
	return g.theme.heights[f.tile]
}

// numberTile writes heights here and there on a user's map whose tiles are too small to outline.
// With too few colours to tell heights apart, it also writes one on each larger tile.
func (g *ground) numberTile(x, y int, f face) {
	if f.tile <= 0 || f.side != top || g.board.Own {
		return
	}
	wanted := y%4 == 2 && (x+2*y)%16 == 0
	if g.Gridded() {
		column, row := g.Project(float64(f.x), float64(f.y), float64(f.tile))
		wanted = int(column) == g.area.x+x && int(row) == g.area.y+y && g.Down > 1 && g.theme.brackets
	}
	if wanted {
		write(&g.cells, x, y, string('0'+rune(f.tile)), style{Attr: bold})
	}
}
