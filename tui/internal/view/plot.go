package view

import (
	"math"
	"strings"
	"time"

	"github.com/isotick/isotick/internal/world"
	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/demo"
)

// A bar takes three columns with its gap.
const plotWidth, plotBars = 28, 8

// drawPlot shows how far the body was from where it should be, as its last failure built
// up, or else in the trial that is running.
func drawPlot(c *canvas.Canvas, area box, run *demo.Run, how *staging, t *theme) {
	course, with := run.Course, t.chosen
	if showsFailure(run) {
		course, with = run.Failure, t.failed
	}
	fill(c, area, t.pane)
	area = area.inset(1, 0)
	write(c, area.x, area.cutTop(1).y, how.plot, style{Attr: bold})
	writeLeftOf(c, area.right(), area.cutBottom(1).y, "time -->", t.dim)

	errors := errorsOf(course, how.fullScale)
	reach, stride := area.height-1, max(1, len(errors)/(plotBars+2))
	if how.tied { // it swings to both sides, in each update
		reach, stride = reach/2, 1
	}
	zero := area.y + reach
	write(c, area.x, zero, "0 "+strings.Repeat("-", area.width-2), t.dim)
	write(c, area.x, area.y, how.limit+" "+strings.Repeat(".", area.width-len(how.limit)-1), t.dim)
	for ago := 0; ago < plotBars && ago*stride < len(errors); ago++ {
		e, last := errors[len(errors)-1-ago*stride], errors[len(errors)-1]
		rows := int(math.Round(min(1, math.Hypot(e.X, e.Y)/how.fullScale)*float64(reach) + 0.3))
		bar := box{area.right() - 2 - 3*ago, zero - rows, 2, rows}
		if how.tied && e.X*last.X+e.Y*last.Y < 0 {
			bar.y = zero + 1
		}
		fill(c, bar, with)
	}
}

// errorsOf returns the way from the path to the body after each update, up to the first
// that is off the scale.
func errorsOf(course demo.Course, fullScale float64) []world.Point {
	var errors []world.Point
	var elapsed time.Duration
	for _, step := range course.Steps {
		elapsed += step.Dt
		due := course.Path[pathIndex(course.Path, elapsed)]
		errors = append(errors, world.Point{X: step.To.X - due.X, Y: step.To.Y - due.Y})
		if step.To.Distance(due) > fullScale {
			break
		}
	}
	return errors
}
