package canvas

import (
	"image/color"
	"math/rand/v2"
	"slices"
	"testing"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"

	"github.com/isotick/isotick/internal/termtest"
)

// String returns the picture's text, a line a row.
func (c *Canvas) String() string {
	var text []byte
	for y := range c.height {
		for _, cell := range c.Row(y) {
			text = c.AppendGlyph(text, cell.Glyph)
		}
		text = append(text, '\n')
	}
	return string(text)
}

func sameColor(got color.Color, want Color) bool {
	if got == nil || want == 0 {
		return got == nil && want == 0
	}
	return color.RGBAModel.Convert(got) == color.RGBAModel.Convert(ansi.IndexedColor(want))
}

func expectShown(t *testing.T, screen *termtest.Screen, c *Canvas) {
	t.Helper()
	if got, want := screen.Text(), termtest.Trim(c.String()); got != want {
		t.Fatalf("the terminal shows\n%s\nwant\n%s", got, want)
	}
	for y := range c.height {
		for x, cell := range c.Row(y) {
			got := screen.Cell(x, y).Style
			inked := cell.Glyph != ' ' || cell.Attr&Reverse != 0
			if cell.Glyph != Tail && (!sameColor(got.Bg, cell.Bg) || (got.Attrs&uv.AttrReverse != 0) != (cell.Attr&Reverse != 0) ||
				inked && (!sameColor(got.Fg, cell.Fg) || (got.Attrs&uv.AttrBold != 0) != (cell.Attr&Bold != 0))) {
				t.Fatalf("cell %d,%d is %+v, want %+v", x, y, got, cell)
			}
		}
	}
}

func TestPainterKeepsATerminalEqualToTheCanvas(t *testing.T) {
	const width, height = 20, 9
	texts := []string{" ", "      ", "a", "hello", "▁▃▅", "島", "x島y", "🏝️", "👩‍🚀"}
	colors := []Color{0, 0, 2, 16, 208}
	rng := rand.New(rand.NewPCG(1, 1))
	screen := termtest.NewScreen(width, height, nil)
	_, _ = screen.Write([]byte(Enter))

	var c Canvas
	var p Painter
	c.Clear(width, height)
	for round := range 3000 {
		for range rng.IntN(6) {
			style := Style{colors[rng.IntN(5)], colors[rng.IntN(5)], Attr(rng.IntN(8))}
			if rng.IntN(2) == 0 {
				style = Style{}
			}
			c.Text(rng.IntN(width+2)-2, rng.IntN(height), texts[rng.IntN(len(texts))], style)
		}
		if round%50 == 0 {
			c.Fill(rng.IntN(width), rng.IntN(height), width, ' ', Style{})
		}
		// A tight budget leaves rows over, which later rounds must make good.
		out, done := p.Paint(nil, &c, []int{10, Unlimited}[rng.IntN(2)])
		if _, _ = screen.Write(out); done {
			expectShown(t, screen, &c)
		}
	}
}

func TestPainterSendsOnlyChanges(t *testing.T) {
	var c Canvas
	var p Painter
	c.Clear(80, 24)
	c.Text(0, 3, "frame 119", Style{})
	p.Paint(nil, &c, Unlimited)
	if out, _ := p.Paint(nil, &c, Unlimited); len(out) != 0 {
		t.Errorf("an unchanged picture cost %q", out)
	}
	c.Text(0, 3, "frame 120", Style{})
	if out, _ := p.Paint(nil, &c, Unlimited); string(out) != "\b\b20" {
		t.Errorf("two digits cost %q", out)
	}
}

func TestUnderABudgetFiguresGoFirstAndNoRowStarves(t *testing.T) {
	var c Canvas
	var p Painter
	c.Clear(10, 12)
	painted := map[int]bool{}
	for round := range 12 - urgentRows {
		for y := range 12 {
			c.Fill(0, y, 10, 'a'+rune(round), Style{})
		}
		p.Paint(nil, &c, 1)
		for y := range 12 {
			if slices.Equal(p.shown.Row(y), c.Row(y)) {
				painted[y] = true
			} else if y >= 12-urgentRows {
				t.Fatalf("row %d waited", y)
			}
		}
	}
	if len(painted) != 12 {
		t.Errorf("only rows %v were ever painted", painted)
	}
}

func TestTextIsMeasuredAndCutByWhatShows(t *testing.T) {
	for text, want := range map[string]string{"short": "short", "宝の島の地図": "宝の...", "👩‍🚀👩‍🚀👩‍🚀👩‍🚀👩‍🚀": "👩‍🚀👩‍🚀...", "e\u0301e\u0301e\u0301": "e\u0301e\u0301e\u0301"} {
		if got := Cut(text, 8); got != want {
			t.Errorf("Cut(%q) = %q", text, got)
		}
	}
	if got := Wrap("one two 宝の島の地図 unbreakable", 7); !slices.Equal(got, []string{"one two", "宝の島", "の地図", "unbreak", "able"}) {
		t.Errorf("wrapped as %q", got)
	}
	c := Canvas{ASCII: true}
	c.Clear(8, 1)
	if c.Text(0, 0, "a島é\x1bb", Style{}); c.String() != "a???b   \n" {
		t.Errorf("in ASCII: %q", c.String())
	}
}
