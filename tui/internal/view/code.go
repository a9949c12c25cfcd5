package view

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/words"
	"github.com/isotick/isotick/tui/internal/demo"
)

const (
	codeIndent = 2
	// valueColumn is where values start, if the line's code and the window allow.
	valueColumn = 38
)

var goWords = regexp.MustCompile(`//.*|\b(for|if|else|range|break)\b|[\w.]+\(`)

// A codePane draws a built-in loop's listing, with the values of one frame beside it.
type codePane struct {
	pane
	// lines are as much of the listing as there is room for.
	lines []loops.Line
	code  *demo.Code
	state *demo.LoopState
}

// draw marks the line that ran last.
func (p codePane) draw() {
	c, t, code, lines := p.canvas, p.theme, p.code, p.lines
	fill(c, p.area, t.pane)
	area := inside(p.area, len(lines))
	current := area.y + slices.IndexFunc(lines, func(line loops.Line) bool { return line.Role == code.Current })
	fill(c, box{p.area.x, current, p.area.width, 1}, t.litLine)
	write(c, area.x, current, ">", t.key)
	for i, line := range lines {
		drawCodeLine(p.pane, area.x+codeIndent, area.y+i, line.Code, goWords)
	}
	p.drawValues()
}

func drawCodeLine(p pane, x, y int, code string, keywords *regexp.Regexp) {
	c, t := p.canvas, p.theme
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

func (p codePane) drawValues() {
	c, lines := p.canvas, p.lines
	area := inside(p.area, len(lines))
	for i, line := range lines {
		free, y := area.x+codeIndent+len(line.Code)+1, area.y+i
		c.Fill(free, y, area.right()-free, ' ', over(c.At(free, y), style{}))
		text, with := p.value(line, area.right()-free-1)
		x := max(free+1, min(area.x+valueColumn, area.right()-len(text)))
		write(c, x, y, words.Cut(text, area.right()-x), with)
	}
}

// value returns what goes beside a line of the listing, in at most some columns.
func (p codePane) value(line loops.Line, width int) (string, style) {
	t, code, state := p.theme, p.code, p.state
	switch {
	case line.Role == loops.Tick && state.Loop.Engine != nil:
		return firstThatFits(width, "(a summary of "+state.Loop.Engine.Title+"'s loop)", "(a summary)"), t.dim
	case line.Role == loops.Update && !code.Ran:
		return "no frame yet", t.dim
	case !code.Ran:
		return "", style{}
	case line.Role == loops.Tick && !state.Loop.KeepsSpeed: // it has no line for dt
		return "frame = " + inMs(code.Dt), t.warn
	}
	switch line.Role {
	case loops.Measure:
		return "dt = " + inMs(code.Dt), t.warn
	case loops.Add:
		return added(line, code), t.warn
	case loops.Repeat:
		return repeated(line, state), t.warn
	case loops.Slice:
		return sliced(code), t.warn
	case loops.Update:
		return updated(code, state, width), t.warn
	case loops.Drain:
		return drained(code, state.Loop.Accumulates, width), t.warn
	case loops.Drop:
		return p.dropped()
	case loops.Render:
		return p.rendered()
	default:
		return "", style{}
	}
}

// added has a sum only for a line that adds the frame's time as it was measured.
func added(line loops.Line, code *demo.Code) string {
	if !strings.HasSuffix(line.Code, "acc += dt") || code.LimitsDt && code.Dropped > 0 {
		return ""
	}
	return "acc = " + words.Millis(max(0, code.Full-code.Dt), 1) + " + " + inMs(code.Dt)
}

func repeated(line loops.Line, state *demo.LoopState) string {
	if !strings.Contains(line.Code, "< cap") {
		return ""
	}
	return fmt.Sprint("cap = ", state.Cap)
}

// sliced gives the length of the latest slice. A frame's last is what the others left.
func sliced(code *demo.Code) string {
	if code.Updates == 0 {
		return ""
	}
	left := code.Dt - time.Duration(code.Updates-1)*code.Step
	return "slice = " + inMs(min(left, code.Step))
}

func updated(code *demo.Code, state *demo.LoopState, width int) string {
	var count, step, keys string
	if state.Loop.Accumulates || state.Loop.CanSpiral {
		count = fmt.Sprintf("ran %d of %d, ", code.Updates, code.Planned)
	}
	if state.Loop.Repeatable {
		step = "step = " + inMs(code.Step) + ", "
	}
	if code.Stepped && code.Updates > 0 && state.Given > 0 {
		keys = demo.Took(state.Given, state.FrameInput)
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

func (p codePane) dropped() (string, style) {
	code := p.code
	if code.Dropped == 0 {
		return "nothing to drop", p.theme.dim
	}
	if code.Open && code.ToDrop > 0 {
		return "will drop " + inMs(code.ToDrop), p.theme.bad
	}
	return "dropped " + inMs(code.DroppedTime), p.theme.bad
}

func (p codePane) rendered() (string, style) {
	code, s := p.code, p.state
	switch {
	case code.Held:
		return "(the last long frame)", p.theme.dim
	case code.Open || !s.Loop.Accumulates || !s.Interpolate && !s.Extrapolate:
		return "", style{}
	case s.Extrapolate:
		return fmt.Sprintf("draws %.0f%% of a step ahead", 100*code.Alpha), p.theme.warn
	}
	return fmt.Sprintf("draws %.0f%% into the step", 100*code.Alpha), p.theme.warn
}

func inMs(d time.Duration) string { return words.Millis(d, 1) + " ms" }
