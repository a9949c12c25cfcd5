package view

import (
	"fmt"
	"time"

	"github.com/isotick/isotick/internal/words"
	"github.com/isotick/isotick/tui/internal/canvas"
)

// drawGauge draws the frame's time against a mark for each step: what is left, what
// the updates have used, and what is dropped.
func (v *View) drawGauge(c *canvas.Canvas, place box) {
	t, code := v.theme, &v.snap.Code
	label := "acc ["
	if !v.snap.Subject().Loop.Accumulates {
		label = "time ["
	}
	fill(c, place, t.pane)
	x := write(c, place.x, place.y, label, t.dim)

	// Two scales, so that a step is wide but a hitch still fits.
	steps := 4
	if code.Full > 4*code.Step+time.Microsecond {
		steps = 16
	}
	perStep := (place.width - len(label) - len("] +999")) / steps
	cells := func(d time.Duration) int {
		return int(min(float64(d)/float64(code.Step)*float64(perStep)+0.5, float64(steps*perStep)))
	}
	acc, most := code.Acc, code.Full
	if code.Open {
		acc += code.ToDrop
		most = acc
	}
	left, full := cells(acc), cells(code.Full)
	// The updates take their steps off the top, and the part of a step is kept.
	kept := (acc + time.Microsecond) % code.Step
	dropFrom, dropTo := cells(kept), cells(kept+code.ToDrop)

	for i := range steps * perStep {
		glyph, with := ' ', t.dim
		switch {
		case i >= dropFrom && i < dropTo:
			glyph = 'x'
			with = t.bad
		case i < left:
			glyph = '='
			with = t.good
		case i < full:
			glyph = '-'
		}
		if (i+1)%perStep == 0 {
			glyph = '|'
		}
		c.Set(x+i, place.y, glyph, over(c.At(x+i, place.y), with))
	}
	x = write(c, x+steps*perStep-1, place.y, "]", t.dim)
	if beyond := int(most/code.Step) - steps; beyond > 0 {
		write(c, x, place.y, words.Cut(fmt.Sprintf(" +%d", beyond), place.right()-x), t.bad)
	}
}
