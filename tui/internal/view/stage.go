package view

import (
	"math"

	"github.com/isotick/isotick/engine/world"
	"github.com/isotick/isotick/mapgrid"
	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/demo"
)

// size is how large a stage is drawn, and so how large its sprites are.
type size int

const (
	small size = iota
	medium
	large
)

// stage is one experiment's stage in one part of the screen. Its scenery is worked
// out again only when the camera, the cursor or the path changes.
type stage struct {
	of     *world.Stage
	area   box
	theme  *theme
	camera *mapgrid.Camera
	size   size
	// gridless is set where tiles are too small to be drawn one by one.
	gridless bool
	// floating is set for a body that keeps to the middle of the view, above a
	// map that may scroll under it.
	floating bool

	cursor     mapgrid.Pos
	showCursor bool
	path       []world.Point

	faces []mapgrid.Cell
	cells []canvas.Cell
}

// update reports whether the scenery changed.
func (s *stage) update(run *demo.Run, snap *demo.Snapshot, area box, t *theme) bool {
	moved := run.Stage != s.of || area != s.area
	if run.Stage != s.of {
		s.camera = mapgrid.NewCamera(run.Stage.Map)
	}
	s.of = run.Stage
	s.area = area
	s.floating = !s.of.Own && !snap.Experiment.FollowsCursor()
	if !s.of.Own && s.camera.Follow(run.Pose.Cursor, mapgrid.Point{X: area.width, Y: area.height}) {
		moved = true
	}
	if moved {
		s.paintFaces()
	}

	// In a lane the cursor is clutter, unless the body follows it.
	showCursor := len(snap.Lanes) == 0 || snap.Experiment.FollowsCursor()
	repaint := moved || t != s.theme || run.Pose.Cursor != s.cursor || showCursor != s.showCursor
	s.theme = t
	s.cursor = run.Pose.Cursor
	s.showCursor = showCursor
	if repaint {
		s.paintCells()
	}

	samePath := len(run.Path) == len(s.path) && (len(s.path) == 0 || &run.Path[0] == &s.path[0])
	s.path = run.Path
	return repaint || !samePath
}

func (s *stage) paintFaces() {
	var blocks []mapgrid.Block
	x, y := float64(s.of.Origin.X), float64(s.of.Origin.Y)
	for _, solid := range s.of.Solids {
		blocks = append(blocks, mapgrid.Block{
			X0: x + solid.Min.X, X1: x + solid.Max.X,
			Y0: y + solid.Min.Y, Y1: y + solid.Max.Y,
			Height: solid.Max.Z,
			Round:  solid.Round,
		})
	}
	if s.of.Own {
		s.camera.Fit(mapgrid.Point{X: s.area.width, Y: s.area.height}, blocks)
	}
	columnsPerTile, _ := s.camera.Offset(1, 0, 0)
	s.gridless = columnsPerTile < 4
	if s.gridless {
		s.paintFloor()
	} else {
		s.faces = s.camera.Paint(s.faces)
	}
	for i, block := range blocks {
		s.camera.PaintBlock(s.faces, block, mapgrid.Face{X: -1, Y: int16(i)})
	}

	switch {
	case columnsPerTile < 2.4:
		s.size = small
	case columnsPerTile < 7:
		s.size = medium
	default:
		s.size = large
	}
}

func (s *stage) paintCells() {
	s.cells = s.cells[:0]
	for i, cell := range s.faces {
		if s.theme.blocks != nil {
			s.cells = append(s.cells, s.blockCell(cell))
		} else {
			s.cells = append(s.cells, s.lineCell(cell, i%s.area.width, i/s.area.width))
		}
	}
	if art := s.theme.lines; art != nil {
		s.roundOffPegs()
		if s.size != small && (art.dots || s.gridless) {
			s.markCorners()
		}
	}
}

// drawScenery draws the stage and the ideal path.
func (s *stage) drawScenery(c *canvas.Canvas) {
	for y := range s.area.height {
		row := c.Row(s.area.y + y)[s.area.x:s.area.right()]
		copy(row, s.cells[y*s.area.width:])
	}
	stride := [...]int{small: 4, medium: 1, large: 1}[s.size] // a small stage has fewer cells to fill
	for i := 0; i < len(s.path); i += stride {
		s.putUnlessHidden(c, s.path[i], pathGlyph, s.theme.path)
	}
}

// place returns the cell of the stage's area that a point is in.
func (s *stage) place(p world.Point) mapgrid.Point {
	x, y := s.project(p)
	return mapgrid.Point{X: int(math.Floor(x)), Y: int(math.Floor(y))}
}

func (s *stage) project(p world.Point) (column, row float64) {
	if s.floating {
		columns, rows := s.camera.Offset(p.X, p.Y, p.Z-world.Hop/2)
		return float64(s.area.width)/2 + columns, float64(s.area.height)/2 + rows
	}
	origin := s.of.Origin
	return s.camera.Project(p.X+float64(origin.X), p.Y+float64(origin.Y), p.Z+float64(origin.Z))
}

// put draws a glyph in a cell of the stage's area, on whatever colour is there.
func (s *stage) put(c *canvas.Canvas, at mapgrid.Point, glyph rune, with style) {
	x, y := s.area.x+at.X, s.area.y+at.Y
	if !s.area.holds(x, y) {
		return
	}
	if s.theme.blocks != nil && with.Bg == 0 {
		with.Bg = s.color(larger(s.faces[at.Y*s.area.width+at.X]))
		switch {
		case with.Fg == 0 && with.Bg != 0:
			with.Fg = inkOn(with.Bg) // the colour of text could get lost on the land
		case with.Fg != 0 && with.Bg == 0 && inkOn(with.Fg) == black:
			with.Fg = s.theme.key.Fg // and a pale one on a light terminal
		}
	}
	c.Set(x, y, glyph, with)
}

// putUnlessHidden draws a glyph at a point, unless that is behind a solid.
func (s *stage) putUnlessHidden(c *canvas.Canvas, p world.Point, glyph rune, with style) {
	at := s.place(p)
	if !s.area.holds(s.area.x+at.X, s.area.y+at.Y) {
		return
	}
	face := larger(s.faces[at.Y*s.area.width+at.X])
	// A small solid would be lost under what is in front of it.
	if !isSolid(face) || s.size != small && !isBehind(p, &s.of.Solids[face.Y]) {
		s.put(c, at, glyph, with)
	}
}

// larger returns the face that fills most of a cell.
func larger(cell mapgrid.Cell) mapgrid.Face {
	if cell.Edge >= 2 {
		return cell.Below
	}
	return cell.Above
}

func isWall(f mapgrid.Face) bool { return f.Side == mapgrid.LeftWall || f.Side == mapgrid.RightWall }

// isSolid tells a solid's face, whose Y is its place in the stage's list, from a tile's.
func isSolid(f mapgrid.Face) bool { return f.X < 0 }

func (s *stage) isCursor(f mapgrid.Face) bool {
	return s.showCursor && f.Side == mapgrid.Top && int(f.X) == s.cursor.X && int(f.Y) == s.cursor.Y
}
