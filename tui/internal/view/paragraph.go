package view

import (
	"strings"

	"github.com/isotick/isotick/internal/words"
	"github.com/isotick/isotick/tui/internal/demo"
)

// A paragraph is a caption or a sentence of a note, in lines that fit the window.
type paragraph struct {
	text  string
	width int
	lines []string
}

func (p *paragraph) wrap(text string, width int, wrap func(string, int) []string) {
	if text == p.text && width == p.width {
		return
	}
	if text == "" {
		*p = paragraph{}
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

// drawNote draws the keys that it names as chips.
func drawNote(p pane, note *paragraph, with, chip style) {
	c, area := p.canvas, p.area
	for i, line := range note.lines[:min(area.height, len(note.lines))] {
		x := 1
		for n, part := range strings.Split(line, chipEdge) {
			if n%2 == 1 {
				x = c.Text(x, area.y+i, padded(part), chip)
			} else {
				x = write(c, x, area.y+i, part, with)
			}
		}
	}
}
