package view

import (
	"fmt"
	"slices"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/engine/lab"
	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/demo"
)

func (v *View) drawCaption() {
	width := v.window.Width
	if v.snap.Chapter == "" {
		return
	}
	lines := canvas.Wrap(v.snap.Caption, width)
	if len(lines) == captionRows {
		lines = balance(v.snap.Caption, width)
	}
	if len(lines) > captionRows {
		lines = []string{lines[0], canvas.Cut(lines[1]+" "+lines[2], width)}
	}
	for i, line := range lines {
		v.backdrop.Text((width-canvas.Width(line))/2, v.layout.words+i, line, style{Attr: bold})
	}
}

// balance wraps text that fits two lines of a width into two of about equal length.
func balance(text string, width int) []string {
	const slack = 4 // spares a search, column by column, for the narrowest that fits
	for narrow := canvas.Width(text)/2 + slack; narrow < width; narrow += slack {
		if lines := canvas.Wrap(text, narrow); len(lines) <= captionRows {
			return lines
		}
	}
	return canvas.Wrap(text, width)
}

// drawNote draws the note and the hints, unless a caption has their rows.
func (v *View) drawNote() {
	if v.snap.Chapter != "" {
		return
	}
	note, with := v.note()
	v.backdrop.Text(0, v.layout.words, canvas.Cut(note, v.window.Width), with)
	v.drawHints(v.window.Height-1, v.window.Width, false)
}

func (v *View) note() (string, style) {
	s, t := v.snap, v.theme
	r := &s.Scene.Reading
	switch {
	case r.Waiting == engine.QueueLimit:
		return fmt.Sprintf("%d moves are waiting for an update, and %d more were refused.", r.Waiting, r.Refused), t.warn
	case r.Verdict == lab.Spiralling && len(s.Lanes) == 0 && !s.Paused:
		return fmt.Sprintf("Spiral: this frame owes %d updates and has run %d. Press 5 to cap it.", r.Last.Planned, r.Last.Updates), t.bad
	case s.Note == demo.BlocksNote && !v.look.canDrawBlocks():
		return "Blocks need 256 colours and UTF-8, so this terminal keeps to line art.", t.warn
	case s.Note == demo.BlocksNote && v.look.Wide:
		return "In this locale blocks may be drawn double width. If so, press g to go back.", t.warn
	}
	return s.Note, style{}
}

// drawBadges draws the states that must not be missed, leftwards from the end of
// a row, and returns the column where they start.
func (v *View) drawBadges(y int) int {
	c, t, s := &v.backdrop, v.theme, v.snap
	end := v.window.Width
	badge := func(text string, with style) { end = right(c, end, y, text, with) - 1 }

	if v.window.Status != "" {
		badge(" "+v.window.Status+" ", t.chosen)
	}
	switch {
	case s.Paused:
		badge(" PAUSED ", t.chosen)
	case s.Waiting:
		badge(" PRESS A KEY ", t.chosen)
	}
	if s.Settings.SlowMotion {
		badge(fmt.Sprintf(" SLOW 1/%d ", demo.SlowFactor), t.chosen)
	}
	if link := v.window.Link; link.Limited {
		badge(fmt.Sprintf("link: %.0f shown/s, rtt %s", link.Shown, span(link.RoundTrip)), t.warn)
	}
	return end
}

// drawHints fits the badges and then the hints in room columns, dropping hints from
// the first on. It returns the first column used.
func (v *View) drawHints(y, room int, flushRight bool) int {
	const gap = 2
	c, t := &v.backdrop, v.theme
	end := v.drawBadges(y)
	room -= v.window.Width - end

	hints := v.snap.Hints
	width := -gap
	for _, hint := range hints {
		width += len(hint.Keys) + 1 + len(hint.Does) + gap
	}
	for len(hints) > 0 && width > room {
		width -= len(hints[0].Keys) + 1 + len(hints[0].Does) + gap
		hints = hints[1:]
	}
	start := 0
	if flushRight {
		start = end - max(0, width)
	}
	x := start
	for _, hint := range hints {
		x = c.Text(x, y, hint.Keys, t.key) + 1
		x = c.Text(x, y, hint.Does, t.dim) + gap
	}
	return start
}

// drawPressed draws recent keys as caps, above the labels at the bottom right.
func (v *View) drawPressed() {
	x, y := v.layout.stage.right(), v.layout.stage.bottom()-4
	for _, name := range slices.Backward(v.snap.Pressed) {
		x = right(&v.picture, x, y, " "+name+" ", v.theme.chosen) - 1
	}
}
