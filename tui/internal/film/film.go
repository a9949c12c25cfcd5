// Package film draws pictures in pixels, and writes them as a GIF, a PNG or an MP4.
package film

import (
	"image"
	"image/color"
	"image/draw"
	"iter"
	"strings"

	"github.com/isotick/isotick/internal/textfile"
	"github.com/isotick/isotick/tui/internal/canvas"
)

// MaxScale is the largest Style.Scale.
const MaxScale = 4

// At scale 1, in pixels. The margin keeps the text off the film's edge.
const (
	cellWidth  = 9
	cellHeight = 18
	margin     = 8
)

// Style is the terminal that a film seems to be of.
type Style struct {
	Theme Theme
	// Scale multiplies every length, from 1 to MaxScale.
	Scale int
}

// size returns the size in pixels of a film of the picture.
func (s Style) size(picture *canvas.Canvas) image.Point {
	columns, rows := picture.Size()
	return s.corner(image.Pt(columns, rows)).Add(image.Pt(margin, margin).Mul(s.Scale))
}

// corner returns the pixel at the top left of a cell.
func (s Style) corner(cell image.Point) image.Point {
	return image.Pt(margin+cell.X*cellWidth, margin+cell.Y*cellHeight).Mul(s.Scale)
}

// camera is what every format draws with.
type camera struct {
	Style
	font *typeface
}

func newCamera(style Style) (camera, error) {
	font, err := newTypeface(style.Scale)
	return camera{style, font}, err
}

// Warnings returns what the user should know about the finished file.
func (c *camera) Warnings() []string {
	if len(c.font.missing) == 0 {
		return nil
	}
	missing := textfile.Quote(strings.Join(c.font.missing, " "))
	return []string{"the font lacks " + missing + ", drawn as boxes; a .cast keeps any text"}
}

// newImage returns the film's empty background.
func (c *camera) newImage(size image.Point) *image.RGBA {
	img := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(img, img.Rect, image.NewUniform(c.Theme.background), image.Point{}, draw.Src)
	return img
}

// changes gives the cells in which after differs from before, which may be empty.
func changes(before, after *canvas.Canvas) iter.Seq2[image.Point, canvas.Cell] {
	return func(yield func(image.Point, canvas.Cell) bool) {
		_, rows := after.Size()
		for y := range rows {
			for x, cell := range after.Row(y) {
				if cell != before.At(x, y) && !yield(image.Pt(x, y), cell) {
					return
				}
			}
		}
	}
}

// paint draws what has changed, and returns the areas that it drew.
func (c *camera) paint(img *image.RGBA, before, after *canvas.Canvas) []image.Rectangle {
	var areas []image.Rectangle
	for at, cell := range changes(before, after) {
		mask := c.font.mask(after, cell)
		fg, bg := c.Theme.colors(cell.Style)
		paintCell(img, c.corner(at), mask, fg, bg)
		areas = append(areas, mask.Rect.Add(c.corner(at)))
	}
	return areas
}

func paintCell(img *image.RGBA, corner image.Point, mask *image.Alpha, fg, bg color.RGBA) {
	for y := range mask.Rect.Dy() {
		for x := range mask.Rect.Dx() {
			cover := int(mask.AlphaAt(x, y).A)
			img.SetRGBA(corner.X+x, corner.Y+y, mix(bg, fg, cover, opaque))
		}
	}
}
