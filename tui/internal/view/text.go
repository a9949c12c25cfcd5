package view

import (
	"strings"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"

	"github.com/isotick/isotick/internal/words"
	"github.com/isotick/isotick/tui/internal/canvas"
)

// A pane is the box of a canvas that one part of a snapshot is drawn in.
type pane struct {
	canvas *canvas.Canvas
	theme  *theme
	area   box
}

// at returns a pane of the same canvas, in another box.
func (p pane) at(area box) pane { return pane{p.canvas, p.theme, area} }

// write draws text on the colour that its first cell has, and returns the next column.
func write(c *canvas.Canvas, x, y int, text string, with style) int {
	return c.Text(x, y, text, over(c.At(x, y), with))
}

// writeLeftOf draws text so that it ends just before column end, and returns its start.
func writeLeftOf(c *canvas.Canvas, end, y int, text string, with style) int {
	x := end - words.Width(text)
	write(c, x, y, text, with)
	return x
}

func fill(c *canvas.Canvas, b box, with style) {
	for y := b.y; y < b.bottom(); y++ {
		c.Fill(b.x, y, b.width, ' ', with)
	}
}

func padded(text string) string { return " " + text + " " }

// lightness runs from 0 for black to 255 for white, for each colour.
var lightness = func() (of [256]int) {
	for color := range of {
		r, g, b := tcell.PaletteColor(color).RGB()
		of[color] = int(3*r+6*g+b) / 10
	}
	return of
}()

// over returns a style that keeps the colour of a cell under it, and can be read on that.
func over(under canvas.Cell, with style) style {
	const leastContrast = 30
	if with.Bg != 0 || with.Attr&reverse != 0 {
		return with
	}
	if under.Attr&reverse != 0 && under.Glyph < lowestBlock {
		return under.Style
	}
	_, with.Bg = halves(under)
	contrast := lightness[with.Fg] - lightness[with.Bg]
	switch {
	case with.Bg < black: // the terminal chooses these, so there is no telling
		with.Bg = 0
	case with.Fg != 0 && max(contrast, -contrast) >= leastContrast:
	case lightness[with.Bg] > 140:
		with.Fg = black
	default:
		with.Fg = white
	}
	return with
}

// firstThatFits returns the first text of at most a width, or else the last one cut.
func firstThatFits(width int, texts ...string) string {
	for _, text := range texts {
		if len(text) <= width {
			return text
		}
	}
	return strings.TrimSpace(clip(texts[len(texts)-1], width))
}

// clip shortens an ASCII name, with no room spent on saying so.
func clip(name string, width int) string {
	for name != "" && words.Width(name) > width {
		_, last := utf8.DecodeLastRuneInString(name)
		name = name[:len(name)-last]
	}
	return name
}
