package view

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/isotick/isotick/internal/loops/lualoop"
	"github.com/isotick/isotick/internal/textfile"
	"github.com/isotick/isotick/internal/words"
	"github.com/isotick/isotick/tui/internal/demo"
)

const (
	// leastSourceRows has room for the file's name and six lines, enough for a loop of updates.
	leastSourceRows = 7
	// usualSourceRows hold the blank starter whole.
	usualSourceRows = 10
	// The column of variables is localsWidth wide while their names fit in usualNameWidth.
	// Longer names widen it, and are cut at maxNameWidth.
	localsWidth                  = 20
	usualNameWidth, maxNameWidth = 9, 16
)

var (
	luaWords  = regexp.MustCompile(`--.*|\b(and|break|do|else|elseif|end|for|function|if|in|local|not|or|repeat|return|then|until|while)\b|[\w.]+\(`)
	loopBegin = regexp.MustCompile(`^function +(frame|love\.run)\b`)
)

// drawSource draws the user's own code around the running line, and its values.
func drawSource(p pane, source *demo.Source, name string, rows int) {
	c, t := p.canvas, p.theme
	fill(c, p.area, t.pane)
	area := inside(p.area, rows)
	head := area.cutTop(1)
	end := writeLeftOf(c, head.right(), head.y, progress(source), style{Attr: bold})
	with := t.call
	if source.Old {
		name, with = name+", the last good version", t.bad
	}
	write(c, head.x, head.y, words.Cut(name, end-head.x-1), with)
	if source.Printed != "" {
		printed := area.cutBottom(1)
		x := write(c, printed.x+codeIndent, printed.y, "print: ", t.dim)
		write(c, x, printed.y, words.Cut(source.Printed, printed.right()-x), t.warn)
	}
	if len(source.Values) > 0 {
		localsColumns := drawLocals(p.at(area), source.Values)
		area.cutRight(localsColumns)
	}

	digits := len(strconv.Itoa(len(source.Lines)))
	first := firstLineShown(source, area.height)
	for n := first; n < first+area.height && n <= len(source.Lines); n++ {
		y := area.y + n - first
		if n == source.Line {
			fill(c, box{p.area.x, y, area.right() - p.area.x, 1}, t.litLine)
			write(c, area.x, y, ">", t.key)
		}
		x := write(c, area.x+codeIndent, y, fmt.Sprintf("%*d ", digits, n), t.dim)
		drawCodeLine(p, x, y, words.Cut(printable(source.Lines[n-1]), area.right()-x-1), luaWords)
	}
}

func printable(line string) string { return textfile.Printable(strings.ReplaceAll(line, "\t", "  ")) }

// paneWidth returns the width that the code pane needs to show every line whole.
func paneWidth(source *demo.Source) int {
	width := codeWidth
	for _, line := range source.Lines {
		width = max(width, len(" > 999 ")+words.Width(printable(line))+localsWidth+2)
	}
	return width
}

// firstLineShown puts the frame's last update or render call near the bottom, so that the
// text keeps still while the ">" moves. It scrolls up only if the ">" would be out of sight.
func firstLineShown(source *demo.Source, rows int) int {
	first := source.LastLine + 2 - rows // one more line, for the "end" that usually follows
	switch {
	case source.Line == 0:
		first = 1 + slices.IndexFunc(source.Lines, loopBegin.MatchString)
	case source.Line < first:
		first = source.Line - 1
	}
	return max(1, min(first, len(source.Lines)+1-rows))
}

// drawLocals draws a column at the right of the pane, and returns its width.
func drawLocals(p pane, values []lualoop.Value) int {
	c, t := p.canvas, p.theme
	values = values[:min(len(values), p.area.height)]
	nameWidth := 0
	for _, value := range values {
		nameWidth = max(nameWidth, min(len(value.Name), maxNameWidth))
	}
	area := p.area.cutRight(localsWidth + max(0, nameWidth-usualNameWidth))
	for y := area.y; y < area.bottom(); y++ {
		write(c, area.x, y, "|", t.dim)
	}
	x, width := area.x+2, area.width-2
	for i, value := range values {
		text := fmt.Sprintf("%-*s = %s", nameWidth, words.Cut(printable(value.Name), nameWidth), luaNumber(value.Number))
		write(c, x, area.y+i, words.Cut(text, width), t.warn)
	}
	return area.width
}

// progress says how far the frame has got.
func progress(source *demo.Source) string {
	switch {
	case source.Line == 0:
		return "no update or render"
	case source.Open && source.Update && source.Done < source.Updates:
		return fmt.Sprintf("%d of %d updates done", source.Done, source.Updates)
	case source.Open && !source.Update:
		return "about to render"
	}
	return words.Count(source.Updates, "update") + " this frame"
}

// luaNumber writes a fraction to four places, since it is usually a time in seconds.
func luaNumber(x float64) string {
	if x == math.Trunc(x) || math.Abs(x) >= 1000 {
		return fmt.Sprintf("%.6g", x)
	}
	return fmt.Sprintf("%.4f", x)
}
