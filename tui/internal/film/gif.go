package film

import (
	"bufio"
	"image"
	"io"
	"time"

	"github.com/isotick/isotick/tui/internal/canvas"
)

// shortestDelay is the least that browsers honour. Pictures are sampled at this
// interval, so rounding never adds up.
const shortestDelay = 20 * time.Millisecond

// GIF turns timed pictures of one size into an animation. It holds a few pictures at
// a time, however long the film is.
type GIF struct {
	camera
	encoder gifEncoder
	shown   canvas.Canvas // what the frames so far add up to

	// A picture waits in next until its interval is over. A frame then waits in
	// patch until the one after it tells how long it lasts.
	next    canvas.Canvas
	nextAt  time.Duration
	patch   patch
	patchAt time.Duration
}

// NewGIF returns a GIF whose first picture sets its size.
func NewGIF(out io.Writer, style Style) (*GIF, error) {
	c, err := newCamera(style)
	return &GIF{camera: c, encoder: gifEncoder{out: bufio.NewWriter(out)}}, err
}

// Frame records the picture shown from the given time on.
func (g *GIF) Frame(at time.Duration, picture *canvas.Canvas) error {
	at = at.Round(shortestDelay)
	if at > g.nextAt {
		g.cut()
	}
	g.next.Copy(picture)
	g.nextAt = at
	return g.encoder.out.Flush()
}

// End holds the last picture until the given time, and finishes the file.
func (g *GIF) End(at time.Duration) error {
	at = max(at.Round(hundredth), shortestDelay)
	if at-g.nextAt >= shortestDelay || !g.started() {
		g.cut()
	}
	g.encoder.frame(g.patch, max(at-g.patchAt, shortestDelay))
	return g.encoder.end()
}

func (g *GIF) started() bool { return !g.patch.area.Empty() }

// cut makes a frame of what next changes, and writes the frame before it.
func (g *GIF) cut() {
	if g.started() {
		var cells image.Rectangle
		for at := range changes(&g.shown, &g.next) {
			cells = cells.Union(image.Rect(at.X, at.Y, at.X+1, at.Y+1))
		}
		if cells.Empty() {
			return
		}
		g.encoder.frame(g.patch, g.nextAt-g.patchAt)
		g.patch.clear(image.Rectangle{Min: g.corner(cells.Min), Max: g.corner(cells.Max)})
	} else {
		size := g.frameUp(&g.next)
		g.encoder.start(size.X, size.Y)
		g.patch.clear(image.Rectangle{Max: size})
		g.patch.fill(g.Theme.background)
	}
	for at, cell := range changes(&g.shown, &g.next) {
		g.patch.drawCell(g.corner(at), g.font.mask(&g.next, cell), g.patch.ink(g.Theme, cell.Style))
	}
	g.patchAt = g.nextAt
	g.shown.Copy(&g.next)
}
