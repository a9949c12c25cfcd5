package view

import (
	"github.com/isotick/isotick/mapgrid"
	"github.com/isotick/isotick/tui/internal/canvas"
)

// terrain is the map as the camera sees it. It is drawn again only when the
// camera or the cursor moves.
type terrain struct {
	theme  *theme
	camera *mapgrid.Camera
	cursor mapgrid.Pos
	width  int
	faces  []mapgrid.Cell
	cells  []canvas.Cell
}

// follow reports whether the picture changed.
func (t *terrain) follow(cursor mapgrid.Pos, width, height int) bool {
	if t.camera.Follow(cursor, mapgrid.Point{X: width, Y: height}) {
		t.faces = t.camera.Paint(t.faces)
	} else if cursor == t.cursor {
		return false
	}
	t.cursor, t.width, t.cells = cursor, width, t.cells[:0]
	for i, cell := range t.faces {
		if t.theme.solid {
			t.cells = append(t.cells, t.block(cell))
		} else {
			t.cells = append(t.cells, t.line(cell, i%width))
		}
	}
	return true
}

func (t *terrain) draw(c *canvas.Canvas, top int) {
	for y := range len(t.cells) / t.width {
		copy(c.Row(top+y), t.cells[y*t.width:])
	}
}

// behind returns the colour that fills most of a cell, for a sprite to sit on.
func (t *terrain) behind(x, y int) canvas.Color {
	if !t.theme.solid {
		return 0
	}
	return t.color(larger(t.faces[y*t.width+x]))
}

func larger(cell mapgrid.Cell) mapgrid.Face {
	if cell.Edge >= 2 {
		return cell.Below
	}
	return cell.Above
}

func (t *terrain) isCursor(f mapgrid.Face) bool {
	return f.Side == mapgrid.Top && int(f.X) == t.cursor.X && int(f.Y) == t.cursor.Y
}

func (t *terrain) color(f mapgrid.Face) canvas.Color {
	turn, wet := (f.X+f.Y)&1, 0
	if f.Tile == mapgrid.Water {
		wet = 1
	}
	switch {
	case f.Side == mapgrid.Sky:
		return 0
	case t.isCursor(f):
		return max(t.theme.cursor.Fg, t.theme.cursor.Bg)
	case f.Side == mapgrid.LeftWall:
		return t.theme.left[wet]
	case f.Side == mapgrid.RightWall:
		return t.theme.right[wet]
	case f.Tile == mapgrid.Water:
		return t.theme.water[turn]
	}
	return t.theme.tops[f.Tile][turn]
}

// block draws the lower face as a block of the edge's height on the upper one.
func (t *terrain) block(cell mapgrid.Cell) canvas.Cell {
	above, below := t.color(cell.Above), t.color(cell.Below)
	glyph := t.theme.bars[2*cell.Edge]
	switch below {
	case above:
		return canvas.Cell{Glyph: ' ', Style: style{Bg: above}}
	case 0: // only a background can be the terminal's own colour
		return canvas.Cell{Glyph: glyph, Style: style{Fg: above, Attr: canvas.Reverse}}
	}
	return canvas.Cell{Glyph: glyph, Style: style{Fg: below, Bg: above}}
}

// line picks the ASCII character nearest to the cell's edge.
func (t *terrain) line(cell mapgrid.Cell, column int) canvas.Cell {
	above, below := cell.Above, cell.Below
	art, face := `_.-'`, below
	switch {
	case isWall(above) && isWall(below):
		face = larger(cell)
		art = wallArt(face, `####`, `::::`)
	case isWall(below):
		art = wallArt(below, `_.=#`, `_.::`)
	case isWall(above):
		art, face = wallArt(above, `##"'`, `::''`), above
	case above == below:
		return canvas.Blank
	case t.isCursor(above) || t.isCursor(below):
		return canvas.Cell{Glyph: rune(art[cell.Edge]), Style: t.theme.cursor}
	case below.Side == mapgrid.Sky || above.Side != mapgrid.Sky && above.Tile == below.Tile:
		return t.level(cell, column)
	}
	return canvas.Cell{Glyph: rune(art[cell.Edge]), Style: style{Fg: t.color(face)}}
}

// level draws the edge between two tops of one height, just enough to count by.
func (t *terrain) level(cell mapgrid.Cell, column int) canvas.Cell {
	f := cell.Above
	out := canvas.Cell{Glyph: ' ', Style: style{Fg: t.color(f)}}
	middle := t.camera.Locate(mapgrid.Pos{X: int(f.X), Y: int(f.Y)}).X
	switch {
	case f.Tile == mapgrid.Water && (cell.Edge == 1 || cell.Edge == 2):
		out.Glyph = '~'
	case f.Tile == mapgrid.Water:
		return canvas.Blank
	case t.theme.grid:
		out.Glyph, out.Attr = rune(`_.-'`[cell.Edge]), canvas.Faint
	case column == middle:
		out.Glyph = '.'
	default:
		return canvas.Blank
	}
	return out
}

func isWall(f mapgrid.Face) bool { return f.Side == mapgrid.LeftWall || f.Side == mapgrid.RightWall }

func wallArt(f mapgrid.Face, left, right string) string {
	if f.Side == mapgrid.LeftWall {
		return left
	}
	return right
}
