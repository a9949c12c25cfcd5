package view

import (
	"math"

	"github.com/isotick/isotick/mapgrid"
	"github.com/isotick/isotick/tui/internal/canvas"
)

// lineArt draws a stage in ASCII: level faces as their outlines, and walls shaded.
type lineArt struct {
	grid, rim, water             style
	left, right, bank            style // walls under land, and under water
	solid, solidLeft, solidRight style
	// heights colours the rims of a map's hills, unless it is empty.
	heights [10]canvas.Color
	// dots marks the corners of tiles in place of the lines between them, which
	// without colour would hide whatever moves over them.
	dots bool
}

// Each string has a glyph for each height of an edge in its cell, from low to high.
const edgeGlyphs = `_.-'`

// shading is a wall's glyphs: at its top, inside it and at its foot.
type shading struct {
	top    string
	inside rune
	foot   string
}

var (
	leftShading  = shading{`_.=#`, '#', `##"'`}
	rightShading = shading{`_.::`, ':', `::''`}
)

func shadingOf(wall mapgrid.Face) *shading {
	if wall.Side == mapgrid.LeftWall {
		return &leftShading
	}
	return &rightShading
}

func glyphCell(glyphs string, cell mapgrid.Cell, with style) canvas.Cell {
	return canvas.Cell{Glyph: rune(glyphs[cell.Edge]), Style: with}
}

// lineCell picks the character nearest to what a cell of the stage shows.
func (s *stage) lineCell(cell mapgrid.Cell, x, y int) canvas.Cell {
	art := s.theme.lines
	above, below := cell.Above, cell.Below
	switch {
	case isWall(above) && isWall(below):
		wall := larger(cell)
		return canvas.Cell{Glyph: shadingOf(wall).inside, Style: art.wall(wall)}
	case isWall(above):
		return glyphCell(shadingOf(above).foot, cell, art.wall(above))
	case above == below:
		return s.levelCell(above, x, y)
	case s.isCursor(above) && !isSolid(below) || s.isCursor(below):
		return glyphCell(edgeGlyphs, cell, s.theme.cursor)
	case isWall(below):
		return glyphCell(shadingOf(below).top, cell, art.wall(below))
	case isSolid(above) || isSolid(below):
		return glyphCell(edgeGlyphs, cell, art.solid)
	case above.Side == mapgrid.Sky && below.Tile == mapgrid.Water:
		return s.levelCell(below, x, y) // a far shore would cross whatever flies over
	case s.size == small:
		return glyphCell(edgeGlyphs, cell, art.grid) // a rim would rival the trail
	case above.Side != below.Side || above.Tile != below.Tile:
		return glyphCell(edgeGlyphs, cell, art.rimOf(above, below))
	case above.Tile == mapgrid.Water || art.dots:
		return s.levelCell(above, x, y)
	}
	return glyphCell(edgeGlyphs, cell, art.grid)
}

// levelCell returns a cell with no line in it.
func (s *stage) levelCell(face mapgrid.Face, x, y int) canvas.Cell {
	ripple := (x+3*y)%6 < 2
	if face.Side == mapgrid.Top && face.Tile == mapgrid.Water && ripple {
		return canvas.Cell{Glyph: '~', Style: s.theme.lines.water}
	}
	return canvas.Blank
}

func (art *lineArt) wall(face mapgrid.Face) style {
	switch {
	case isSolid(face) && face.Side == mapgrid.LeftWall:
		return art.solidLeft
	case isSolid(face):
		return art.solidRight
	case face.Tile == mapgrid.Water:
		return art.bank
	case face.Side == mapgrid.LeftWall:
		return art.left
	}
	return art.right
}

// rimOf returns the style of an edge where the land rises, falls or ends.
func (art *lineArt) rimOf(above, below mapgrid.Face) style {
	highest := mapgrid.Water
	for _, face := range [...]mapgrid.Face{above, below} {
		if face.Side == mapgrid.Top {
			highest = max(highest, face.Tile)
		}
	}
	switch {
	case highest == mapgrid.Water:
		return art.water
	case art.heights[highest] != 0:
		return style{Fg: art.heights[highest]}
	}
	return art.rim
}

// markCorners puts a dot wherever four level tiles meet.
func (s *stage) markCorners() {
	for i, cell := range s.faces {
		face := cell.Above
		if face.Side != mapgrid.Top || isSolid(face) || face.Tile == mapgrid.Water || s.cells[i] != canvas.Blank {
			continue
		}
		x, y := s.unproject(float64(i%s.area.width)+0.5, float64(i/s.area.width)+0.5)
		height := float64(face.Tile)
		column, row := s.camera.Project(math.Floor(x+height)+0.5, math.Floor(y+height)+0.5, height)
		if int(row-0.1)*s.area.width+int(column) == i {
			s.cells[i] = canvas.Cell{Glyph: '.', Style: s.theme.lines.grid}
		}
	}
}

// roundOffPegs gives each peg its sides, which are too steep for any edge glyph.
func (s *stage) roundOffPegs() {
	for i := range s.of.Solids {
		solid := &s.of.Solids[i]
		if !solid.Round {
			continue
		}
		at := s.place(centreOf(solid))
		s.bracketPeg(at, '(', ')')
		if s.size == large {
			s.bracketPeg(mapgrid.Point{X: at.X, Y: at.Y - 1}, '(', ')')
			s.bracketPeg(mapgrid.Point{X: at.X, Y: at.Y - 2}, '/', '\\')
		}
	}
}

// bracketPeg puts a glyph at each end of the row of a peg that holds a cell.
func (s *stage) bracketPeg(at mapgrid.Point, left, right rune) {
	if !s.area.holds(s.area.x+at.X, s.area.y+at.Y) {
		return
	}
	start := at.Y * s.area.width
	isPeg := func(x int) bool {
		return x >= 0 && x < s.area.width && (isSolid(s.faces[start+x].Above) || isSolid(s.faces[start+x].Below))
	}
	first, last := at.X, at.X
	for isPeg(first - 1) {
		first--
	}
	for isPeg(last + 1) {
		last++
	}
	s.cells[start+first] = canvas.Cell{Glyph: left, Style: s.theme.lines.solid}
	s.cells[start+last] = canvas.Cell{Glyph: right, Style: s.theme.lines.solid}
}
