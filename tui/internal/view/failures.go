package view

import (
	"math"
	"slices"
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

func (s *stage) explainWall(c *canvas.Canvas, run *demo.Run) {
	t, steps, wall := s.theme, run.Failure.Steps, s.solidBox()
	s.write(c, wall.x+wall.width/2-2, wall.y-1, free, "wall", t.label)
	gun := spot{s.Column - 1, s.place(run.Pose.Ball).y}
	s.reserve(s.putText(c, gun, "[gun]=", t.badge), written)
	i := failedStep(steps)
	if i < 0 {
		return
	}
	s.reserve(box{s.area.x, int(gun.y), s.area.width, 1}, marked) // for the shots
	from, to := s.place(steps[i].From), s.place(steps[i].To)
	arrow := strings.Repeat("-", max(0, int(to.x)-int(from.x)-2)) + ">"
	s.putText(c, spot{float64(int(from.x)+1) + float64(len(arrow))/2, from.y}, arrow, t.leap)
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

// explainPinball holds a close-up of where a puck parted from its replay, until the next launch.
func (s *stage) explainPinball(c *canvas.Canvas, run *demo.Run) {
	if !run.Pose.Astray || !showsFailure(run) {
		s.drawPegs(c)
		return
	}
	t, whole := s.theme, s.Projection
	played, replayed := forkOf(run.Failure)
	s.closeIn(slices.Concat(played, replayed))
	s.drawPegs(c)
	s.drawPath(c, replayed, t.ideal)
	s.drawPath(c, played, t.lost)
	bounce := s.drawEnd(c, replayed[0], "*", t.cause)
	replay := s.drawEnd(c, replayed[len(replayed)-1], ghostMark, t.ghost)
	s.label(c, s.drawEnd(c, played[len(played)-1], bodyMark, t.failed), anyWay, onPane(t, t.lost), "puck")
	s.label(c, replay, anyWay, onPane(t, t.ideal), "replay")
	s.label(c, bounce, anyWay, t.cause, "they part here", "part")
	s.Projection = whole
}

// closeIn enlarges a view from above, until some places fill it.
func (s *stage) closeIn(places []world.Point) {
	const most = 2.5
	low, high := s.locate(places[0]), s.locate(places[0])
	for _, p := range places {
		at := s.locate(p)
		low = spot{min(low.x, at.x), min(low.y, at.y)}
		high = spot{max(high.x, at.x), max(high.y, at.y)}
	}
	width, height := float64(s.area.width), float64(s.area.height)
	zoom := min(most, 0.6*width/(high.x-low.x), 0.75*height/(high.y-low.y))
	middle := low.toward(high, 0.5)
	s.Across *= zoom
	s.Down *= zoom
	s.Column = float64(s.area.x) + width/2 + zoom*(s.Column-middle.x)
	s.Row = float64(s.area.y) + height/2 + zoom*(s.Row-middle.y)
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

func (s *stage) drawPegs(c *canvas.Canvas) {
	for _, peg := range s.of.Solids {
		near, far := s.locate(peg.Min), s.locate(peg.Max)
		middle := near.toward(far, 0.5)
		radius := math.Floor((far.y - near.y) / 2)
		for row := -radius; row <= radius; row++ {
			out := row / (radius + 0.4)
			width := (far.x - near.x) * math.Sqrt(1-out*out)
			reach := max(0, math.Round(width/2)-1)
			for column := -reach; column <= reach; column++ {
				if x, y := (spot{middle.x + column, middle.y + row}).cell(); s.useAt(x, y) == floor {
					s.put(c, x, y, ' ', s.theme.peg)
				}
			}
		}
		if x, y := middle.cell(); far.x-near.x > 5 && s.useAt(x-1, y) == floor && s.useAt(x+1, y) == floor {
			s.write(c, x-1, y, floor, "peg", s.theme.peg)
		}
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
	_, cause, _ := strings.Cut(miss, ": ")
	s.label(c, s.drawEnd(c, end, endMark, t.failed), anyWay[2:3], t.cause, miss, cause)
}

// nameTile writes on the side of a track.
func (s *stage) nameTile(c *canvas.Canvas, at spot, name string) {
	s.reserve(s.putText(c, spot{at.x - 1, at.y + trackRows - 1}, name, s.theme.label), written)
}

// nameStart names the first tile of a track, and keeps labels out of the body's way.
func (s *stage) nameStart(c *canvas.Canvas) {
	start := s.place(s.of.Point(mapgrid.Pos{}))
	s.nameTile(c, start, firstThatFits(int(s.Across), "start", "0"))
	s.reserve(box{s.area.x, int(start.y), s.area.width, 1}, marked)
}
