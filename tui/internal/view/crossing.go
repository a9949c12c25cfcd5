package view

import (
	"math"
	"strings"
	"time"

	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/world"
	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/demo"
)

// A size says which pictures suit a stage's tiles.
type size int

const (
	smallTiles size = iota
	mediumTiles
	largeTiles
)

func (s *stage) size() size {
	switch {
	case s.staging.tied || s.staging.angle != isometric: // legs would pass for a coil, or a path
		return smallTiles
	case s.ground.Across >= 12 && !s.ground.inSpace():
		return largeTiles
	case s.ground.Across >= 6:
		return mediumTiles
	}
	return smallTiles
}

// playerArt is the player in ASCII, with an e for each eye. Only the last row is not filled in.
var playerArt = [...][]string{
	smallTiles:  {"(ee)", ""},
	mediumTiles: {"(ee)", `/\`},
	largeTiles:  {"( ee )", `/(  )\`, `_/\_`},
}

// playerPixels is the player in blocks: a body, eyes, and a beak or feet.
var playerPixels = [...][]string{
	smallTiles:  {"ebe", "bfb"},
	mediumTiles: {" bbb ", "bebeb", "bbfbb", "bbbbb", " f f "},
	largeTiles:  {"  bbbb  ", " bbbbbb ", " bebbeb ", "bbbffbbb", "bbbbbbbb", " bbbbbb ", "  f  f  ", " ff  ff "},
}

var arrowhead = []string{"bbbb", " bbb", "  b "}

// drawCrossing draws from the back to the front, but the player is never hidden.
func (s *stage) drawCrossing(state *demo.LoopState) {
	player := &state.Pose.Player
	if !state.Crossing.Ended || player.Last.Road != nil { // or else the player stands there
		at := s.ground.locate(s.board.Goal)
		s.pen.putText(spot{at.x, at.y - 0.25}, " goal ", s.theme.crossing.goalSign)
	}
	if !player.HasHopped && !s.bare {
		if state.Reading.Pace != sim.Racing { // or else the guide asks for another key
			s.drawWay()
		}
		s.namePlayer()
	}
	s.drawRoad(1, state)
	s.drawRoad(0, state)
	if state.Updated != nil {
		road := &world.Roads[0]
		car := road.Nearest(0, state.Pose.Ball.X)
		at := s.ground.locate(world.Point{X: road.Car(car, state.Updated.X), Y: road.Y})
		at.y += shiftInto(at.y, s.area.y+2, s.area.bottom()-1)
		s.pen.putText(at, ghostMark, s.theme.ghost)
		s.name(spot{at.x + 2, at.y + 0.5}, 1, " updated to here ", onPane(s.theme, s.theme.ideal))
	}
	if player.Rest == 0 {
		s.drawPlayer(s.ground.cursorSpot(), "o", s.theme.crossing.player)
	}
	if state.Crossing.Ended {
		s.drawEnding(&player.Last, state.Crossing.EndedAgo)
	}
}

// drawWay shows where the up key leads.
func (s *stage) drawWay() {
	t, goal := &s.theme.crossing, s.board.Goal.Y
	from, to := s.ground.locate(world.Point{Y: -0.3}), s.ground.locate(world.Point{Y: goal + 0.6})
	for column := math.Floor(from.x) + 0.5; column < to.x; column++ {
		at := from.toward(to, (column-from.x)/(to.x-from.x))
		if !s.theme.blocks || int(column)%4 < 2 {
			s.pen.dot(at, at.edgeGlyph(), t.way)
		}
	}
	if s.theme.blocks {
		s.pen.stamp(spot{to.x, to.y + 0.5}, pixelsOf(arrowhead, t.way.Fg))
	} else {
		s.pen.putText(to, ">", t.way)
	}
	s.pen.putText(s.ground.locate(world.Point{Y: goal / 2}), " up ", s.theme.keyChip)
}

func (s *stage) namePlayer() {
	const roomOnLeft = 14
	if at := s.ground.cursorSpot(); at.x > float64(s.area.x+roomOnLeft) {
		s.name(at, -1, " you > ", s.theme.crossing.youSign)
	} else {
		s.name(at, 1, " < you ", s.theme.crossing.youSign)
	}
}

// name writes beside a figure: on its left if side is negative, and otherwise on its right.
// It takes the other side if that one has no room.
func (s *stage) name(at spot, side float64, text string, with style) {
	half := len(text)/2 + 1
	offset := side * (float64(len(text))/2 + float64(s.size()) + 2)
	if shiftInto(at.x+offset, s.area.x+half, s.area.right()-half) != 0 {
		offset = -offset
	}
	s.pen.putText(spot{at.x + offset, at.y - 0.5}, text, with)
}

func (s *stage) drawEnding(last *world.Ending, ago time.Duration) {
	t, at := &s.theme.crossing, s.ground.locate(last.At)
	if last.Road != nil {
		s.drawPlayer(at, "x", s.theme.failed)
		s.name(at, math.Copysign(1, last.At.X-last.CarX), " hit! ", s.theme.failed)
		return
	}
	// Two rings of sparks fly out from the goal.
	const sparks, flight = 32, 0.8 // seconds
	for i := range sparks {
		reach := s.ground.Across * (0.7 + float64(1+i%2)*min(1, ago.Seconds()/flight))
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / sparks)
		s.pen.dot(spot{at.x + reach*cos, at.y - 1 + reach*sin/3}, '*', t.sparks[i%len(t.sparks)])
	}
	s.drawPlayer(at, "^", t.player)
	s.name(at, -1, " you made it! ", t.goalSign)
}

func (s *stage) drawPlayer(at spot, eye string, with style) {
	if s.theme.blocks {
		s.pen.stamp(at, pixelsOf(playerPixels[s.size()], with.Bg))
		return
	}
	rows := playerArt[s.size()]
	at.y -= float64(len(rows)) - 1.25
	for i, row := range rows {
		if i == len(rows)-1 {
			with = s.theme.crossing.way
		}
		s.pen.putText(spot{at.x, at.y + float64(i)}, strings.ReplaceAll(row, "e", eye), with)
	}
}

// pixelsOf colours a picture, which then stands on the middle of its last row.
func pixelsOf(rows []string, body canvas.Color) (pixels []pixel) {
	const orange = 208
	colors := map[rune]canvas.Color{'b': body, 'e': black, 'f': orange}
	for y, row := range rows {
		for x, part := range row {
			if part != ' ' {
				pixels = append(pixels, pixel{x - len(row)/2, y + 1 - len(rows), colors[part]})
			}
		}
	}
	return pixels
}
