package view

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/isotick/isotick/internal/words"
	"github.com/isotick/isotick/internal/world"
	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/demo"
)

// The last failure stays on the stage, a mark for each of its updates, so that any
// still shows what went wrong and why.

// drawSteps marks where each update ended, in red from the one that failed on.
func (s *stage) drawSteps(c *canvas.Canvas, steps []world.Step) {
	failed := false
	for _, step := range steps {
		failed = failed || step.Failed
		if failed {
			s.mark(c, s.place(step.To), astrayGlyph, s.theme.lost)
		} else {
			s.mark(c, s.place(step.To), trailGlyph, s.theme.course)
		}
	}
}

// drawPath has a mark for each sixtieth of a second.
func (s *stage) drawPath(c *canvas.Canvas, path []world.Point, glyph rune) {
	for i := 0; i < len(path); i += pathRate / 60 {
		s.mark(c, s.place(path[i]), glyph, s.theme.ideal)
	}
}

// drawCause draws one update from where it began to where it ended, and labels it at
// a share of its way.
func (s *stage) drawCause(c *canvas.Canvas, step world.Step, at float64) {
	from, to := s.place(step.From), s.place(step.To)
	s.arrow(c, from, to, s.theme.cause)
	s.mark(c, from, trailGlyph, s.theme.cause)
	length := words.ShortTime(step.Dt)
	s.label(c, from.toward(to, at), s.theme.cause, "one update of "+length, length+" update", length)
}

func (s *stage) explainBall(c *canvas.Canvas, run *demo.Run) {
	steps := run.Failure.Steps
	if len(steps) == 0 {
		return
	}
	const onOrbit = 0.45
	s.drawPath(c, run.Failure.Path, '.')
	radius := func(step world.Step) float64 { return math.Hypot(step.To.X, step.To.Y) }
	for _, step := range steps {
		glyph := rune(astrayGlyph)
		if math.Abs(radius(step)-world.Orbit) < onOrbit {
			glyph = trailGlyph
		}
		s.mark(c, s.place(step.To), glyph, s.theme.lost)
	}
	s.drawCause(c, steps[0], 0.5)
	widest := slices.MaxFunc(steps, func(a, b world.Step) int { return cmp.Compare(radius(a), radius(b)) })
	if radius(widest) > world.Orbit+onOrbit && s.area.width >= roomForLabels {
		s.label(c, s.place(widest.To), s.theme.bad, "off its orbit")
	}
}

func (s *stage) explainWall(c *canvas.Canvas, run *demo.Run) {
	wall := &s.of.Solids[0]
	behind := s.place(world.Point{X: wall.Min.X, Y: centreOf(wall).Y, Z: wall.Max.Z})
	s.name(c, spot{behind.x, behind.y - 1}, "wall", s.theme.label)

	steps := run.Failure.Steps
	i := failedStep(steps)
	if i < 0 {
		return
	}
	s.drawSteps(c, steps)
	gun := s.place(steps[0].From)
	s.mark(c, gun, trailGlyph, s.theme.course)
	s.name(c, spot{gun.x - 3, gun.y}, "gun", s.theme.label)
	s.drawCause(c, steps[i], 1)
}

func (s *stage) explainJump(c *canvas.Canvas, run *demo.Run) {
	t := s.theme
	if steps, path := run.Failure.Steps, run.Failure.Path; len(steps) > 0 {
		s.drawPath(c, path, '+')
		s.drawSteps(c, steps)
		s.label(c, s.place(path[len(path)*3/4]), t.ideal, "with short updates", "needed")
		lost := s.place(steps[max(0, failedStep(steps))].To)
		lost.y += s.Up / 2 // clear of the impact
		length := words.ShortTime(longest(steps))
		s.label(c, lost, t.cause, lengthOf(steps)+": too low", length+": too low", length)
	}
	if s.area.width >= roomForLabels {
		low := centreOf(&s.of.Solids[0])
		low.Z /= 2
		s.name(c, s.place(low), "ledge", t.label)
	}
}

func (s *stage) explainSpring(c *canvas.Canvas, run *demo.Run) {
	if s.Across >= 6 && s.of.Own {
		post := s.cursorSpot()
		s.putText(c, spot{post.x - 3, post.y}, "post", s.theme.cursor)
	}
	steps := run.Failure.Steps
	if len(steps) == 0 {
		return
	}
	end := s.place(steps[len(steps)-1].To)
	s.mark(c, end, astrayGlyph, s.theme.lost)
	s.reserve(box{int(end.x) - 1, int(end.y), 3, 1}, marked) // for the body, which rests there
	s.label(c, end, s.theme.bad, "flung off")
}

// explainPinball draws the puck and its replay from a little before they part.
func (s *stage) explainPinball(c *canvas.Canvas, run *demo.Run) {
	t, steps := s.theme, run.Failure.Steps
	if !t.blocks {
		s.drawPegs(c)
	}
	if s.Gridded() {
		s.putText(c, s.place(centreOf(&s.of.Solids[len(s.of.Solids)-1])), "peg", t.label)
	}
	if len(steps) == 0 {
		return
	}
	first, fork, last, replay := forkOf(run.Failure)
	for _, p := range replay {
		s.mark(c, s.place(p), '+', t.passed)
	}
	for _, step := range steps[fork : last+1] {
		s.mark(c, s.place(step.To), astrayGlyph, t.failed)
	}
	for _, step := range steps[first:fork] {
		s.mark(c, s.place(step.To), trailGlyph, t.chosen)
	}
	s.mark(c, s.place(steps[fork].To), 'O', t.cause)

	s.label(c, s.place(steps[last].To), t.bad, "the puck went here", "puck")
	s.label(c, s.place(replay[len(replay)-1]), t.ideal, "its replay went here", "replay")
	if s.area.width >= roomForLabels {
		s.label(c, s.place(steps[fork].To), t.cause, lengthOf(steps)+" split them", "they split")
	}
}

func (s *stage) explainCurling(c *canvas.Canvas, run *demo.Run) {
	t := s.theme
	s.mark(c, s.place(*s.of.Goal), '+', t.label)
	s.name(c, s.place(world.Point{X: s.of.Goal.X, Y: -1.5 * s.how.goal}), "target", t.label)

	steps := run.Failure.Steps
	for len(steps) > 0 && steps[0].From == steps[0].To { // before the throw
		steps = steps[1:]
	}
	if len(steps) == 0 {
		return
	}
	start, end := s.place(steps[0].From), s.place(steps[len(steps)-1].To)
	s.mark(c, start, trailGlyph, t.course)
	s.drawSteps(c, steps)
	s.reserve(s.putText(c, end, " X ", t.failed), marked)

	miss := "slid past"
	if steps[len(steps)-1].To.X < s.of.Goal.X {
		miss = "stopped short"
	}
	rate := fmt.Sprintf("%.0f", float64(len(steps))/total(steps).Seconds())
	s.label(c, end, t.cause, miss+": braked "+rate+" times a second", "braked "+rate+" times a second", "braked "+rate+"/s")
	s.name(c, spot{start.x, start.y + 1}, "start", t.label)
}
