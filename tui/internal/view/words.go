package view

import (
	"fmt"
	"strings"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/engine/lab"
	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/demo"
)

// words are the caption or the note, in lines that fit the window.
type words struct {
	text  string
	width int
	lines []string
	with  style
}

func (v *View) wrapWords() {
	text, with := v.note()
	width := v.window.Width - 2
	if v.snap.Chapter != "" {
		text = v.snap.Caption
		width = v.window.Width
		with = style{Attr: bold}
	}
	v.words.with = with
	if text == v.words.text && width == v.words.width {
		return
	}
	v.words.text = text
	v.words.width = width
	if v.snap.Chapter != "" {
		v.words.lines = balance(text, width)
	} else {
		v.words.lines = wrapNote(text, width)
	}
	// An error may be of any length, and the stage must keep some rows.
	if most := MinHeight / 4; len(v.words.lines) > most {
		v.words.lines = append(v.words.lines[:most-1], canvas.Cut(v.words.lines[most-1]+" "+v.words.lines[most], width))
	}
}

// balance wraps text into as few lines as fit a width, all of about equal length.
func balance(text string, width int) []string {
	const slack = 4 // spares a search, column by column, for the narrowest that fits
	lines := canvas.Wrap(text, width)
	for narrow := canvas.Width(text)/len(lines) + slack; narrow < width; narrow += slack {
		if even := canvas.Wrap(text, narrow); len(even) == len(lines) {
			return even
		}
	}
	return lines
}

// keyLeads are the words of a note that a key follows.
var keyLeads = map[string]bool{"Press": true, "press": true, "then": true}

// chipEdge stands for the space at each end of a key's chip, and no line breaks at it.
const chipEdge = "\u00a0"

func wrapNote(text string, width int) []string {
	words := strings.Split(text, " ")
	for i := 1; i < len(words); i++ {
		if keyLeads[words[i-1]] && demo.ScopeOf(words[i]) != demo.Unbound {
			words[i] = chipEdge + words[i] + chipEdge
		}
	}
	return canvas.Wrap(strings.Join(words, " "), width)
}

func (v *View) drawWords() {
	c, area := &v.backdrop, v.layout.words
	if len(v.snap.Lanes) > 0 && area.height > len(v.words.lines) {
		area.cutTop(1) // the lanes' own words are just above
	}
	for i, line := range v.words.lines[:min(area.height, len(v.words.lines))] {
		if v.snap.Chapter != "" {
			c.Text((area.width-canvas.Width(line))/2, area.y+i, line, v.words.with)
			continue
		}
		x := 1
		for n, part := range strings.Split(line, chipEdge) {
			if n%2 == 1 {
				x = c.Text(x, area.y+i, padded(part), v.theme.keyChip)
			} else {
				x = c.Text(x, area.y+i, part, v.words.with)
			}
		}
	}
}

// note returns the demo's note, unless something has happened that matters more.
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
	case s.NoteIsOld && !s.Paused:
		return v.how.cause + " " + cure(s), style{}
	}
	return s.Note, style{}
}

func cure(s *demo.Snapshot) string {
	run := s.Subject()
	switch {
	case run.Score.Trials == 0:
		return ""
	case run.Score.Failures == 0:
		return "Under " + run.Loop.Name() + " it works."
	case run.Loop.Repeatable:
		return "Press + for shorter steps."
	}
	return "Press 5 for the cure."
}
