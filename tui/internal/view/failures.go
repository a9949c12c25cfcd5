package view

import (
	"math"
	"slices"
	"strings"

	"github.com/isotick/isotick/internal/world"
	"github.com/isotick/isotick/mapgrid"
	"github.com/isotick/isotick/tui/internal/demo"
)

// The last failure stays on the stage, so that any still shows what went wrong and why.
// Red is what happened, violet what should have, and yellow the cause. They differ in
// shape too, for a terminal with no colour.
const (
	ghostMark = "( )"
	endMark   = " X "
)

// drawEnd marks where a body ended, or should have, and returns that place.
func (s *stage) drawEnd(p world.Point, mark string, with style) spot {
	at := s.ground.place(p)
	s.pen.reserve(s.pen.putText(at, mark, with), marked)
	return at
}

// explainBall draws the orbit, and the long update that took the ball off it.
func (s *stage) explainBall(state *demo.LoopState) {
	const diagonal = world.Orbit / math.Sqrt2 // of the orbit's left and right ends
	t, steps := s.theme, state.Failure.Steps
	if s.board.Own { // on a user's map the line would be lost
		s.drawPath(orbit, t.ideal)
		s.drawPlanet()
	}
	side, outwards := 1.0, anyWay[:1]
	if len(steps) > 0 {
		s.drawBand([]world.Point{steps[0].From, steps[0].To}, t.cause, s.pen.mark)
		length := inWhole(steps[0].Dt)
		middle := s.ground.place(steps[0].From).toward(s.ground.place(steps[0].To), 0.5)
		s.pen.label(middle, anyWay, t.cause, "one update of "+length, length)
		if steps[0].To.X > steps[0].To.Y {
			side, outwards = -1, anyWay[1:2]
		}
	}
	if s.board.Own {
		s.pen.label(s.ground.place(world.Point{X: side * diagonal, Y: -side * diagonal}), outwards, t.ideal, "its orbit", "orbit")
	}
}

// drawPlanet draws what the ball is pulled towards. It shrinks to make room for a small orbit, or for the cursor.
func (s *stage) drawPlanet() {
	const leastDown = 2 // rows from one tile to the next, at which the orbit clears the planet
	rows := []string{".-''''-.", "( planet )", "'-....-'"}
	if s.ground.Down < leastDown || s.ground.showsCursor() {
		rows = []string{"()"}
	}
	middle := s.ground.place(world.Point{})
	for i, row := range rows {
		at := spot{middle.x, middle.y + float64(i-len(rows)/2)}
		s.pen.reserve(s.pen.putText(at, row, s.theme.planet), marked)
	}
}

var orbit = func() (points []world.Point) {
	const corners = 96
	for i := range corners + 1 {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / corners)
		points = append(points, world.Point{X: world.Orbit * cos, Y: world.Orbit * sin})
	}
	return points
}()

func (s *stage) explainWall(state *demo.LoopState) {
	t, steps, wall := s.theme, state.Failure.Steps, s.ground.solidBox()
	s.pen.write(wall.x+wall.width/2-2, wall.y-1, free, "wall", t.label)
	gun := spot{s.ground.Column - 1, s.ground.place(state.Pose.Ball).y}
	s.pen.reserve(s.pen.putText(gun, "[gun]=", t.badge), written)
	i := failedStep(steps)
	s.pen.reserve(box{s.area.x, int(gun.y), s.area.width, 1}, marked) // for the shots
	if i < 0 {
		if state.Score.Trials > 0 && state.Score.Failures == 0 {
			s.pen.dot(spot{float64(wall.x - 1), gun.y}, '*', t.label)
			s.pen.label(spot{float64(wall.x - 1), gun.y}, anyWay[2:3], t.badge, "stopped by the wall", "stopped")
		}
		return
	}
	from, to := s.ground.place(steps[i].From), s.ground.place(steps[i].To)
	arrow := strings.Repeat("-", max(0, int(to.x)-int(from.x)-2)) + ">"
	s.pen.putText(spot{float64(int(from.x)+1) + float64(len(arrow))/2, from.y}, arrow, t.leap)
	path := pathOf(steps)
	s.drawRoute(path[:i+1], 'o', t.trail[1])
	s.drawRoute(path[i+1:], 'x', t.lost)
	s.pen.label(s.drawEnd(steps[len(steps)-1].To, endMark, t.failed), anyWay, onPane(t, t.lost), "went through")
	length := inWhole(steps[i].Dt)
	s.pen.label(from, anyWay[2:3], t.cause, "one update of "+length, length)
}

