package view

import (
	"fmt"
	"slices"

	"github.com/isotick/isotick/internal/words"
	"github.com/isotick/isotick/tui/internal/demo"
)

// drawBadges draws the states of the terminal, leftwards from the end of the hints'
// row, and returns the column where they start.
func drawBadges(p pane, s *demo.Snapshot, w Window) int {
	c, t, area := p.canvas, p.theme, p.area
	end := area.right()
	badge := func(text string, with style) {
		if len(text) <= end {
			end = writeLeftOf(c, end, area.y, text, with) - 1
		}
	}
	if w.Status != "" {
		badge(padded(w.Status), t.chosen)
	}
	if s.Waiting {
		badge(" PRESS ENTER ", t.chosen)
	}
	if link := w.Link; link.Limited {
		badge(fmt.Sprintf("link: %.0f shown/s, rtt %s", link.Shown, words.ShortTime(link.RoundTrip)), t.warn)
	}
	return end
}

// drawHints fits the badges and then the hints in their row, dropping hints from
// the first on.
func drawHints(p pane, s *demo.Snapshot, w Window) {
	const gap = 2
	c, t, area := p.canvas, p.theme, p.area
	if area.height == 0 {
		return
	}
	fill(c, area, t.pane)
	room := drawBadges(p, s, w) - 1

	hints := s.Hints
	first, width := len(hints), -gap
	for i, hint := range slices.Backward(hints) {
		width += len(hint.Keys) + 1 + len(hint.Does) + gap
		if width <= room {
			first = i
		}
	}
	x := 1
	for _, hint := range hints[first:] {
		x = write(c, x, area.y, hint.Keys, t.key) + 1
		x = write(c, x, area.y, hint.Does, t.dim) + gap
	}
}

// drawPressed draws recent keys as caps, at the stage's bottom right.
func drawPressed(p pane, keys []string) {
	x, y := p.area.right()-1, p.area.bottom()-2
	for _, name := range slices.Backward(keys) {
		x = writeLeftOf(p.canvas, x, y, padded(name), p.theme.keyChip) - 1
	}
}
