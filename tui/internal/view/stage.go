package view

import (
	"image"

	"github.com/isotick/isotick/internal/world"
	"github.com/isotick/isotick/mapgrid"
	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/demo"
)

// stage is one experiment's stage in one part of the screen. Its ground is painted
// again only when its setting or the cursor changes.
type stage struct {
	setting
	mapgrid.Camera
	ground     canvas.Canvas
	groundUses []use

	cursor      mapgrid.Pos
	cursorInUse bool
	astray      bool
	failing     bool
	uses        []use // of each cell of the area
}

// setting is all that a stage's ground depends on, but for the cursor.
type setting struct {
	of    *world.Stage
	how   *staging
	area  box
	theme *theme
	// bare leaves out an idle cursor.
	bare bool
}

// use says what a cell of the backdrop has in it. Labels go where it is free, or else on
// the floor, and nothing goes over what is written.
type use uint8

const (
	free use = iota
	floor
	marked
	written
)

// isStale reports whether the backdrop no longer shows the run as it is.
func (s *stage) isStale(run *demo.Run) bool {
	return run.Stage != s.of || run.Pose.Cursor != s.cursor || run.CursorInUse != s.cursorInUse || run.Pose.Astray != s.astray
}

func showsFailure(run *demo.Run) bool { return len(run.Failure.Steps) > 0 }

// drawGround begins a new backdrop.
func (s *stage) drawGround(c *canvas.Canvas, run *demo.Run, to setting) {
	fresh := to != s.setting
	moved := run.Pose.Cursor != s.cursor || run.CursorInUse != s.cursorInUse
	s.setting = to
	s.cursor = run.Pose.Cursor
	s.cursorInUse = run.CursorInUse
	s.astray = run.Pose.Astray
	s.failing = showsFailure(run)
	s.aim(fresh)
	if fresh || moved {
		s.ground.Clear(s.area.width, s.area.height)
		s.groundUses = make([]use, s.area.width*s.area.height)
		if s.how.angle == isometric {
			s.paintGround()
		} else {
			s.paintFlat()
		}
	}
	s.uses = append(s.uses[:0], s.groundUses...)
	for y := range s.area.height {
		copy(c.Row(s.area.y + y)[s.area.x:], s.ground.Row(y))
	}
}

func (s *stage) aim(fresh bool) {
	open := s.area
	switch {
	case s.how.angle != isometric:
		s.Projection = s.flatProjection()
		return
	case s.of.Own:
		s.Camera = mapgrid.WholeCamera(s.of.Map, open.width, open.height)
	case fresh:
		s.Camera = mapgrid.NewCamera(s.of.Map, open.width, open.height)
	}
	s.Follow(s.cursor, image.Rect(open.x, open.y, open.right(), open.bottom()))
}

// locate returns where a place appears.
func (s *stage) locate(p world.Point) spot {
	x, y, height := s.of.Tiles(p)
	if s.how.angle != isometric {
		return spot{s.Column + s.Across*x, s.Row + s.Down*y - s.Up*height}
	}
	column, row := s.Project(x, y, height)
	return spot{column, row}
}

// place returns where the body is drawn when it is at p. That is in the area, however far a
// bad loop has flung it.
func (s *stage) place(p world.Point) spot {
	const lift = 0.01 // so that it stands on a solid, and not in it
	area := s.area
	if s.how.angle != fromTheSide && !s.how.tied { // on the floor
		p.Z = -float64(s.of.Map.Start().Z)
	}
	at := s.locate(p)
	if !s.of.Own && !s.how.tied { // the ball keeps to the middle, while a map may scroll under it
		down := min(float64(area.height)/14, float64(area.width)/48)
		at.x = float64(area.x+area.width/2) + mapgrid.Slope*down*(p.X-p.Y)
		at.y = float64(area.y+area.height/2) + down*(p.X+p.Y)
	}
	at.x = max(float64(area.x)+1.5, min(at.x, float64(area.right())-1.5))
	at.y = max(float64(area.y), min(at.y, float64(area.bottom()))-lift)
	return at
}

func (s *stage) useAt(x, y int) use {
	if !s.area.holds(x, y) {
		return written
	}
	return s.uses[(y-s.area.y)*s.area.width+x-s.area.x]
}

func (s *stage) reserve(b box, as use) {
	for y := b.y; y < b.bottom(); y++ {
		for x := b.x; x < b.right(); x++ {
			if s.useAt(x, y) < as {
				s.uses[(y-s.area.y)*s.area.width+x-s.area.x] = as
			}
		}
	}
}
