package view

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/words"
	"github.com/isotick/isotick/tui/internal/demo"
)

// A paragraph is a caption or a note, in lines that fit the window.
type paragraph struct {
	text  string
	width int
	lines []string
}

func (p *paragraph) wrap(text string, width int, wrap func(string, int) []string) {
	if text == p.text && width == p.width {
		return
	}
	*p = paragraph{text, width, wrap(text, width)}
	// An error may be of any length, and the stage must keep some rows.
	if most := MinHeight / 4; len(p.lines) > most {
		p.lines = append(p.lines[:most-1], words.Cut(p.lines[most-1]+" "+p.lines[most], width))
	}
}

// balance wraps text into as few lines as fit a width, all of about equal length.
func balance(text string, width int) []string {
	const slack = 4 // spares a search, column by column, for the narrowest that fits
	lines := words.Wrap(text, width)
	for narrow := words.Width(text)/len(lines) + slack; narrow < width; narrow += slack {
		if even := words.Wrap(text, narrow); len(even) == len(lines) {
			return even
		}
	}
	return lines
}

// chipEdge stands for the space at each end of a key's chip, and no line breaks at it.
const chipEdge = "\u00a0"

func wrapNote(text string, width int) []string {
	parts := strings.Split(text, " ")
	for i := 1; i < len(parts); i++ {
		if demo.IsKeyLead(parts[i-1], parts[i]) {
			parts[i] = chipEdge + parts[i] + chipEdge
		}
	}
	return words.Wrap(strings.Join(parts, " "), width)
}

// drawCaption centres the caption on a band of colour.
func drawCaption(p pane, caption *paragraph) {
	c, area := p.canvas, p.area
	if caption.text == "" {
		return
	}
	for i, line := range caption.lines[:min(area.height, len(caption.lines))] {
		c.Fill(0, area.y+i, area.width, ' ', p.theme.caption)
		c.Text((area.width-words.Width(line))/2, area.y+i, line, p.theme.caption)
	}
}

func drawNote(p pane, note *paragraph, with style) {
	c, area := p.canvas, p.area
	for i, line := range note.lines[:min(area.height, len(note.lines))] {
		x := 1
		for n, part := range strings.Split(line, chipEdge) {
			if n%2 == 1 {
				x = c.Text(x, area.y+i, padded(part), p.theme.keyChip)
			} else {
				x = c.Text(x, area.y+i, part, with)
			}
		}
	}
}

// noteOf returns the demo's note, unless something has happened that matters more.
func noteOf(s *demo.Snapshot, look Look, staging *staging, t *theme) (string, style) {
	withAdvice := func(news, advice string) string {
		if s.Following {
			advice = demo.WithoutKeys(advice)
		}
		return news + " " + advice
	}
	r := &s.Scene.Reading
	aboutLook := s.Note == demo.BlocksNote || s.Note == demo.LinesNote
	switch {
	case s.Mistake != "":
		return s.Mistake, t.bad
	case r.Waiting == engine.QueueLimit:
		return fmt.Sprintf("%d moves are waiting for an update, and %d more %s refused.", r.Waiting, r.Refused, words.Were(r.Refused)), t.warn
	case r.Verdict == sim.Spiralling && len(s.Compared) == 0 && !s.Paused:
		spiral := "Its updates take longer to run than the time that they cover."
		if s.Settings.UpdateCost() > 0 {
			spiral = fmt.Sprintf("An update takes %s to run, but covers only %s.", inWhole(s.Settings.UpdateCost()), inWhole(time.Second/time.Duration(s.Scene.IdealRate())))
		}
		return withAdvice(spiral, "Press 5 for a cap."), style{}
	case aboutLook && look.KeptPlainBy != "":
		return look.KeptPlainBy + " keeps the picture to line art. Blocks need a run without it.", t.warn
	case aboutLook && !look.CanDrawBlocks():
		return "Blocks need 256 colours and UTF-8, so this terminal keeps to line art.", t.warn
	case s.Note == demo.BlocksNote && look.Wide:
		return "In this locale blocks may be drawn double width. If so, press g to go back.", t.warn
	case s.NoteIsOld && !s.Paused && !s.Settings.Compare:
		return withAdvice(staging.cause, cure(s.Subject(), staging)), style{}
	}
	return s.Note, style{}
}

func cure(state *demo.LoopState, staging *staging) string {
	switch {
	case state.Score.Trials == 0:
		return ""
	case state.Score.Failures == 0:
		return "The right is spared that."
	case state.Loop.Scripted && state.Loop.Repeatable && !staging.tapped:
		return "Try shorter steps in its file."
	case state.Loop.Repeatable || staging.tapped:
		return cmp.Or(staging.cure, "Press + for shorter steps.")
	}
	return "Press 5 for fixed steps."
}
