package view

import (
	"math"
	"time"

	"github.com/isotick/isotick/internal/words"
	"github.com/isotick/isotick/internal/world"
	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/demo"
)

// drawPlot draws a spring's stretch after each update of its last failure, or else
// of the trial that is running.
func drawPlot(c *canvas.Canvas, area box, run *demo.Run, t *theme) {
	// A plot is drawn as a stage with no ground.
	s := stage{setting: setting{area: area, theme: t}, uses: make([]use, area.width*area.height)}
	fill(c, area, t.pane)
	course, failed := run.Failure, true
	if len(course.Steps) == 0 {
		course = run.Course
		failed = false
	}
	graph := s.drawAxes(c)
	if len(course.Steps) == 0 {
		return
	}

	width := time.Duration(len(course.Path)) * time.Second / pathRate
	if failed {
		width = total(course.Steps)
	}
	place := func(p world.Point, elapsed time.Duration) spot {
		share := min(1, elapsed.Seconds()/width.Seconds())
		rest := float64(graph.y+graph.height/2) + 0.5
		return spot{float64(graph.x) + share*float64(graph.width-1), rest - stretchOf(p, course)*float64(graph.height-1)/2}
	}
	var elapsed time.Duration
	points := []spot{place(course.Steps[0].From, 0)}
	for _, step := range course.Steps {
		elapsed += step.Dt
		points = append(points, place(step.To, elapsed))
	}
	with := t.course
	if failed {
		with = t.lost
		for i := 1; i < len(points); i++ {
			s.line(c, points[i-1], points[i], with)
		}
	}
	for _, at := range points {
		s.mark(c, at, trailGlyph, with)
	}
	if failed {
		length := lengthOf(course.Steps)
		text := firstThatFits(graph.width*2/3, "flung off by "+length, length, words.ShortTime(longest(course.Steps)))
		s.write(c, graph.x+2, graph.y, text, t.cause)
	}
}

// drawAxes returns the room inside them.
func (s *stage) drawAxes(c *canvas.Canvas) box {
	const margin = len(" stretch |")
	graph := s.area
	graph.x++
	graph.width -= 3
	dim := s.theme.dim
	if s.area.width >= roomForLabels {
		graph.x += margin - 1
		graph.width -= margin - 1
		write(c, s.area.x+1, graph.y, "stretch", dim)
		write(c, s.area.x+4, graph.y+graph.height/2, "rest", dim)
	}
	for y := graph.y; y < graph.bottom(); y++ {
		s.put(c, graph.x-1, y, '|', dim)
	}
	for x := graph.x; x < graph.right(); x++ {
		s.put(c, x, graph.y+graph.height/2, '.', s.theme.grid)
	}
	write(c, graph.x+2, graph.bottom()-1, "time ->", dim)
	return graph
}

// stretchOf returns how far p is from rest, in the direction of the course's first
// move, from -1 to 1. It is a square root, so that the first small swings show.
func stretchOf(p world.Point, course demo.Course) float64 {
	const most = 3.4
	rest, out := course.Path[0], course.Path[1]
	x, y := out.X-rest.X, out.Y-rest.Y
	along := ((p.X-rest.X)*x + (p.Y-rest.Y)*y) / math.Hypot(x, y)
	return math.Copysign(math.Sqrt(min(math.Abs(along)/most, 1)), along)
}
