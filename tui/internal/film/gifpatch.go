package film

import (
	"image"
	"image/color"
	"slices"

	"github.com/isotick/isotick/tui/internal/canvas"
)

const (
	// shades of ink keep letters smooth while a palette stays small.
	shades = 4
	// Past this many colours a palette takes no more shades for edges, so that it
	// has room for every solid colour.
	roomForShades = 160
	paletteSize   = 256
)

// An ink is the palette entries from a style's background to its foreground.
type ink [shades]uint8

// patch is one frame of a GIF: the cells that changed, on a transparent ground,
// with a palette of just their colours.
type patch struct {
	area    image.Rectangle // in pixels
	pixels  []uint8
	palette color.Palette // entry 0 is transparent
	inks    map[canvas.Style]ink
}

func (p *patch) clear(area image.Rectangle) {
	p.area = area
	p.pixels = append(p.pixels[:0], make([]uint8, area.Dx()*area.Dy())...)
	p.palette = color.Palette{color.RGBA{}}
	p.inks = map[canvas.Style]ink{}
}

func (p *patch) fill(c color.RGBA) {
	p.pixels = slices.Repeat([]uint8{p.index(c, paletteSize)}, len(p.pixels))
}

func (p *patch) drawCell(corner image.Point, mask *image.Alpha, ink ink) {
	corner = corner.Sub(p.area.Min)
	for y := range mask.Rect.Dy() {
		row := p.pixels[(corner.Y+y)*p.area.Dx()+corner.X:]
		for x, cover := range mask.Pix[y*mask.Stride:][:mask.Stride] {
			row[x] = ink[shade(cover)]
		}
	}
}

// shade rounds a little upwards, since small text looks thin otherwise.
func shade(cover uint8) int { return min(shades-1, (int(cover)*(shades-1)+160)/opaque) }

func (p *patch) ink(theme Theme, s canvas.Style) ink {
	entries, ok := p.inks[s]
	if ok {
		return entries
	}
	fg, bg := theme.colors(s)
	entries[0] = p.index(bg, paletteSize)
	entries[shades-1] = p.index(fg, paletteSize)
	for i := 1; i < shades-1; i++ {
		entries[i] = p.index(mix(bg, fg, i, shades-1), roomForShades)
	}
	p.inks[s] = entries
	return entries
}

// index adds a colour to a palette of fewer than room, or else finds the nearest.
func (p *patch) index(c color.RGBA, room int) uint8 {
	i := slices.Index(p.palette, color.Color(c))
	switch {
	case i >= 0:
		return uint8(i)
	case len(p.palette) < room:
		p.palette = append(p.palette, c)
		return uint8(len(p.palette) - 1)
	default:
		return uint8(1 + p.palette[1:].Index(c))
	}
}
