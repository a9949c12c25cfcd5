package draw

import (
	"image/color"
	"math/rand/v2"
	"slices"
	"strings"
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
		c.Urgent = []canvas.Span{{Y: rng.IntN(height), From: 0, To: width}}
		if y := rng.IntN(height); !slices.ContainsFunc(c.Row(y), func(cell canvas.Cell) bool { return cell.Glyph > '~' }) {
			c.Urgent = append(c.Urgent, canvas.Span{Y: y, From: rng.IntN(9), To: 9 + rng.IntN(20)})
		}
		// A tight budget leaves rows over, which later rounds must make good.
		out, done := p.Paint(nil, &c, []int{10, canvas.Unlimited}[rng.IntN(2)])
		if _, _ = screen.Write(out); done {
			expectShown(t, screen, &c)
		}
	}
}

func TestHalfBlocksLookTheSameWhicheverWayUpTheyAreSent(t *testing.T) {
	const width = 400
	colors := []canvas.Color{0, 16, 75, 208}
	rng := rand.New(rand.NewPCG(1, 1))
	var c canvas.Canvas
	c.Clear(width, 1)
	for x := range width - 1 {
		c.Set(x, 0, '▄', canvas.Style{Fg: colors[1+rng.IntN(3)], Bg: colors[rng.IntN(4)]})
	}
	out, _ := new(canvas.Painter).Paint(nil, &c, canvas.Unlimited)
	screen := termtest.NewScreen(width, 1, nil)
	_, _ = screen.Write(out)
	for x, want := range c.Row(0)[:width-1] {
		got := screen.Cell(x, 0)
		above, below := got.Style.Bg, got.Style.Fg
		if got.Content == "▀" {
			above, below = below, above
		}
		if !sameColor(above, want.Bg) || !sameColor(below, want.Fg) {
			t.Fatalf("cell %d is %+v, want %+v", x, got, want)
		}
	}
	if !strings.Contains(string(out), "▀") {
		t.Error("none was turned over")
	}
}
