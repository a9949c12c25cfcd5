package words

import (
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// Width returns how many columns text takes.
func Width(text string) int { return uniseg.StringWidth(text) }

// Cut shortens text to at most width columns, ending it in dots if it must.
func Cut(text string, width int) string {
	const dots = "..."
	if Width(text) <= width {
		return text
	}
	if width <= len(dots) {
		return dots[:max(0, width)]
	}
	head, _ := split(text, width-len(dots))
	return head + dots
}

// split parts text after as many whole characters as fit in width.
func split(text string, width int) (head, tail string) {
	tail = text
	for tail != "" {
		_, rest, w, _ := uniseg.FirstGraphemeClusterInString(tail, -1)
		width -= w
		if width < 0 {
			break
		}
		tail = rest
	}
	return text[:len(text)-len(tail)], tail
}

// Wrap breaks text into lines of at most width columns, which must be 2 or more.
func Wrap(text string, width int) (lines []string) {
	line := ""
	for text != "" {
		var word string
		word, text = firstWord(text)
		if line != "" && Width(strings.TrimRight(line+word, " ")) > width {
			lines = append(lines, strings.TrimRight(line, " "))
			line = ""
		}
		line += word
		for Width(strings.TrimRight(line, " ")) > width {
			head, tail := split(line, width)
			if head == "" {
				break
			}
			lines = append(lines, head)
			line = tail
		}
	}
	return append(lines, strings.TrimRight(line, " "))
}

// firstWord parts text where a line may first end. Unicode allows that after a hyphen
// or a slash too, which would break a flag or a path in two.
func firstWord(text string) (word, rest string) {
	for rest = text; rest != ""; {
		word, rest, _, _ = uniseg.FirstLineSegmentInString(rest, -1)
		last := word[len(word)-1]
		if last == ' ' || last >= utf8.RuneSelf {
			break
		}
	}
	return text[:len(text)-len(rest)], rest
}

// Table lines up cells in columns that are gap spaces apart. With numbers set, all but
// the first column are aligned to the right. Rows may differ in length.
func Table(rows [][]string, gap int, numbers bool) []string {
	widths := map[int]int{}
	for _, row := range rows {
		for column, cell := range row {
			widths[column] = max(widths[column], Width(cell))
		}
	}
	var lines []string
	for _, row := range rows {
		line := ""
		for column, cell := range row {
			padding := strings.Repeat(" ", widths[column]-Width(cell))
			if numbers && column > 0 {
				line += padding + cell
			} else {
				line += cell + padding
			}
			line += strings.Repeat(" ", gap)
		}
		lines = append(lines, strings.TrimRight(line, " "))
	}
	return lines
}
