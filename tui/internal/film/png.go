package film

import (
	"image/png"
	"io"
	"time"

	"github.com/isotick/isotick/tui/internal/canvas"
)

// PNG keeps the last picture that it is given.
type PNG struct {
	camera
	out  io.Writer
	last canvas.Canvas
}

// NewPNG returns a PNG that writes nothing until its End.
func NewPNG(out io.Writer, style Style) (*PNG, error) {
	c, err := newCamera(style)
	return &PNG{camera: c, out: out}, err
}

// Frame takes a picture in place of the one before.
func (p *PNG) Frame(_ time.Duration, picture *canvas.Canvas) error {
	p.last.Copy(picture)
	return nil
}

// End writes the file.
func (p *PNG) End(time.Duration) error {
	img := p.newImage(p.frameUp(&p.last))
	p.paint(img, &canvas.Canvas{}, &p.last)
	return png.Encode(p.out, img)
}
