package view

import (
	"math"
	"unicode/utf8"

	"github.com/isotick/isotick/engine/world"
	"github.com/isotick/isotick/mapgrid"
	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/demo"
)

// A failure differs in shape as well as in colour, so that it shows without any.
const (
	pathGlyph    = ':'
	trailGlyph   = 'o'
	astrayGlyph  = 'x'
	successGlyph = '*'
	failureGlyph = 'X'
	peakGlyph    = '^'
	presentGlyph = '+'
	// overshootGlyph is a frame that drew the body where it can never be.
	overshootGlyph = '!'
	tetherGlyph    = '='
)

// Sprites by size. A ghost fits round a body, and their spaces are see-through.
var (
	ghosts  = [3][]string{{"( )"}, {"(  )"}, {" .--. ", "/    \\", "\\    /", " '--' "}}
	markers = [3][]string{{"v"}, {"\\/"}, {"\\\\//", " \\/ "}}
)

// drawSprites draws what moves, over the scenery, so that none of it is hidden.
func (s *stage) drawSprites(c *canvas.Canvas, run *demo.Run, snap *demo.Snapshot) {
	t := s.theme
	if snap.Experiment.FollowsCursor() {
		s.drawTether(c, run)
	}
	s.drawTrail(c, run)
	s.drawMarks(c, run.Marks)
	if snap.Experiment.PathIsOnFloor() && s.size != small {
		s.drawPlumbLine(c, run.Pose)
	}
	if s.showCursor {
		s.drawMarker(c, run)
	}
	if showsPresent(run, snap) {
		s.put(c, s.place(run.Present), presentGlyph, t.present)
	}
	s.drawSprite(c, run.Ghost, ghosts[s.size], t.ghost)
	body := t.body
	if run.Pose.Astray {
		body = t.astray
	}
	s.drawSprite(c, run.Pose.Ball, t.bodies[s.size], body)
}

// showsPresent reports whether a step is long enough to see the picture's lag in.
func showsPresent(run *demo.Run, snap *demo.Snapshot) bool {
	return run.Loop.Accumulates && run.Rate <= 30 && len(snap.Lanes) == 0
}

func (s *stage) drawTrail(c *canvas.Canvas, run *demo.Run) {
	for _, mark := range run.Trail {
		glyph, styles := rune(trailGlyph), &s.theme.trail
		if mark.Astray {
			glyph = astrayGlyph
			styles = &s.theme.astrayTrail
		}
		with := styles[0]
		if run.Reading.Real-mark.Drawn > demo.TrailTime/2 {
			with = styles[1]
		}
		if s.isInSolid(mark.At) {
			s.put(c, s.place(mark.At), overshootGlyph, s.theme.overshoot)
		} else {
			s.putUnlessHidden(c, mark.At, glyph, with)
		}
	}
}

// drawMarks draws failures last, so that no later success hides one.
func (s *stage) drawMarks(c *canvas.Canvas, marks []world.Mark) {
	t := s.theme
	var peak *world.Mark
	for i, mark := range marks {
		switch {
		case s.size == small: // there is room for failures alone
		case mark.Kind == world.Success:
			s.put(c, s.place(mark.At), successGlyph, t.success)
		case mark.Kind == world.Peak:
			peak = &marks[i]
		}
	}
	if peak != nil {
		at := s.place(peak.At)
		at.Y--
		s.put(c, at, peakGlyph, t.peak)
	}
	for _, mark := range marks {
		if mark.Kind != world.Failure {
			continue
		}
		at := s.place(mark.At)
		s.put(c, at, failureGlyph, t.failure)
		if s.size == large {
			at.X++
			s.put(c, at, failureGlyph, t.failure)
		}
	}
}

// drawTether draws the spring, from the cursor's tile to the body.
func (s *stage) drawTether(c *canvas.Canvas, run *demo.Run) {
	fromX, fromY := s.project(s.of.Point(run.Pose.Cursor))
	toX, toY := s.project(run.Pose.Ball)
	cells := int(min(max(math.Abs(toX-fromX), math.Abs(toY-fromY)), float64(s.area.width)))
	for i := range cells {
		share := float64(i) / float64(cells)
		at := mapgrid.Point{X: int(fromX + (toX-fromX)*share), Y: int(fromY + (toY-fromY)*share)}
		s.put(c, at, tetherGlyph, style{Fg: max(s.theme.cursor.Fg, s.theme.cursor.Bg)})
	}
}

// drawPlumbLine joins a body to its trail on the floor.
func (s *stage) drawPlumbLine(c *canvas.Canvas, pose world.Pose) {
	with := s.theme.trail[0]
	if pose.Astray {
		with = s.theme.astrayTrail[0]
	}
	top := s.place(pose.Ball).Y
	for at := s.place(world.Point{X: pose.Ball.X, Y: pose.Ball.Y}); at.Y > top; at.Y-- {
		s.put(c, at, '|', with)
	}
}

// drawMarker bobs the cursor's marker by a row, just over the middle of its tile.
func (s *stage) drawMarker(c *canvas.Canvas, run *demo.Run) {
	sprite := markers[s.size]
	x, y := s.camera.Project(float64(s.cursor.X), float64(s.cursor.Y), float64(s.cursor.Z))
	if run.Pose.Bob() > 0 && s.size != small {
		y--
	}
	s.drawSpriteAt(c, x, y-float64(len(sprite))/2-0.1, sprite, s.theme.cursor)
}

func (s *stage) drawSprite(c *canvas.Canvas, p world.Point, sprite []string, with style) {
	x, y := s.project(p)
	s.drawSpriteAt(c, x, y, sprite, with)
}

// drawSpriteAt centres a sprite on a place, which it keeps within the stage's area.
func (s *stage) drawSpriteAt(c *canvas.Canvas, x, y float64, sprite []string, with style) {
	x = max(0, min(x, float64(s.area.width)-1))
	y = max(0, min(y, float64(s.area.height)-1))
	left := int(math.Floor(x + 0.5 - float64(utf8.RuneCountInString(sprite[0]))/2))
	top := int(math.Floor(y + 0.5 - float64(len(sprite))/2))
	for row, text := range sprite {
		at := mapgrid.Point{X: left, Y: top + row}
		for _, glyph := range text {
			if glyph != ' ' {
				s.put(c, at, glyph, with)
			}
			at.X++
		}
	}
}
