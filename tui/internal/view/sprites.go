package view

import (
	"math"

	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/world"
	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/demo"
)

const bodyMark = "(@)"

// drawSprites draws what moves, over the scenery, so that none of it is hidden.
func (s *stage) drawSprites(c *canvas.Canvas, state *demo.LoopState) {
	s.pen.canvas = c
	if s.staging.played {
		s.drawCrossing(state)
		return
	}
	body := s.ground.place(state.Pose.Ball)
	if s.staging.walled {
		body = s.ground.clearOfWall(body, state.Pose.Ball, s.bodyRadius())
	}
	switch {
	case s.staging.tied:
		s.drawCoils(s.ground.cursorSpot(), body)
	case s.staging.replayed && state.Pose.Astray:
		return // its failure is held
	case s.ground.inSpace():
		s.drawTail(state)
	case !s.staging.tapped: // whose tiles are numbered instead
		s.drawTrail(state)
	}
	s.drawGhost(state, body)
	if s.staging.roams && !s.board.Own && !s.bare { // it has no orbit to explain it
		s.name(spot{body.x, body.y + 0.5}, 1, " ball ", onPane(s.theme, s.theme.trail[0]))
	}
	s.drawCursor()
	with := s.theme.body
	if state.Pose.Astray && !s.ground.inSpace() { // where its tail turns red instead
		with = s.theme.failed
	}
	switch {
	case s.theme.blocks:
		s.pen.disc(body, s.bodyRadius(), with.Bg)
	case s.area.height >= 22, s.staging.roams && s.area.height >= 12 && s.area.width >= 60:
		s.pen.putText(spot{body.x, body.y - 1}, `/@@\`, with)
		s.pen.putText(body, `\@@/`, with)
	default:
		s.pen.putText(body, bodyMark, with)
	}
}

// bodyRadius is in columns, or in pixels.
func (s *stage) bodyRadius() float64 {
	if s.theme.blocks {
		return max(1, float64(s.area.height)/7)
	}
	return 2
}

// drawGhost shows where the body is due, once the two have parted. Before a render, the
// mark is that of the updates.
func (s *stage) drawGhost(state *demo.LoopState, body spot) {
	const parted = 0.7 // in the physics' units
	t := s.theme
	at, name := state.Ghost, "should be here"
	offTime := state.Reading.Drift.Abs() >= sim.VisibleDrift && !droppedOnPurpose(state)
	switch {
	case state.Updated != nil:
		at = *state.Updated
		name = "updated to here"
	case s.staging.tapped || showsFailure(state): // the failure has marks enough
		return
	case offTime && at.Distance(state.Pose.Ball) > parted:
	case state.Loop.Accumulates && state.Rate <= 30 && (state.Interpolate || state.Extrapolate):
		at = state.Present // a step is long enough to see the picture's lag in
		name = "now"
	default:
		return
	}
	ghost, mark := s.ground.place(at), ghostMark
	if state.Updated != nil && !t.blocks && math.Abs(ghost.x-body.x) < 3.5 && math.Abs(ghost.y-body.y) < 1.5 {
		ghost.y = min(body.y+1.5, float64(s.area.bottom())-0.5) // the body would hide it
		mark = " ^ "
	}
	s.nameGhost(ghost, body, padded(name))
	if t.blocks {
		s.pen.disc(ghost, 1, t.ghost.Bg)
	} else {
		s.pen.putText(ghost, mark, t.ghost)
	}
}

// nameGhost writes beside a ghost, or else above or below it, clear of the body and the cursor.
func (s *stage) nameGhost(ghost, body spot, name string) {
	x, y := ghost.cell()
	bodyX, bodyY := body.cell()
	centred := max(s.area.x, min(x-len(name)/2, s.area.right()-len(name)))
	for _, at := range [...][2]int{{x + 2, y}, {x - 1 - len(name), y}, {centred, y + 1}, {centred, y - 1}} {
		place := box{at[0], at[1], len(name), 1}
		if s.pen.isClear(place, marked) && !s.hidesCursor(place) && !place.inset(-2, -s.area.height/22).holds(bodyX, bodyY) {
			s.pen.canvas.Text(place.x, place.y, name, onPane(s.theme, s.theme.ideal))
			return
		}
	}
}

func (s *stage) hidesCursor(place box) bool {
	return s.ground.showsCursor() && place.inset(-3, -1).holds(s.ground.cursorSpot().cell())
}

// drawTrail marks where frames drew the body, and with a dot the updates that none showed.
func (s *stage) drawTrail(state *demo.LoopState) {
	t := s.theme
	for _, mark := range state.Trail {
		at := s.ground.place(mark.At)
		glyph, with := 'o', t.trail[0]
		switch {
		case mark.Undrawn:
			glyph, with = '.', t.trail[1]
		case state.Pose.Astray:
			with = t.lost
		case mark.Age > demo.TrailTime/2:
			with = t.trail[1]
		}
		switch {
		case state.Extrapolate && !mark.Undrawn && s.board.Inside(mark.At):
			s.pen.putText(at, "!", t.failed)
		case s.staging.angle == fromTheSide && !showsFailure(state):
			s.pen.dot(at, glyph, with)
		case mark.Undrawn || showsFailure(state) && s.staging.angle != fromAbove:
		case !s.board.Own && mark.Age > demo.TrailTime/3: // the map is the thing to look at
		case int(at.x)%2 == 0 || t.blocks: // or the marks would run together as a word
			s.pen.dot(at, glyph, with)
		}
	}
}

// drawTail draws the ball's trail as a line of arrows, back to the last stall.
func (s *stage) drawTail(state *demo.LoopState) {
	const gap = 1.5 // in the physics' units
	path := make([]world.Point, 0, len(state.Trail))
	for _, mark := range state.Trail {
		if len(path) > 0 && mark.At.Distance(path[len(path)-1]) > gap {
			path = path[:0]
		}
		if !mark.Undrawn {
			path = append(path, mark.At)
		}
	}
	with := s.theme.trail[0]
	if state.Pose.Astray {
		with = s.theme.lost
	}
	s.drawBand(path, with, s.pen.dot)
}

// drawCoils draws a spring from the cursor to the body.
func (s *stage) drawCoils(post, body spot) {
	const lead = 0.25 // the share of each end that is straight, and takes up the change of row
	from, to := post.toward(body, lead), post.toward(body, 1-lead)
	from.y = (post.y + body.y) / 2
	to.y = from.y
	s.pen.line(post, from, s.theme.coil)
	s.pen.line(to, body, s.theme.coil)
	for x := math.Round(min(from.x, to.x)); x < max(from.x, to.x)-0.5; x++ {
		s.pen.dot(spot{x, from.y}, rune(`/\`[int(x)&1]), s.theme.coil)
	}
}
