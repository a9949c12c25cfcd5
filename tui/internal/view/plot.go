package view

import (
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/isotick/isotick/internal/world"
	"github.com/isotick/isotick/mapgrid"
	"github.com/isotick/isotick/tui/internal/demo"
)

const plotWidth = 28

// drawSwings draws the spring after each update of the last failure, or else of the trial that
// is running, one under the other. On the stage they are too quick to see.
func drawSwings(p pane, state *demo.LoopState) {
	c, t, area := p.canvas, p.theme, p.area
	trajectory, with := state.Trajectory, t.chosen
	if showsFailure(state) {
		trajectory, with = state.Failure, t.failed
	}
	fill(c, area, t.pane)
	area = area.inset(1, 0)
	write(c, area.x, area.cutTop(1).y, "After each update", style{Attr: bold})
	if len(trajectory.Steps) == 0 {
		return
	}
	const flung = 3.4 // in the physics' units
	write(c, area.x+area.width/2, area.cutBottom(1).y, "^ rest point", t.dim)
	errors := errorsOf(trajectory, flung)
	errors = errors[max(0, len(errors)-area.height):]
	last, rest := errors[len(errors)-1], area.x+area.width/2
	top := area.bottom() - len(errors)
	for i, e := range errors {
		length := int(math.Round(min(1, math.Hypot(e.X, e.Y)/flung) * float64(area.width/2-len(bodyMark)-1)))
		coil, ball := rest+1, rest+1+length
		if e.X*last.X+e.Y*last.Y < 0 {
			coil, ball = rest-length, rest-length-len(bodyMark)
		}
		mark := t.trail[1]
		switch {
		case length == 0:
			ball = rest - 1
		case i == len(errors)-1:
			mark = with
		}
		write(c, rest, top+i, "|", t.dim)
		write(c, coil, top+i, strings.Repeat(`/\`, length)[:length], t.coil)
		write(c, ball, top+i, bodyMark, mark)
	}
}

// errorsOf returns the way from the path to the body after each update, up to the first
// that is longer than a limit.
func errorsOf(trajectory demo.Trajectory, limit float64) []world.Point {
	var errors []world.Point
	var elapsed time.Duration
	for _, step := range trajectory.Steps {
		elapsed += step.Dt
		due := trajectory.Path[pathIndex(trajectory.Path, elapsed)]
		errors = append(errors, world.Point{X: step.To.X - due.X, Y: step.To.Y - due.Y})
		if step.To.Distance(due) > limit {
			break
		}
	}
	return errors
}

// drawHeights gives the colour of each height that a map has, and returns the room that it took.
func drawHeights(p pane, m *mapgrid.Map) box {
	c, t, row, r := p.canvas, p.theme, p.area, m.Relief()
	x := write(c, row.x, row.y, "height ", t.dim)
	for height := r.Lowest; height <= r.Highest; height++ {
		digit := string('0' + rune(height))
		if r.Highest-r.Lowest < 6 {
			digit = padded(digit)
		}
		x = c.Text(x, row.y, digit, over(t.heights[height], style{}))
	}
	return box{row.x, row.y, x - row.x, 1}
}

// drawOverview draws all of a map that scrolls from above, as its file has it, and the
// colours of its heights.
func drawOverview(p pane, m *mapgrid.Map, cursor mapgrid.Pos) {
	c, t, area, r := p.canvas, p.theme, p.area, m.Relief()
	fill(c, area, t.pane)
	area = area.inset(1, 0)
	size := fmt.Sprintf("%dx%d tiles", r.Width, r.Length)
	write(c, area.x, area.cutTop(1).y, firstThatFits(area.width, "All "+size+", from above", size), style{Attr: bold})

	drawHeights(p.at(area.cutBottom(1)), m)

	// A tile is three columns by one row, unless the map must shrink to fit.
	width, height := min(3*r.Width, area.width), min(r.Length, area.height)
	left, top := area.x+(area.width-width)/2, area.y+(area.height-height)/2
	for y := range height {
		for x := range width {
			switch tile := m.At(x*r.Width/width, y*r.Length/height); {
			case tile == mapgrid.Hole:
			case tile == mapgrid.Water:
				c.Row(top + y)[left+x] = t.water
			case width == 3*r.Width:
				c.Row(top + y)[left+x] = glyph([...]rune{' ', '0' + rune(tile), ' '}[x%3], t.heights[tile].Style)
			default:
				c.Row(top + y)[left+x] = t.heights[tile]
			}
		}
	}
	c.Text(min(left+cursor.X*width/r.Width, area.right()-len("you")), top+cursor.Y*height/r.Length, "you", t.cursor)
}
