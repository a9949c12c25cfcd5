// Package film draws pictures in pixels, and writes them as a GIF, a PNG or an MP4.
package film

import (
	"cmp"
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
	// Pixels is the film's size. If it is zero, that is the picture's and a margin.
	Pixels image.Point
}

// PixelsOf returns the room that some cells take, with no margin.
func PixelsOf(cells image.Point, scale int) image.Point {
	return image.Pt(cells.X*cellWidth, cells.Y*cellHeight).Mul(scale)
}

// CellsIn returns how many cells a film has room for, inside its margin.
func CellsIn(pixels image.Point, scale int) image.Point {
	room := pixels.Div(scale).Sub(image.Pt(2*margin, 2*margin))
	return image.Pt(room.X/cellWidth, room.Y/cellHeight)
}

// camera is what every format draws with.
type camera struct {
	Style
	font *typeface
	// origin is the pixel at the top left of the first cell.
	origin image.Point
}

// frameUp puts a picture in the middle of the film, and returns the film's size.
func (c *camera) frameUp(picture *canvas.Canvas) image.Point {
	filled := PixelsOf(image.Pt(picture.Size()), c.Scale)
	size := cmp.Or(c.Pixels, filled.Add(image.Pt(2*margin, 2*margin).Mul(c.Scale)))
	c.origin = size.Sub(filled).Div(4).Mul(2) // even, since video keeps colour for two pixels by two
	return size
}

// corner returns the pixel at the top left of a cell.
func (c *camera) corner(cell image.Point) image.Point { return c.origin.Add(PixelsOf(cell, c.Scale)) }

func newCamera(style Style) (camera, error) {
	font, err := newTypeface(style.Scale)
	return camera{Style: style, font: font}, err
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
