package view

import (
	"fmt"
	"slices"

	"github.com/isotick/isotick/internal/words"
)

// drawBadges draws the states of the terminal, leftwards from the end of the hints'
// row, and returns the column where they start.
func (v *View) drawBadges() int {
	c, t, area := &v.backdrop, v.theme, v.layout.hints
	end := area.right()
	badge := func(text string, with style) {
		if len(text) <= end {
			end = writeLeftOf(c, end, area.y, text, with) - 1
		}
	}
	if v.window.Status != "" {
		badge(padded(v.window.Status), t.chosen)
	}
	if v.snap.Waiting {
		badge(" PRESS ENTER ", t.chosen)
	}
	if link := v.window.Link; link.Limited {
		badge(fmt.Sprintf("link: %.0f shown/s, rtt %s", link.Shown, words.ShortTime(link.RoundTrip)), t.warn)
	}
	return end
}

// drawHints fits the badges and then the hints in their row, dropping hints from
// the first on.
func (v *View) drawHints() {
	const gap = 2
	c, t, area := &v.backdrop, v.theme, v.layout.hints
	if area.height == 0 {
		return
	}
	room := v.drawBadges() - 1

	hints := v.snap.Hints
	first, width := len(hints), -gap
	for i, hint := range slices.Backward(hints) {
		width += len(hint.Keys) + 1 + len(hint.Does) + gap
		if width <= room {
			first = i
		}
	}
	x := 1
	for _, hint := range hints[first:] {
		x = c.Text(x, area.y, hint.Keys, t.key) + 1
		x = c.Text(x, area.y, hint.Does, t.dim) + gap
	}
}

// drawPressed draws recent keys as caps, at the stage's bottom right.
func (v *View) drawPressed() {
	x, y := v.layout.stage.right()-1, v.layout.stage.bottom()-2
	for _, name := range slices.Backward(v.snap.Pressed) {
		x = writeLeftOf(&v.picture, x, y, padded(name), v.theme.keyChip) - 1
	}
}
