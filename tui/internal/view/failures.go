package view

import (
	"math"
	"strings"

	"github.com/isotick/isotick/internal/world"
	"github.com/isotick/isotick/mapgrid"
	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/demo"
)

// The last failure stays on the stage, so that any still shows what went wrong and why.
// Red is what happened, violet what should have, and yellow the cause. They differ in
// shape too, for a terminal with no colour.
const (
	ghostMark = "( )"
	endMark   = " X "
)

// drawPath draws a thin line.
func (s *stage) drawPath(c *canvas.Canvas, path []world.Point, with style) {
	for i := 1; i < len(path); i++ {
		s.line(c, s.place(path[i-1]), s.place(path[i]), with)
	}
}

// drawEnd marks where a body ended, or should have, and returns that place.
func (s *stage) drawEnd(c *canvas.Canvas, p world.Point, mark string, with style) spot {
	at := s.place(p)
	s.reserve(s.putText(c, at, mark, with), marked)
	return at
}

// explainBall draws the long update, and the swing out of the orbit that followed it.
func (s *stage) explainBall(c *canvas.Canvas, run *demo.Run) {
	t, steps, orbit := s.theme, run.Failure.Steps, run.Failure.Path
	if !s.plain {
		return
	}
	swing := pathOf(steps[:widest(steps)+1])
	s.drawPath(c, orbit, t.ideal)
	s.drawRoute(c, swing[1:], 'x', t.lost)
	s.drawPath(c, swing[:2], t.leap)
	s.mark(c, s.place(swing[0]), 'O', t.leap)
	s.mark(c, s.place(swing[1]), 'O', t.leap)
	x, y := s.place(world.Point{}).cell()
	s.write(c, x-len("its true orbit")/2, y-1, floor, "its true orbit", t.ideal)
	length := inWhole(steps[0].Dt)
	end := s.drawEnd(c, swing[len(swing)-1], endMark, t.failed)
	s.label(c, s.place(swing[0]), anyWay, t.cause, "one update of "+length, length)
	s.label(c, end, anyWay, onPane(t, t.lost), "thrown out to here", "thrown out")
}

func (s *stage) explainWall(c *canvas.Canvas, run *demo.Run) {
	t, steps, wall := s.theme, run.Failure.Steps, s.solidBox()
	s.write(c, wall.x+wall.width/2-2, wall.y-1, free, "wall", t.label)
	gun := spot{s.Column - 1, s.place(run.Pose.Ball).y}
	s.putText(c, gun, "[gun]=", t.badge)
	s.reserve(box{s.area.x, int(gun.y), s.area.width, 1}, marked) // for the shots
	i := failedStep(steps)
	if i < 0 {
		return
	}
	from, to := s.place(steps[i].From), s.place(steps[i].To)
	arrow := strings.Repeat("-", max(0, int(to.x)-int(from.x)-2)) + ">"
	write(c, int(from.x)+1, int(from.y), arrow, t.leap)
	path := pathOf(steps)
	s.drawRoute(c, path[:i+1], 'o', t.trail[1])
	s.drawRoute(c, path[i+1:], 'x', t.lost)
	s.label(c, s.drawEnd(c, steps[len(steps)-1].To, endMark, t.failed), anyWay, onPane(t, t.lost), "went through")
	length := inWhole(steps[i].Dt)
	s.label(c, from, anyWay[2:3], t.cause, "one update of "+length, length)
}

func (s *stage) explainJump(c *canvas.Canvas, run *demo.Run) {
	t, steps, path, ledge := s.theme, run.Failure.Steps, run.Failure.Path, s.solidBox()
	s.write(c, ledge.x+ledge.width/2-3, ledge.y+ledge.height/2, floor, " ledge ", t.brick)
	if len(steps) == 0 {
		return
	}
	s.drawPath(c, path, t.ideal)
	hit := max(0, failedStep(steps))
	s.drawPath(c, pathOf(steps[:hit+1]), t.lost)
	s.drawEnd(c, path[len(path)-1], ghostMark, t.ghost)
	s.label(c, s.drawEnd(c, steps[hit].To, endMark, t.failed), anyWay[:1], onPane(t, t.lost), "too low")
	s.label(c, s.place(path[len(path)*3/5]), anyWay[2:3], onPane(t, t.ideal), "with short updates", "needed")
	length := inWhole(meanLength(steps))
	s.label(c, s.place(steps[hit/2].To), anyWay[3:], t.cause, "with "+length+" updates", length)
}

