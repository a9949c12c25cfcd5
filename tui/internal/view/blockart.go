package view

import (
	"github.com/isotick/isotick/mapgrid"
	"github.com/isotick/isotick/tui/internal/canvas"
)

// blockArt paints the faces of a stage in blocks of colour.
type blockArt struct {
	tops        [10][2]canvas.Color // by height; neighbours take turns
	water       [2]canvas.Color
	left, right [2]canvas.Color // walls under land, and under water
	solid       [4]canvas.Color // by side
}

// blockCell draws the lower face as a block of the edge's height on the upper one.
func (s *stage) blockCell(cell mapgrid.Cell) canvas.Cell {
	above, below := s.color(cell.Above), s.color(cell.Below)
	glyph := s.theme.bars[2*cell.Edge]
	switch below {
	case above:
		return canvas.Cell{Glyph: ' ', Style: style{Bg: above}}
	case 0: // only a background can be the terminal's own colour
		return canvas.Cell{Glyph: glyph, Style: style{Fg: above, Attr: reverse}}
	}
	return canvas.Cell{Glyph: glyph, Style: style{Fg: below, Bg: above}}
}

func (s *stage) color(f mapgrid.Face) canvas.Color {
	art := s.theme.blocks
	turn := (f.X + f.Y) & 1
	wet := 0
	if f.Tile == mapgrid.Water {
		wet = 1
	}
	switch {
	case f.Side == mapgrid.Sky:
		return 0
	case isSolid(f):
		return art.solid[f.Side]
	case s.isCursor(f):
		return s.theme.cursor.Bg
	case f.Side == mapgrid.LeftWall:
		return art.left[wet]
	case f.Side == mapgrid.RightWall:
		return art.right[wet]
	case f.Tile == mapgrid.Water:
		return art.water[turn]
	}
	return art.tops[f.Tile][turn]
}
