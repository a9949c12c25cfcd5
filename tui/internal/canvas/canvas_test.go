package canvas

import (
	"math/rand/v2"
	"slices"
	"testing"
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

func TestUnderABudgetUrgentCellsGoFirstAndNoRowStarves(t *testing.T) {
	var c Canvas
	var p Painter
	c.Clear(10, 12)
	c.Urgent = []Span{{10, 0, 10}, {2, -5, 99}, {5, 3, 4}, {40, 0, 10}}
	painted := map[int]bool{}
	for round := range 10 {
		for y := range 12 {
			c.Fill(0, y, 10, 'a'+rune(round), Style{})
		}
		p.Paint(nil, &c, 1)
		for y := range 12 {
			if slices.Equal(p.shown.Row(y), c.Row(y)) {
				painted[y] = true
			} else if y == 10 || y == 2 || p.shown.At(3, 5) != c.At(3, 5) {
				t.Fatalf("row %d waited", y)
			}
		}
	}
	if len(painted) != 12 {
		t.Errorf("only rows %v were ever painted", painted)
	}
}

func TestASCIIReplacesEverythingElse(t *testing.T) {
	c := Canvas{ASCII: true}
	c.Clear(8, 1)
	if c.Text(0, 0, "a島é\x1bb", Style{}); c.String() != "a???b   \n" {
		t.Errorf("in ASCII: %q", c.String())
	}
}

func TestCopiesAndComparisonsMissNoChange(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	var canvases [3]Canvas
	for range 5000 {
		a, b := &canvases[rng.IntN(3)], &canvases[rng.IntN(3)]
		switch rng.IntN(8) {
		case 0:
			a.Clear(2, 2+rng.IntN(2))
		case 1, 2, 3:
			a.Set(rng.IntN(2), rng.IntN(3), rune('a'+rng.IntN(2)), Style{})
		default:
			a.Copy(b)
			if !slices.Equal(a.cells, b.cells) {
				t.Fatalf("the copy of %v is %v", b.cells, a.cells)
			}
		}
		if a.Equal(b) != slices.Equal(a.cells, b.cells) {
			t.Fatalf("%v and %v are equal: %v", a.cells, b.cells, a.Equal(b))
		}
	}
}
