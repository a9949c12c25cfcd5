package view

import (
	"fmt"
	"slices"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/engine/lab"
	"github.com/isotick/isotick/internal/catalog"
	"github.com/isotick/isotick/tui/internal/canvas"
)

// drawTitle draws the strategies as tabs, or else where a script has got to.
func (v *View) drawTitle(m *Model) {
	c, t := &v.backdrop, &v.theme
	if m.Chapter != "" {
		end := v.drawHints(m, 0, v.layout.width-34, true)
		c.Text(c.Text(0, 0, "isotick  ", style{Attr: canvas.Bold}), 0, canvas.Cut(m.Chapter, end-11), t.key)
		return
	}
	x, gap := 0, 1
	if v.layout.width >= 76 {
		x, gap = c.Text(0, 0, "isotick", style{Attr: canvas.Bold})+3, 2
	}
	for i, strategy := range catalog.Strategies() {
		x = v.drawTab(x, 0, i, strategy.Name(), strategy.Name() == m.Settings.Strategy.Name()) + gap
	}
}

// drawTab draws a strategy's name after its key, and returns the next column.
func (v *View) drawTab(x, y, i int, name string, chosen bool) int {
	key, text := v.theme.key, style{}
	if chosen {
		key, text = v.theme.chosen, v.theme.chosen
	}
	if v.layout.width >= 64 || y > 0 {
		name = " " + name
	}
	return v.backdrop.Text(v.backdrop.Text(x, y, fmt.Sprint(i+1), key), y, name, text)
}

// drawWords draws the caption, or else the note and the hints.
func (v *View) drawWords(m *Model, r *lab.Reading) {
	c, l := &v.backdrop, &v.layout
	if m.Chapter != "" {
		lines := canvas.Wrap(m.Caption, l.width)
		if len(lines) > 2 {
			lines = []string{lines[0], canvas.Cut(lines[1]+" "+lines[2], l.width)}
		}
		for i, line := range lines {
			c.Text((l.width-canvas.Width(line))/2, l.words+i, line, style{Attr: canvas.Bold})
		}
		return
	}
	note, s := m.Note, style{}
	switch queue := m.Scene.Stats; {
	case queue.Waiting == engine.QueueLimit:
		note, s = fmt.Sprintf("%d moves are waiting for an update, and %d more were refused.", queue.Waiting, queue.Refused), v.theme.warn
	case r.Verdict == lab.Spiralling && len(m.Lanes) == 0 && !m.Paused:
		note, s = fmt.Sprintf("Spiral: this frame owes %d updates and has run %d. Press 5 to cap it.", r.Last.Planned, r.Last.Updates), v.theme.bad
	}
	c.Text(0, l.words, canvas.Cut(note, l.width), s)
	v.drawHints(m, m.Height-1, l.width, false)
}

// drawHints fits the hints in room columns, after any word on the link or a
// pause. The last three hints are the last to go. It returns the first column used.
func (v *View) drawHints(m *Model, y, room int, flushRight bool) int {
	c, t, end := &v.backdrop, &v.theme, v.layout.width
	if m.Link.Limited {
		end = right(c, end, y, fmt.Sprintf("link: %.0f shown/s, rtt %s", m.Link.Shown, span(m.Link.RoundTrip)), t.warn) - 2
	}
	if m.Paused {
		end = right(c, end, y, " PAUSED ", t.chosen) - 2
	}
	room -= v.layout.width - end

	hints := slices.Clone(m.Hints)
	width := func() (sum int) {
		for _, hint := range hints {
			sum += canvas.Width(hint.Keys+hint.Does) + 3
		}
		return sum - 2
	}
	for len(hints) > 0 && width() > room {
		spare := max(0, len(hints)-4)
		hints = slices.Delete(hints, spare, spare+1)
	}
	start := 0
	if flushRight {
		start = end - max(0, width())
	}
	x := start
	for _, hint := range hints {
		x = c.Text(c.Text(x, y, hint.Keys, t.key)+1, y, hint.Does, t.dim) + 2
	}
	return start
}

// drawPressed draws recent keys as caps, above the labels at the bottom right.
func (v *View) drawPressed(m *Model) {
	x, y := v.layout.width, v.layout.timeline-4
	for _, name := range slices.Backward(m.Pressed) {
		x = right(&v.picture, x, y, " "+name+" ", v.theme.chosen) - 1
	}
}
