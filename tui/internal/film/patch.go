package film

import (
	"bytes"
	"image"
	"image/color"
	"slices"

	"github.com/gdamore/tcell/v2"

	"github.com/isotick/isotick/tui/internal/canvas"
)

// The film's terminal is light on dark.
var (
	defaultFg = color.RGBA{0xdc, 0xdf, 0xe4, 0xff}
	defaultBg = color.RGBA{0x16, 0x19, 0x20, 0xff}
)

// margin keeps the text off the film's edge, in pixels.
const margin = 8

// corner returns the pixel at the top left of a cell.
func corner(cell image.Point) image.Point {
	return image.Pt(margin+cell.X*cellWidth, margin+cell.Y*cellHeight)
}

// patch is one frame: the cells that changed, on a transparent ground, with a
// palette of just their colours.
type patch struct {
	area    image.Rectangle // in pixels
	pixels  []uint8
	palette color.Palette // entry 0 is transparent
	inks    map[canvas.Style][shades]uint8
}

func (p *patch) draw(font *typeface, before, after *canvas.Canvas, cells image.Rectangle) {
	first := p.area.Empty()
	if p.area = (image.Rectangle{Min: corner(cells.Min), Max: corner(cells.Max)}); first {
		p.area = p.area.Inset(-margin)
	}
	p.pixels = append(p.pixels[:0], make([]uint8, p.area.Dx()*p.area.Dy())...)
	p.palette = append(p.palette[:0], color.RGBA{})
	p.inks = map[canvas.Style][shades]uint8{}
	if first {
		p.pixels = bytes.Repeat([]uint8{p.index(defaultBg, true)}, len(p.pixels))
	}

	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			cell := after.At(x, y)
			if !first && cell == before.At(x, y) {
				continue
			}
			mask, ink := font.mask(after, cell), p.ink(cell.Style)
			from := corner(image.Pt(x, y)).Sub(p.area.Min)
			at := from.Y*p.area.Dx() + from.X
			for row := range mask {
				for i, shade := range mask[row] {
					p.pixels[at+row*p.area.Dx()+i] = ink[shade]
				}
			}
		}
	}
}

// ink returns the palette entries from a style's background to its foreground.
func (p *patch) ink(s canvas.Style) [shades]uint8 {
	ink, ok := p.inks[s]
	if ok {
		return ink
	}
	fg, bg := rgb(s.Fg, defaultFg), rgb(s.Bg, defaultBg)
	if s.Attr&canvas.Faint != 0 {
		fg = mix(bg, fg, 3, 5)
	}
	if s.Attr&canvas.Reverse != 0 {
		fg, bg = bg, fg
	}
	// The ends first: if the palette fills up, only an edge's shade is a guess.
	for _, shade := range [shades]int{0, 3, 1, 2} {
		ink[shade] = p.index(mix(bg, fg, shade, shades-1), shade == 0 || shade == 3)
	}
	p.inks[s] = ink
	return ink
}

func (p *patch) index(c color.RGBA, exact bool) uint8 {
	const roomForShades = 160
	i := slices.Index(p.palette, color.Color(c))
	switch {
	case i >= 0:
	case len(p.palette) < roomForShades || exact && len(p.palette) < 256:
		i, p.palette = len(p.palette), append(p.palette, c)
	default:
		i = 1 + p.palette[1:].Index(c)
	}
	return uint8(i)
}

func mix(from, to color.RGBA, part, whole int) color.RGBA {
	channel := func(a, b uint8) uint8 { return uint8((int(a)*(whole-part) + int(b)*part) / whole) }
	return color.RGBA{channel(from.R, to.R), channel(from.G, to.G), channel(from.B, to.B), 0xff}
}

func rgb(c canvas.Color, standard color.RGBA) color.RGBA {
	if c == 0 {
		return standard
	}
	r, g, b := tcell.PaletteColor(int(c)).RGB()
	return color.RGBA{uint8(r), uint8(g), uint8(b), 0xff}
}
