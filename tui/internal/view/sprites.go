package view

import (
	"math"

	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/demo"
)

const bodyMark = "(@)"

// drawSprites draws what moves, over the scenery, so that none of it is hidden.
func (s *stage) drawSprites(c *canvas.Canvas, run *demo.Run) {
	body := s.place(run.Pose.Ball)
	switch {
	case s.how.tied:
		s.drawCoils(c, s.cursorSpot(), body)
	case s.how.replayed && run.Pose.Astray:
		return // its failure is held
	case !s.how.tapped: // whose tiles are numbered instead
		s.drawTrail(c, run)
	}
	s.drawGhost(c, run, body)
	s.drawMarker(c, run)
	with := s.theme.body
	if run.Pose.Astray {
		with = s.theme.failed
	}
	switch {
	case s.theme.blocks:
		radius := max(1, float64(s.area.height)/7) // in pixels
		s.disc(c, body, radius, with.Bg)
	case s.area.height >= 22:
		s.putText(c, spot{body.x, body.y - 1}, `/@@\`, with)
		s.putText(c, body, `\@@/`, with)
	default:
		s.putText(c, body, bodyMark, with)
	}
}

// drawGhost shows where the body is due, once the two have parted. Before a render, the
// mark is that of the updates.
func (s *stage) drawGhost(c *canvas.Canvas, run *demo.Run, body spot) {
	const parted = 0.7 // in the physics' units
	t := s.theme
	at, name := run.Ghost, "should be here"
	offTime := run.Reading.Drift.Abs() >= sim.VisibleDrift
	switch {
	case run.Updated != nil:
		at = *run.Updated
		name = "updated to here"
	case s.how.roams && showsFailure(run):
	case s.how.tapped || showsFailure(run): // the failure has marks enough
		return
	case offTime && at.Distance(run.Pose.Ball) > parted:
	case run.Loop.Accumulates && run.Rate <= 30 && (run.Interpolate || run.Extrapolate):
		at = run.Present // a step is long enough to see the picture's lag in
		name = "now"
	default:
		return
	}
	ghost, mark := s.place(at), ghostMark
	if run.Updated != nil && !t.blocks && math.Abs(ghost.x-body.x) < 3.5 && math.Abs(ghost.y-body.y) < 1.5 {
		ghost.y = min(body.y+1.5, float64(s.area.bottom())-0.5) // the body would hide it
		mark = " ^ "
	}
	s.nameGhost(c, ghost, body, padded(name))
	if t.blocks {
		s.disc(c, ghost, 1, t.ghost.Bg)
	} else {
		s.putText(c, ghost, mark, t.ghost)
	}
}

// nameGhost writes beside a ghost, or else above or below it, clear of the body and the cursor.
func (s *stage) nameGhost(c *canvas.Canvas, ghost, body spot, name string) {
	x, y := ghost.cell()
	bodyX, bodyY := body.cell()
	centred := max(s.area.x, min(x-len(name)/2, s.area.right()-len(name)))
	for _, at := range [...][2]int{{x + 2, y}, {x - 1 - len(name), y}, {centred, y + 1}, {centred, y - 1}} {
		place := box{at[0], at[1], len(name), 1}
		if s.isClear(place, floor) && !place.inset(-2, -s.area.height/22).holds(bodyX, bodyY) {
			c.Text(place.x, place.y, name, onPane(s.theme, s.theme.ideal))
			return
		}
	}
}

// drawTrail marks where frames drew the body, and with a dot the updates that none showed.
func (s *stage) drawTrail(c *canvas.Canvas, run *demo.Run) {
	t := s.theme
	for _, mark := range run.Trail {
		at := s.place(mark.At)
		glyph, with := 'o', t.trail[0]
		switch {
		case mark.Unseen:
			glyph, with = '.', t.trail[1]
		case run.Pose.Astray:
			with = t.lost
		case mark.Age > demo.TrailTime/2:
			with = t.trail[1]
		}
		switch {
		case run.Extrapolate && !mark.Unseen && s.of.Inside(mark.At):
			s.putText(c, at, "!", t.failed)
		case s.how.angle == fromTheSide && !showsFailure(run):
			s.dot(c, at, glyph, with)
		case mark.Unseen || showsFailure(run) && s.how.angle == alongATrack || s.how.angle == fromTheSide:
		case !s.of.Own && mark.Age > demo.TrailTime/3: // the map is the thing to look at
		case int(at.x)%2 == 0 || t.blocks: // or the marks would run together as a word
			s.dot(c, at, glyph, with)
		}
	}
}

// drawCoils draws a spring from the cursor to the body.
func (s *stage) drawCoils(c *canvas.Canvas, post, body spot) {
	const lead = 0.25 // the share of each end that is straight, and takes up the change of row
	from, to := post.toward(body, lead), post.toward(body, 1-lead)
	from.y = (post.y + body.y) / 2
	to.y = from.y
	s.line(c, post, from, s.theme.coil)
	s.line(c, to, body, s.theme.coil)
	for x := math.Round(min(from.x, to.x)); x < max(from.x, to.x)-0.5; x++ {
		s.dot(c, spot{x, from.y}, rune(`/\`[int(x)&1]), s.theme.coil)
	}
}
