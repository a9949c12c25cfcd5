package view

import (
	"unicode/utf8"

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

// firstThatFits returns the first text of at most a width. If none is, it returns nothing, since
// part of a sentence can say what the whole does not.
func firstThatFits(width int, texts ...string) string {
	for _, text := range texts {
		if words.Width(text) <= width {
			return text
		}
	}
	return ""
}

// clip shortens an ASCII name, with no room spent on saying so.
func clip(name string, width int) string {
	for name != "" && words.Width(name) > width {
		_, last := utf8.DecodeLastRuneInString(name)
		name = name[:len(name)-last]
	}
	return name
}
