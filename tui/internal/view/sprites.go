package view

import (
	"math"

	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/demo"
)

// A failure differs in shape as well as in colour, so that it shows without any.
const (
	trailGlyph  = 'o'
	astrayGlyph = 'x'
	unseenGlyph = '.'
	// overshootGlyph is a frame that drew the body where it can never be.
	overshootGlyph = '!'
)

// drawSprites draws what moves, over the scenery, so that none of it is hidden.
func (s *stage) drawSprites(c *canvas.Canvas, run *demo.Run) {
	body := s.place(run.Pose.Ball)
	switch {
	case s.how.tied:
		s.drawCoils(c, s.cursorSpot(), body)
	case s.how.tapped: // its tiles are numbered instead
	case !run.Pose.Astray: // or else the failure has its course
		s.drawTrail(c, run)
	}
	s.drawMarker(c, run)
	s.drawGhost(c, run, body)
	with := s.theme.body
	if run.Pose.Astray {
		with = s.theme.astray
	}
	s.drawBody(c, body, with)
}

// radius is the body's, in pixels.
func (s *stage) radius() float64 { return max(1, 0.25*s.air.Across) }

func (s *stage) drawBody(c *canvas.Canvas, at spot, with style) {
	switch {
	case s.theme.blocks:
		s.disc(c, at, s.radius(), with.Bg)
	case s.air.Across >= 12 && s.of.Own:
		s.putText(c, spot{at.x, at.y - 0.5}, `/@@\`, with)
		s.putText(c, spot{at.x, at.y + 0.5}, `\@@/`, with)
	case s.air.Across >= 3 && (s.of.Own || s.how.tied):
		s.putText(c, at, "(@)", with)
	default:
		s.putText(c, at, "@", with)
	}
}

// drawGhost shows where the body is due, once the two have parted. A body that has
// gone astray has its failure to show instead. Before a render, the mark is that of the updates.
func (s *stage) drawGhost(c *canvas.Canvas, run *demo.Run, body spot) {
	const parted = 0.7 // in the physics' units
	t := s.theme
	at, name := run.Ghost, "should be here"
	switch {
	case run.Updated != nil:
		at = *run.Updated
		name = "updated to here"
	case run.Pose.Astray || s.how.tapped:
		return
	case run.Reading.Drift.Abs() >= sim.VisibleDrift && at.Distance(run.Pose.Ball) > parted:
	case run.Loop.Accumulates && run.Rate <= 30 && (run.Interpolate || run.Extrapolate):
		at = run.Present // a step is long enough to see the picture's lag in
		name = "now"
	default:
		return
	}
	ghost, mark := s.place(at), "( )"
	if run.Updated != nil && !t.blocks && math.Abs(ghost.x-body.x) < 3.5 && math.Abs(ghost.y-body.y) < 1.5 {
		ghost.y = min(body.y+1.5, float64(s.area.bottom())-0.5) // the body would hide it
		mark = " ^ "
	}
	if s.area.width >= roomForLabels {
		name = padded(name)
		side := max(1.5, s.radius()-0.5) + float64(len(name))/2
		fitsRight := ghost.x+2*side < float64(s.area.right())
		fitsLeft := ghost.x-2*side > float64(s.area.x)
		if !fitsRight || fitsLeft && ghost.x < body.x {
			side = -side
		}
		s.putText(c, spot{ghost.x + side, ghost.y}, name, t.ghost)
	}
	if t.blocks {
		s.disc(c, ghost, 1, t.ghost.Fg)
	} else {
		s.putText(c, ghost, mark, t.ghostMark)
	}
}

func (s *stage) drawTrail(c *canvas.Canvas, run *demo.Run) {
	t := s.theme
	trail := t.trail
	if s.onColour() && !t.blocks {
		trail = t.boardTrail
	}
	length := demo.TrailTime
	if s.hasFailure || !s.of.Own {
		length /= 3 // the failure or the map is the thing to look at
	}
	for _, mark := range run.Trail {
		if mark.Unseen && !s.how.flat {
			s.dot(c, s.place(mark.At), unseenGlyph, trail[1])
		}
	}
	for _, mark := range run.Trail {
		x, _ := s.place(mark.At).cell()
		switch {
		case s.how.flat && !t.blocks && x%2 == 1: // or the marks would run together as a word
		case mark.Unseen || mark.Age > length && length < demo.TrailTime:
		case run.Extrapolate && s.isInSolid(mark.At):
			s.putText(c, s.place(mark.At), string(overshootGlyph), t.astray)
		case mark.Age > length/2:
			s.dot(c, s.place(mark.At), trailGlyph, trail[1])
		default:
			s.dot(c, s.place(mark.At), trailGlyph, trail[0])
		}
	}
}

// drawCoils draws a spring from its post to the body.
func (s *stage) drawCoils(c *canvas.Canvas, post, body spot) {
	cells := int(post.cellsTo(body))
	for i := 1; i < cells; i++ {
		at := post.toward(body, float64(i)/float64(cells))
		if s.theme.blocks {
			at.y += float64(i%2)/2 - 0.25
		}
		s.dot(c, at, rune(`/\`[i%2]), s.theme.coil)
	}
	s.putText(c, post, "#", s.theme.keyChip)
}
