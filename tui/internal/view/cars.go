package view

import (
	"math"
	"strings"

	"github.com/isotick/isotick/internal/world"
	"github.com/isotick/isotick/mapgrid"
	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/demo"
)

// A pixel is half a cell of a sprite in blocks, counted from where the sprite stands.
type pixel struct {
	x, y  int
	color canvas.Color
}

// shades are the colours of a box's top and of its sides.
type shades struct{ top, side canvas.Color }

// A carBox is one part of a car that faces towards higher x. Lengths are in tiles.
type carBox struct {
	rear, front, low, high float64
	shades
}

// carPixels draws a car for tiles of some size. Each pixel has the colour of the first
// box that its line of sight meets, on the way down to the road.
func carPixels(across, way float64, paint shades) (pixels []pixel) {
	const halfWidth, ceiling, glass, tyre = 0.22, 0.5, 17, black
	boxes := []carBox{
		{-0.3, 0.15, 0.2, 0.38, shades{paint.top, glass}},
		{-0.38, -0.15, -0.12, 0.05, shades{tyre, tyre}},
		{0.15, 0.38, -0.12, 0.05, shades{tyre, tyre}},
		{-world.CarLength / 2, world.CarLength / 2, -0.04, 0.2, paint},
	}
	// Edges are crisp only if they fall on whole pixels.
	snap := func(length float64) float64 { return math.Round(length*across) / across }
	stride := 0.25 / across
	colorAt := func(right, down float64) canvas.Color {
		for z := ceiling + stride/2; z > -ceiling; z -= stride {
			x, y := down+z+right/2, down+z-right/2
			for _, b := range boxes {
				inside := way*x > snap(b.rear) && way*x < snap(b.front) && math.Abs(y) < snap(halfWidth) && z > snap(b.low) && z < snap(b.high)
				switch {
				case !inside:
				case z+stride > snap(b.high):
					return b.top
				default:
					return b.side
				}
			}
		}
		return 0
	}
	for y := -int(across); y < int(across); y++ {
		for x := -int(across); x < int(across); x++ {
			if color := colorAt((float64(x)+0.5)/across, (float64(y)+0.5)/across); color != 0 {
				pixels = append(pixels, pixel{x, y, color})
			}
		}
	}
	return pixels
}

// carArt has a car in ASCII for each size of tile, facing right and facing left. Each ~ makes
// its row a column shorter at both ends, and a * stretches to make the car a tile long.
var carArt = [...][len(world.Roads)][]string{
	smallTiles:  {{"o*o>"}, {"<o*o"}},
	mediumTiles: {{"~~[]*[]", " o*o>"}, {"~~[]*[]", "<o*o "}},
	largeTiles:  {{`~~/[]*[]\`, " *=>", "~(O)*(O)"}, {`~~/[]*[]\`, "<=* ", "~(O)*(O)"}},
}

// drawRoad draws the cars that are in sight on one road, and any streaks behind them.
func (s *stage) drawRoad(i int, state *demo.LoopState) {
	road, driven, last := &world.Roads[i], state.Pose.Ball.X, &state.Pose.Player.Last
	inSight := int(float64(s.area.width)/s.ground.Across/world.CarSpacing/2) + 2
	leap := state.Crossing.Leap
	if state.Reading.Speed > blurSpeed { // only every other picture is drawn
		leap *= 2
	}
	middle := road.Nearest(s.board.Point(state.Pose.Cursor).X, driven)
	for n := middle - inSight; n <= middle+inSight; n++ {
		x := road.Car(n, driven)
		if state.Crossing.Ended && last.Road == road && last.Car == n { // it stays a moment where it hit
			const touching = world.CarLength / 3
			s.drawCar(i, last.At.X+max(-touching, min(last.CarX-last.At.X, touching)))
			continue
		}
		s.drawStreak(i, x, leap)
		s.drawCar(i, x)
	}
}

// drawStreak trails lines from under a car, over the road that it has leapt.
func (s *stage) drawStreak(i int, x, leap float64) {
	const longest = 3 // tiles
	road, column := &world.Roads[i], 1/s.ground.Across
	for behind := 0.0; leap > 0 && behind < min(leap, longest)+world.CarLength/2; behind += column {
		at := s.ground.locate(world.Point{X: x - road.Way*behind, Y: road.Y})
		s.pen.dot(spot{at.x, at.y - 0.25 + road.Way/4}, '=', s.theme.crossing.streaks[i])
	}
}

func (s *stage) drawCar(i int, x float64) {
	at := s.ground.locate(world.Point{X: x, Y: world.Roads[i].Y})
	if s.theme.blocks {
		// It moves two pixels across for each one down, and so keeps to a straight line.
		pixelRow := math.Round(2 * at.y)
		s.pen.stamp(spot{at.x + (pixelRow/2-at.y)*mapgrid.Slope, pixelRow / 2}, s.ground.cars[i])
		return
	}
	rows := carArt[s.size()][i]
	at.y -= float64(len(rows)-1) / 2
	with := s.theme.crossing.cars[i]
	for n, row := range rows {
		if n == 2 { // the wheels of a large car
			with = style{Attr: bold}
		}
		text := strings.TrimLeft(row, "~")
		left, right, _ := strings.Cut(text, "*")
		width := max(len(left+right), int(s.ground.Across)-2*(len(row)-len(text)))
		s.pen.putText(at, left+spaces[:width-len(left+right)]+right, with)
		at.y++
	}
}

var spaces = strings.Repeat(" ", largestTile)
