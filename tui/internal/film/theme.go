package film

import (
	"image/color"

	"github.com/gdamore/tcell/v2"

	"github.com/isotick/isotick/tui/internal/canvas"
)

// Theme is the colours that a terminal chooses for itself.
type Theme struct {
	Name                   string
	foreground, background color.RGBA
}

// Themes lists the themes. The first is the default.
var Themes = []Theme{
	{"dark", color.RGBA{0xdc, 0xdf, 0xe4, 0xff}, color.RGBA{0x16, 0x19, 0x20, 0xff}},
	{"light", color.RGBA{0x1c, 0x1f, 0x26, 0xff}, color.RGBA{0xff, 0xff, 0xff, 0xff}},
}

// IsLight reports whether the background is lighter than the text.
func (t Theme) IsLight() bool { return t.background.G > t.foreground.G }

func (t Theme) colors(s canvas.Style) (fg, bg color.RGBA) {
	fg = paletteColor(s.Fg, t.foreground)
	bg = paletteColor(s.Bg, t.background)
	if s.Attr&canvas.Faint != 0 {
		fg = mix(bg, fg, 3, 5)
	}
	if s.Attr&canvas.Reverse != 0 {
		return bg, fg
	}
	return fg, bg
}

func paletteColor(c canvas.Color, standard color.RGBA) color.RGBA {
	if c == 0 {
		return standard
	}
	r, g, b := tcell.PaletteColor(int(c)).RGB()
	return color.RGBA{uint8(r), uint8(g), uint8(b), 0xff}
}

// mix returns the colour that is part of the whole way from one to another.
func mix(from, to color.RGBA, part, whole int) color.RGBA {
	channel := func(a, b uint8) uint8 { return uint8((int(a)*(whole-part) + int(b)*part) / whole) }
	return color.RGBA{channel(from.R, to.R), channel(from.G, to.G), channel(from.B, to.B), 0xff}
}