func (s *stage) explainJump(state *demo.LoopState) {
	t, steps, path, ledge := s.theme, state.Failure.Steps, state.Failure.Path, s.ground.solidBox()
	s.pen.write(ledge.x+ledge.width/2-3, ledge.y+ledge.height/2, floor, " ledge ", t.brick)
	if len(steps) == 0 {
		return
	}
	s.drawPath(path, t.ideal)
	hit := max(0, failedStep(steps))
	s.drawPath(pathOf(steps[:hit+1]), t.lost)
	s.drawEnd(path[len(path)-1], ghostMark, t.ghost)
	s.pen.label(s.drawEnd(steps[hit].To, endMark, t.failed), anyWay[:1], onPane(t, t.lost), "too low")
	s.pen.label(s.ground.place(path[len(path)*3/5]), anyWay[2:3], onPane(t, t.ideal), "with short updates", "needed")
	length := inWhole(meanLength(steps))
	s.pen.label(s.ground.place(steps[hit/2].To), anyWay[3:], t.cause, "with "+length+" updates", length)
}

// explainPinball holds a close-up of where a puck parted from its replay, until the next launch.
func (s *stage) explainPinball(state *demo.LoopState) {
	if !state.Pose.Astray || !showsFailure(state) {
		s.drawPegs(s.board.Solids)
		return
	}
	t, whole := s.theme, s.ground.Projection
	shared, played, replayed := forkOf(state.Failure)
	places := slices.Concat(shared, played, replayed)
	var met []world.Solid // the pegs that the paths touch on their way to the fork
	for _, peg := range s.board.Solids {
		middle := world.Point{X: (peg.Min.X + peg.Max.X) / 2, Y: (peg.Min.Y + peg.Max.Y) / 2}
		isNear := func(p world.Point) bool { return p.Distance(middle) < 0.7*(peg.Max.X-peg.Min.X) }
		if slices.ContainsFunc(shared[len(shared)/2:], isNear) {
			met = append(met, peg)
			places = append(places, peg.Min, peg.Max)
		}
	}
	s.ground.closeIn(places)
	s.pen.clear()
	s.drawPegs(met)
	s.drawBand(shared, t.sharedTail, s.pen.mark)
	s.drawBand(replayed, t.idealTail, s.pen.mark)
	s.drawBand(played, t.lostTail, s.pen.mark)
	fork := s.drawEnd(replayed[0], " * ", t.cause)
	replay := s.drawEnd(replayed[len(replayed)-1], ghostMark, t.ghost)
	s.pen.label(s.drawEnd(played[len(played)-1], bodyMark, t.failed), anyWay, t.lost, "game: uneven updates", "puck")
	s.pen.label(replay, anyWay, t.ideal, "replay: equal ones", "replay")
	s.pen.label(fork, anyWay, t.leap, "they part here", "part")
	s.pen.label(s.ground.place(shared[0]), anyWay, t.label, "the same shot")
	s.ground.Projection = whole
}

func (s *stage) drawPegs(pegs []world.Solid) {
	for _, peg := range pegs {
		near, far := s.ground.locate(peg.Min), s.ground.locate(peg.Max)
		middle := near.toward(far, 0.5)
		radius := math.Floor((far.y - near.y) / 2)
		for row := -radius; row <= radius; row++ {
			out := row / (radius + 0.45)
			width := (far.x - near.x) * math.Sqrt(1-out*out)
			reach := max(0, math.Round(width/2)-1)
			for column := -reach; column <= reach; column++ {
				x, y := spot{middle.x + column, middle.y + row}.cell()
				s.pen.put(x, y, ' ', s.theme.peg)
				s.pen.reserve(box{x, y, 1, 1}, floor)
			}
		}
		if x, y := middle.cell(); far.x-near.x > 5 && s.pen.useAt(x-1, y) == floor && s.pen.useAt(x+1, y) == floor {
			s.pen.write(x-1, y, floor, "peg", s.theme.peg)
		}
	}
}

func (s *stage) explainCurling(state *demo.LoopState) {
	t, steps := s.theme, state.Failure.Steps
	s.nameStart()
	if len(steps) > 0 {
		s.drawPath(state.Failure.Path, t.ideal)
	}
	s.pen.label(s.drawEnd(s.board.Goal, ghostMark, t.ghost), anyWay[3:], onPane(t, t.ideal), "should stop here", "target")
	for len(steps) > 0 && steps[0].From == steps[0].To { // before the throw
		steps = steps[1:]
	}
	if len(steps) == 0 {
		return
	}
	end := steps[len(steps)-1].To
	s.drawPath([]world.Point{steps[0].From, end}, t.lost)
	miss := "slid past: braked too seldom"
	if end.X < s.board.Goal.X {
		miss = "stopped short: braked too often"
	}
	_, cause, _ := strings.Cut(miss, ": ")
	s.pen.label(s.drawEnd(end, endMark, t.failed), anyWay[2:3], t.cause, miss, cause)
}

// nameTile writes on the side of a track.
func (s *stage) nameTile(at spot, name string) {
	s.pen.reserve(s.pen.putText(spot{at.x - 1, at.y + floorRows - 1}, name, s.theme.label), written)
}

// nameStart names the first tile of a track, and keeps labels out of the body's way.
func (s *stage) nameStart() {
	start := s.ground.place(s.board.Point(mapgrid.Pos{}))
	s.nameTile(start, firstThatFits(int(s.ground.Across), "start", "0"))
	s.pen.reserve(box{s.area.x, int(start.y), s.area.width, 1}, marked)
}
