package view

import (
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/isotick/isotick/internal/world"
	"github.com/isotick/isotick/mapgrid"
	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/demo"
)

const plotWidth = 28

// drawPlot shows how the last failure built up, or else the trial that is running.
func drawPlot(p pane, state *demo.LoopState, staging *staging) {
	c, t, area := p.canvas, p.theme, p.area
	trajectory, with := state.Trajectory, t.chosen
	if showsFailure(state) {
		trajectory, with = state.Failure, t.failed
	}
	fill(c, area, t.pane)
	area = area.inset(1, 0)
	write(c, area.x, area.cutTop(1).y, staging.plotted, style{Attr: bold})
	if len(trajectory.Steps) > 0 {
		staging.plot(c, area, trajectory, with, t)
	}
}

// plotOrbit shows the ball's distance from its orbit, before and after a long update.
func plotOrbit(c *canvas.Canvas, area box, trajectory demo.Trajectory, with style, t *theme) {
	const before, fullScale = 6, 0.9 // in columns, and in the physics' units
	path := pathOf(trajectory.Steps)
	cause := area.cutBottom(1)
	write(c, cause.x+before-1, cause.y, " ^ long update ", t.cause)
	reach := (area.height - 1) / 2
	zero := area.bottom() - 1 - reach
	write(c, area.x, zero-reach, "outside", t.dim)
	write(c, area.x, zero, "on it "+strings.Repeat("-", area.width-before), t.dim)
	write(c, area.x, zero+reach, "inside", t.dim)
	for x := range area.width - before {
		at := path[1+x*(len(path)-1)/(area.width-before)]
		drawColumn(c, area.x+before+x, zero, reach, (math.Hypot(at.X, at.Y)-world.Orbit)/fullScale, with)
	}
}

// plotGap shows the distance between a puck and its replay, until their trial fails.
func plotGap(c *canvas.Canvas, area box, trajectory demo.Trajectory, with style, t *theme) {
	writeLeftOf(c, area.right(), area.cutBottom(1).y, "time -->", t.dim)
	write(c, area.x, area.y, "too far "+strings.Repeat(".", area.width-len("too far ")), t.dim)
	write(c, area.x, area.bottom()-1, "0 "+strings.Repeat("-", area.width-2), t.dim)
	errors := errorsOf(trajectory, 1)
	for x := range area.width - 2 {
		e := errors[(x+1)*(len(errors)-1)/(area.width-2)]
		drawColumn(c, area.x+2+x, area.bottom()-1, area.height-1, math.Hypot(e.X, e.Y), with)
	}
}

// drawColumn fills a share of some rows above the row of zero, or below it if negative.
func drawColumn(c *canvas.Canvas, x, zero, reach int, share float64, with style) {
	rows := int(math.Round(min(1, math.Abs(share)) * float64(reach)))
	column := box{x, zero - rows, 1, rows}
	if share < 0 {
		column.y = zero + 1
	}
	fill(c, column, with)
}

// plotSwings draws the spring after each of its last updates, one under the other.
func plotSwings(c *canvas.Canvas, area box, trajectory demo.Trajectory, with style, t *theme) {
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

// drawOverview draws all of a map that scrolls from above, as its file has it, and the
// colours of its heights.
func drawOverview(p pane, m *mapgrid.Map, cursor mapgrid.Pos) {
	c, t, area, r := p.canvas, p.theme, p.area, m.Relief()
	fill(c, area, t.pane)
	area = area.inset(1, 0)
	size := fmt.Sprintf("%dx%d tiles", r.Width, r.Length)
	write(c, area.x, area.cutTop(1).y, firstThatFits(area.width, "All "+size+", from above", size), style{Attr: bold})

	legend := area.cutBottom(1)
	x := write(c, legend.x, legend.y, "height ", t.dim)
	for height := r.Lowest; height <= r.Highest; height++ {
		digit := string('0' + rune(height))
		if r.Highest-r.Lowest < 6 {
			digit = padded(digit)
		}
		x = c.Text(x, legend.y, digit, over(t.heights[height], style{}))
	}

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