func (s *stage) explainSpring(c *canvas.Canvas, run *demo.Run) {
	if run.Pose.Astray {
		s.label(c, s.drawEnd(c, run.Pose.Ball, bodyMark, s.theme.failed), anyWay, onPane(s.theme, s.theme.lost), "flung off")
	}
}

// explainPinball holds the picture of a puck that has parted from its replay, until the next launch.
func (s *stage) explainPinball(c *canvas.Canvas, run *demo.Run) {
	t := s.theme
	for i := range s.of.Solids {
		s.drawPeg(c, &s.of.Solids[i])
	}
	if !run.Pose.Astray || !showsFailure(run) {
		return
	}
	shared, played, replayed := forkOf(run.Failure)
	s.drawRoute(c, replayed, 'o', t.ideal)
	s.drawRoute(c, played, 'x', t.lost)
	s.drawRoute(c, shared, 'o', t.trail[0])
	s.drawEnd(c, replayed[0], " * ", t.cause)
	s.drawEnd(c, replayed[len(replayed)-1], ghostMark, t.ghost)
	s.drawEnd(c, played[len(played)-1], bodyMark, t.failed)

	// Labels would hide the routes, so there is a key under the table.
	x, y := int(s.Column-s.Across/2), s.area.bottom()-1
	for _, key := range []struct {
		mark, name string
		with       style
	}{{bodyMark, " puck  ", t.failed}, {ghostMark, " replay  ", t.ghost}, {" * ", " where they part", t.cause}} {
		if s.write(c, x+len(key.mark), y, free, key.name, style{}) {
			s.write(c, x, y, free, key.mark, key.with)
		}
		x += len(key.mark + key.name)
	}
}

// drawRoute has a mark in every other column, so that the marks do not run together as a word.
func (s *stage) drawRoute(c *canvas.Canvas, path []world.Point, glyph rune, with style) {
	var last spot
	for _, p := range path {
		if at := s.place(p); math.Abs(at.x-last.x) >= 2 || int(at.y) != int(last.y) {
			s.mark(c, at, glyph, with)
			last = at
		}
	}
}

func (s *stage) drawPeg(c *canvas.Canvas, b *world.Solid) {
	near, far := s.locate(b.Min), s.locate(world.Point{X: b.Max.X, Y: b.Max.Y})
	middle := near.toward(far, 0.5)
	radius := (far.y - near.y) / 2
	for row := -math.Floor(radius); row <= radius; row++ {
		out := row / (radius + 0.3)
		width := (far.x - near.x) * math.Sqrt(1-out*out)
		text := strings.Repeat(" ", max(1, 2*int(width/2)-1))
		s.reserve(s.putText(c, spot{middle.x, middle.y + row}, text, s.theme.peg), marked)
	}
	if far.x-near.x > 5 {
		s.putText(c, middle, "peg", s.theme.peg)
	}
}

func (s *stage) explainCurling(c *canvas.Canvas, run *demo.Run) {
	t, steps := s.theme, run.Failure.Steps
	s.nameStart(c)
	if len(steps) > 0 {
		s.drawPath(c, run.Failure.Path, t.ideal)
	}
	s.label(c, s.drawEnd(c, s.of.Goal, ghostMark, t.ghost), anyWay[3:], onPane(t, t.ideal), "should stop here", "target")
	for len(steps) > 0 && steps[0].From == steps[0].To { // before the throw
		steps = steps[1:]
	}
	if len(steps) == 0 {
		return
	}
	end := steps[len(steps)-1].To
	s.drawPath(c, []world.Point{steps[0].From, end}, t.lost)
	miss := "slid past: braked too seldom"
	if end.X < s.of.Goal.X {
		miss = "stopped short: braked too often"
	}
	short, _, _ := strings.Cut(miss, ":")
	s.label(c, s.drawEnd(c, end, endMark, t.failed), anyWay[2:3], t.cause, miss, short)
}

// nameStart names the first tile of a track, on its side, and keeps labels out of the body's way.
func (s *stage) nameStart(c *canvas.Canvas) {
	start := s.place(s.of.Point(mapgrid.Pos{}))
	s.putText(c, spot{start.x - 1, start.y + trackRows - 1}, firstThatFits(int(s.Across), "start", "0"), s.theme.label)
	s.reserve(box{s.area.x, int(start.y), s.area.width, 1}, marked)
}
