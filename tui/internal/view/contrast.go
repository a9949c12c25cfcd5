package view

import (
	"math"

	"github.com/gdamore/tcell/v2"

	"github.com/isotick/isotick/tui/internal/canvas"
)

// leastContrast is what WCAG 2 asks of large text and of marks.
const leastContrast = 3

// luminance runs from 0 for black to 1 for white, for each colour.
var luminance = func() (of [256]float64) {
	linear := func(channel int32) float64 { return math.Pow((float64(channel)/255+0.055)/1.055, 2.4) }
	for color := range of {
		r, g, b := tcell.PaletteColor(color).RGB()
		of[color] = 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b)
	}
	return of
}()

func contrast(a, b canvas.Color) float64 {
	return (max(luminance[a], luminance[b]) + 0.05) / (min(luminance[a], luminance[b]) + 0.05)
}

// over returns a style that keeps the colour of a cell under it, and can be read on that.
func over(under canvas.Cell, with style) style {
	if with.Bg != 0 || with.Attr&reverse != 0 {
		return with
	}
	if under.Attr&reverse != 0 || under.Fg == canvas.BasicBlack {
		return under.Style
	}
	_, with.Bg = halves(under)
	switch {
	case with.Bg < black && with.Fg >= black && contrast(with.Fg, white) < leastContrast:
		with.Bg = night // the terminal's own background may be white
	case with.Bg < black: // the terminal chooses these, so there is no telling
		with.Bg = 0
	case with.Fg != 0 && contrast(with.Fg, with.Bg) >= leastContrast:
	case contrast(black, with.Bg) > contrast(white, with.Bg):
		with.Fg = black
	default:
		with.Fg = white
	}
	return with
}
