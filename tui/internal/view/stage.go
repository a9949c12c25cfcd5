package view

import (
	"cmp"
	"image"
	"math"

	"github.com/isotick/isotick/internal/world"
	"github.com/isotick/isotick/mapgrid"
	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/demo"
)

// stage is one experiment's stage in one part of the screen. Its ground is painted
// again only when the projection changes.
type stage struct {
	setting
	projection
	// air is the projection of what moves. It differs for a body that keeps to the
	// middle of the view, above a map that may scroll under it.
	air        projection
	camera     mapgrid.Camera // on a user's map
	ground     canvas.Canvas
	groundUses []use
	// The middle of the Origin, in tiles from the zero Point.
	originX, originY float64
	goal             world.Point // the middle of a painted target

	cursor      mapgrid.Pos
	cursorInUse bool
	hasFailure  bool
	uses        []use // of each cell of the area
}

// setting is all that a stage's ground depends on, but for the cursor.
type setting struct {
	of    *world.Stage
	how   *staging
	area  box
	theme *theme
	// inLane leaves out a small grid, and bare an idle cursor.
	inLane, bare bool
}

// use says what a cell of the backdrop has in it. Labels go where it is free, no
// trail goes over a label, and nothing goes over what is written.
type use uint8

const (
	free use = iota
	marked
	labelled
	written
)

// isStale reports whether the backdrop no longer shows the run's stage or cursor.
func (s *stage) isStale(run *demo.Run) bool {
	return run.Stage != s.of || run.Pose.Cursor != s.cursor || run.CursorInUse != s.cursorInUse
}

func (s *stage) update(run *demo.Run, to setting) {
	fresh := to != s.setting
	before := s.projection
	s.setting = to
	s.cursor = run.Pose.Cursor
	s.cursorInUse = run.CursorInUse
	hadFailure := s.hasFailure
	s.hasFailure = len(run.Failure.Steps) > 0

	if s.of.Own {
		s.projection = fitStage(s.of, s.how, s.area, s.leastAcross())
		if s.how.tapped && !s.inLane { // the walkway would end under the chips
			s.Column -= math.Floor(min(s.Across*2, (float64(s.area.width)/2 - s.how.side*s.Across)))
		}
		s.air = s.projection
	} else {
		s.followCursor(fresh)
	}
	if fresh || s.projection != before || s.hasFailure != hadFailure {
		s.paintGround()
	}
	s.uses = append(s.uses[:0], s.groundUses...)
}

func (s *stage) leastAcross() float64 {
	if s.inLane {
		return 6
	}
	return slope
}

func (s *stage) followCursor(fresh bool) {
	if fresh {
		s.camera = mapgrid.NewCamera(s.of.Map, s.area.width, s.area.height)
	}
	open := s.area
	if s.needsOverview() {
		open.cutRight(max(open.height+4, legendWidth))
	}
	s.camera.Follow(s.cursor, image.Rect(open.x, open.y, open.right(), open.bottom()))
	s.projection = projection{s.camera.Projection, tileOf(s.of)}
	s.air = s.projection
	if !s.how.tied {
		s.air = fitStage(s.of, s.how, open, slope)
		s.air.alongX = world.Point{X: 2.4} // as on its own stage
	}
}

func (s *stage) drawGround(c *canvas.Canvas) {
	for y := range s.area.height {
		copy(c.Row(s.area.y + y)[s.area.x:], s.ground.Row(y))
	}
}

func (s *stage) useAt(x, y int) use {
	if !s.area.holds(x, y) {
		return written
	}
	return s.uses[(y-s.area.y)*s.area.width+x-s.area.x]
}

func (s *stage) isOpen(x, y int) bool { return s.useAt(x, y) != written }

func (s *stage) reserve(b box, as use) {
	for y := b.y; y < b.bottom(); y++ {
		for x := b.x; x < b.right(); x++ {
			if s.useAt(x, y) < as {
				s.uses[(y-s.area.y)*s.area.width+x-s.area.x] = as
			}
		}
	}
}

// put draws a glyph on the stage, on whatever colour is there.
func (s *stage) put(c *canvas.Canvas, x, y int, glyph rune, with style) {
	if s.isOpen(x, y) {
		c.Set(x, y, glyph, over(c.At(x, y), with))
	}
}

// putText draws ASCII with its middle at a place, and returns where that is.
func (s *stage) putText(c *canvas.Canvas, at spot, text string, with style) box {
	x, y := spot{at.x + 0.5 - float64(len(text))/2, at.y}.cell()
	for i, glyph := range text {
		s.put(c, x+i, y, glyph, with)
	}
	return box{x, y, len(text), 1}
}

// dot draws a glyph or, in blocks, a pixel.
func (s *stage) dot(c *canvas.Canvas, at spot, glyph rune, with style) {
	x, y := at.cell()
	switch {
	case s.useAt(x, y) >= labelled:
	case s.theme.blocks:
		s.pixel(c, at, cmp.Or(with.Bg, with.Fg))
	default:
		s.put(c, x, y, glyph, with)
	}
}

// place returns where the body is drawn when it is at p. That is in the area and off
// what is written, however far a bad loop has flung it.
func (s *stage) place(p world.Point) spot {
	const lift = 0.01 // so that it stands on a solid, and not in it
	if s.how.flat {
		p.Z = 0
	}
	at := s.air.ofPoint(p)
	at.x = max(float64(s.area.x)+1.5, min(at.x, float64(s.area.right())-1.5))
	at.y = max(float64(s.area.y), min(at.y, float64(s.area.bottom()))-lift)
	for s.how.tied && at.y+1 < float64(s.area.bottom()) && !s.isOpen(at.cell()) {
		at.y++
	}
	return at
}
