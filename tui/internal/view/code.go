package view

import (
	"regexp"
	"slices"
	"strings"

	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/words"
	"github.com/isotick/isotick/tui/internal/canvas"
)

const (
	codeIndent = 2
	// valueColumn is where values start, if the line's code and the window allow.
	valueColumn = 38
)

var goWords = regexp.MustCompile(`//.*|\b(for|if|else|range|break)\b|[\w.]+\(`)

// drawCode draws the listing, with the line that ran last marked.
func (v *View) drawCode() {
	c, t, code := &v.backdrop, v.theme, &v.snap.Code
	if v.layout.code.height == 0 {
		return
	}
	fill(c, v.layout.code, t.pane)
	lines := v.layout.listing
	if len(lines) == 0 {
		v.drawSource()
		return
	}
	area := inside(v.layout.code, len(lines))
	current := area.y + slices.IndexFunc(lines, func(line loops.Line) bool { return line.Role == code.Current })
	fill(c, box{v.layout.code.x, current, v.layout.code.width, 1}, t.litLine)
	write(c, area.x, current, ">", t.key)
	for i, line := range lines {
		v.drawCodeLine(area.x+codeIndent, area.y+i, line.Code, goWords)
	}
	v.drawCodeValues(c)
}

func (v *View) drawCodeLine(x, y int, code string, keywords *regexp.Regexp) {
	c, t := &v.backdrop, v.theme
	write(c, x, y, code, style{})
	for _, found := range keywords.FindAllStringIndex(code, -1) {
		word, isCall := strings.CutSuffix(code[found[0]:found[1]], "(")
		with := t.keyword
		switch {
		case strings.HasPrefix(word, "//"), strings.HasPrefix(word, "--"):
			with = t.dim
		case isCall:
			with = t.call
		}
		write(c, x+words.Width(code[:found[0]]), y, word, with)
	}
}

// drawCodeValues draws the frame's values beside the listing.
func (v *View) drawCodeValues(c *canvas.Canvas) {
	lines := v.layout.listing
	area := inside(v.layout.code, len(lines))
	for i, line := range lines {
		free, y := area.x+codeIndent+len(line.Code)+1, area.y+i
		c.Fill(free, y, area.right()-free, ' ', over(c.At(free, y), style{}))
		text, with := v.value(line, area.right()-free-1)
		x := max(free+1, min(area.x+valueColumn, area.right()-len(text)))
		write(c, x, y, words.Cut(text, area.right()-x), with)
	}
}
