package report

import (
	"fmt"
	"strings"
	"time"
	"unicode/utf8"
)

// wrap returns the lines of a paragraph. One that has a lead gets a hanging indent.
func wrap(lead, text string) []string {
	indent := ""
	if lead != "" {
		indent = "  "
	}
	var lines []string
	for _, word := range words(text) {
		last := len(lines) - 1
		switch {
		case last < 0:
			lines = append(lines, lead+word)
		case utf8.RuneCountInString(lines[last]+" "+word) > pageWidth:
			lines = append(lines, indent+word)
		default:
			lines[last] += " " + word
		}
	}
	return lines
}

// words splits text where a line may end, which is not between a number and its
// unit or between a flag and its value.
func words(text string) []string {
	var list []string
	for _, word := range strings.Fields(text) {
		last := len(list) - 1
		bare := strings.TrimRight(word, ".,:;")
		unit := bare == "ms" || bare == "s" || bare == "Hz"
		if last >= 0 && (unit || strings.HasPrefix(list[last], "--")) {
			list[last] += " " + word
		} else {
			list = append(list, word)
		}
	}
	return list
}

func span(d time.Duration) string {
	switch {
	case d.Abs() < time.Second:
		return fmt.Sprintf("%.1fms", d.Round(100*time.Microsecond).Seconds()*1000)
	case d.Abs() < 1000*time.Second:
		return fmt.Sprintf("%.3fs", d.Seconds())
	}
	return fmt.Sprintf("%.0fs", d.Seconds())
}

// fineSpan is span with a digit more for small times.
func fineSpan(d time.Duration) string {
	if d < 100*time.Millisecond {
		return fmt.Sprintf("%.2fms", d.Seconds()*1000)
	}
	return span(d)
}
