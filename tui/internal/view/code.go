package view

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/words"
	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/demo"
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

// value returns what goes beside a line of the listing, in at most some columns.
func (v *View) value(line loops.Line, width int) (string, style) {
	t, code, run := v.theme, &v.snap.Code, v.snap.Subject()
	switch {
	case line.Role == loops.Tick && run.Loop.Engine != nil:
		return firstThatFits(width, "(a summary of "+run.Loop.Engine.Title+"'s loop)", "(a summary)"), t.dim
	case line.Role == loops.Update && !code.Ran:
		return "no frame yet", t.dim
	case !code.Ran:
		return "", style{}
	case line.Role == loops.Tick && !run.Loop.KeepsSpeed: // it has no line for dt
		return "frame = " + inMs(code.Dt), t.warn
	}
	switch line.Role {
	case loops.Measure:
		return "dt = " + inMs(code.Dt), t.warn
	case loops.Add:
		return added(line, code), t.warn
	case loops.Slice:
		return sliced(code), t.warn
	case loops.Update:
		return updated(code, run, width), t.warn
	case loops.Drain:
		return drained(code, run.Loop.Accumulates, width), t.warn
	case loops.Drop:
		return v.dropped(code)
	case loops.Render:
		return v.rendered(code, run.Loop.Accumulates)
	default:
		return "", style{}
	}
}

// added has a sum only for a line that adds the frame's time as it was measured.
func added(line loops.Line, code *demo.Code) string {
	if !strings.HasSuffix(line.Code, "acc += dt") || code.LimitsDt && code.Dropped > 0 {
		return ""
	}
	return words.Millis(max(0, code.Full-code.Dt), 1) + " + " + inMs(code.Dt)
}

// sliced gives the length of the latest slice. A frame's last is what the others left.
func sliced(code *demo.Code) string {
	if code.Updates == 0 {
		return ""
	}
	left := code.Dt - time.Duration(code.Updates-1)*code.Step
	return "slice = " + inMs(min(left, code.Step))
}

func updated(code *demo.Code, run *demo.Run, width int) string {
	var count, step, keys string
	if run.Loop.Accumulates || run.Loop.CanSpiral {
		count = fmt.Sprintf("%d of %d, ", code.Updates, code.Planned)
	}
	if run.Loop.Repeatable {
		step = "step = " + inMs(code.Step) + ", "
	}
	if code.Stepped && code.Updates > 0 {
		keys = demo.Took(run.Given, run.FrameInput)
	}
	list := func(text string) string { return strings.TrimSuffix(text, ", ") }
	return firstThatFits(width, list(count+step+keys), list(count+keys), list(count), fmt.Sprint(code.Updates, "/", code.Planned), "")
}

// drained gives the stats line's figure apart from the steps that the engine has
// already written off, and that the listing has yet to drop.
func drained(code *demo.Code, accumulates bool, width int) string {
	switch {
	case !accumulates:
		return "left = " + inMs(code.Acc)
	case code.Open && code.ToDrop > 0:
		return firstThatFits(width,
			fmt.Sprintf("acc = %s + %s to drop", inMs(code.Acc), inMs(code.ToDrop)),
			fmt.Sprintf("%s + %s to drop", words.Millis(code.Acc, 1), inMs(code.ToDrop)))
	}
	return "acc = " + inMs(code.Acc+code.ToDrop)
}

func (v *View) dropped(code *demo.Code) (string, style) {
	if code.Dropped == 0 {
		return "nothing to drop", v.theme.dim
	}
	if code.Open && code.ToDrop > 0 {
		return "will drop " + words.Count(code.Dropped, "step"), v.theme.bad
	}
	return "dropped " + words.Count(code.Dropped, "step"), v.theme.bad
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

func inMs(d time.Duration) string { return words.Millis(d, 1) + " ms" }
