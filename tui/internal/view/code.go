package view

import (
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/isotick/isotick/internal/catalog"
	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/demo"
)

const (
	codeIndent = 2
	// valueColumn is where values start, if the line's code and the window allow.
	valueColumn = 34
)

var codeWords = regexp.MustCompile(`//.*|\b(for|if|else|range|break)\b|[\w.]+\(`)

// drawCode draws the listing, with the line that ran last marked.
func (v *View) drawCode() {
	c, t, code := &v.backdrop, v.theme, &v.snap.Code
	if v.layout.code.height == 0 {
		return
	}
	fill(c, v.layout.code, t.pane)
	area := inside(v.layout.code, len(code.Lines)+1)
	current := area.y + currentLine(code)
	fill(c, box{v.layout.code.x, current, v.layout.code.width, 1}, t.litLine)
	write(c, area.x, current, ">", t.key)
	for i, line := range code.Lines {
		v.drawCodeLine(area.x+codeIndent, area.y+i, line.Code)
	}
	v.drawCodeValues(c)
}

func (v *View) drawCodeLine(x, y int, code string) {
	c, t := &v.backdrop, v.theme
	write(c, x, y, code, style{})
	for _, found := range codeWords.FindAllStringIndex(code, -1) {
		word, isCall := strings.CutSuffix(code[found[0]:found[1]], "(")
		with := t.keyword
		switch {
		case isCall:
			with = t.call
		case strings.HasPrefix(word, "//"):
			with = t.dim
		}
		write(c, x+found[0], y, word, with)
	}
}

func currentLine(code *demo.Code) int {
	for i, line := range code.Lines {
		if line.Role == code.Current {
			return i
		}
	}
	return 0
}

// drawCodeValues draws the frame's values beside the listing, and its gauge.
func (v *View) drawCodeValues(c *canvas.Canvas) {
	if v.layout.code.height == 0 {
		return
	}
	code := &v.snap.Code
	area := inside(v.layout.code, len(code.Lines)+1)
	accumulates := v.snap.Subject().Loop.Accumulates
	for i, line := range code.Lines {
		text, with := v.value(line, accumulates)
		free, y := area.x+codeIndent+len(line.Code)+1, area.y+i
		c.Fill(free, y, area.right()-free, ' ', over(c.At(free, y), style{}))
		x := max(free+1, min(area.x+valueColumn, area.right()-len(text)))
		write(c, x, y, canvas.Cut(text, area.right()-x), with)
	}
	v.drawGauge(c, box{area.x + codeIndent, area.bottom() - 1, min(area.width, 120) - codeIndent, 1}, accumulates)
}

// value returns what goes beside a line.
func (v *View) value(line catalog.Line, accumulates bool) (string, style) {
	t, code := v.theme, &v.snap.Code
	switch line.Role {
	case catalog.Add:
		return added(line, code), t.warn
	case catalog.Update:
		return updated(code, v.snap.Subject().Loop), t.warn
	case catalog.Drain:
		return drained(code, accumulates), t.warn
	case catalog.Drop:
		return v.dropped(code)
	case catalog.Render:
		return v.rendered(code, accumulates)
	default:
		return "", style{}
	}
}

// drained gives the stats line's figure apart from the steps that the engine has
// already written off, and that the listing has yet to drop.
func drained(code *demo.Code, accumulates bool) string {
	switch {
	case !accumulates:
		return "left = " + inMs(code.Acc)
	case code.Open && code.ToDrop > 0:
		return fmt.Sprintf("acc = %s + %s to drop", inMs(code.Acc), inMs(code.ToDrop))
	}
	return "acc = " + inMs(code.Acc+code.ToDrop)
}

func added(line catalog.Line, code *demo.Code) string {
	if line.Code != "acc += dt" || code.LimitsDt && code.Dropped > 0 {
		return "dt = " + inMs(code.Dt)
	}
	return fmt.Sprintf("%.1f + %s", milliseconds(max(0, code.Full-code.Dt)), inMs(code.Dt))
}

func updated(code *demo.Code, loop *catalog.Loop) string {
	switch {
	case loop.Accumulates || loop.CanSpiral:
		return fmt.Sprintf("%d of %d, step = %s", code.Updates, code.Planned, inMs(code.Step))
	case loop.Repeatable:
		return fmt.Sprintf("step = %s, frame = %s", inMs(code.Step), inMs(code.Dt))
	}
	return "dt = " + inMs(code.Dt)
}

func (v *View) dropped(code *demo.Code) (string, style) {
	steps := fmt.Sprintf("%d steps", code.Dropped)
	switch code.Dropped {
	case 0:
		return "nothing to drop", v.theme.dim
	case 1:
		steps = "1 step"
	}
	if code.Open && !code.LimitsDt {
		return "will drop " + steps, v.theme.bad
	}
	return "dropped " + steps, v.theme.bad
}

func (v *View) rendered(code *demo.Code, accumulates bool) (string, style) {
	s := &v.snap.Settings
	switch {
	case code.Held:
		return "(the last long frame)", v.theme.dim
	case code.Open || !accumulates || !s.Interpolate && !s.Extrapolate:
		return "", style{}
	case s.Extrapolate:
		return fmt.Sprintf("%.2f of a step ahead", code.Alpha), v.theme.warn
	}
	return fmt.Sprintf("%.2f of the way", code.Alpha), v.theme.warn
}

func inMs(d time.Duration) string { return fmt.Sprintf("%.1f ms", milliseconds(d)) }
