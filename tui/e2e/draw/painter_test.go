package draw

import (
	"image/color"
	"math/rand/v2"
	"testing"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"

	"github.com/isotick/isotick/tui/e2e/termtest"
	"github.com/isotick/isotick/tui/internal/canvas"
)

func text(c *canvas.Canvas) string {
	var text []byte
	_, height := c.Size()
	for y := range height {
		for _, cell := range c.Row(y) {
			text = c.AppendGlyph(text, cell.Glyph)
		}
		text = append(text, '\n')
	}
	return string(text)
}

func sameColor(got color.Color, want canvas.Color) bool {
	if got == nil || want == 0 {
		return got == nil && want == 0
	}
	return color.RGBAModel.Convert(got) == color.RGBAModel.Convert(ansi.IndexedColor(want))
}

func expectShown(t *testing.T, screen *termtest.Screen, c *canvas.Canvas) {
	t.Helper()
	if got, want := screen.Text(), termtest.Trim(text(c)); got != want {
		t.Fatalf("the terminal shows\n%s\nwant\n%s", got, want)
	}
	_, height := c.Size()
	for y := range height {
		for x, cell := range c.Row(y) {
			got := screen.Cell(x, y).Style
			inked := cell.Glyph != ' ' || cell.Attr&canvas.Reverse != 0
			if cell.Glyph != canvas.Tail && (!sameColor(got.Bg, cell.Bg) || (got.Attrs&uv.AttrReverse != 0) != (cell.Attr&canvas.Reverse != 0) ||
				inked && (!sameColor(got.Fg, cell.Fg) || (got.Attrs&uv.AttrBold != 0) != (cell.Attr&canvas.Bold != 0))) {
				t.Fatalf("cell %d,%d is %+v, want %+v", x, y, got, cell)
			}
		}
	}
}

func TestPainterKeepsATerminalEqualToTheCanvas(t *testing.T) {
	const width, height = 20, 9
	texts := []string{" ", "      ", "a", "hello", "▁▃▅", "島", "x島y", "🏝️", "👩‍🚀"}
	colors := []canvas.Color{0, 0, 2, 16, 208}
	rng := rand.New(rand.NewPCG(1, 1))
	screen := termtest.NewScreen(width, height, nil)
	_, _ = screen.Write([]byte("\x1b[?7l"))

	var c canvas.Canvas
	var p canvas.Painter
	c.Clear(width, height)
	for round := range 3000 {
		for range rng.IntN(6) {
			style := canvas.Style{Fg: colors[rng.IntN(5)], Bg: colors[rng.IntN(5)], Attr: canvas.Attr(rng.IntN(8))}
			if rng.IntN(2) == 0 {
				style = canvas.Style{}
			}
			c.Text(rng.IntN(width+2)-2, rng.IntN(height), texts[rng.IntN(len(texts))], style)
		}
		if round%50 == 0 {
			c.Fill(rng.IntN(width), rng.IntN(height), width, ' ', canvas.Style{})
		}
		// A tight budget leaves rows over, which later rounds must make good.
		out, done := p.Paint(nil, &c, []int{10, canvas.Unlimited}[rng.IntN(2)])
		if _, _ = screen.Write(out); done {
			expectShown(t, screen, &c)
		}
	}
}
