package textfile

import (
	"strings"
	"unicode"
)

// Printable makes text from outside safe to show on a terminal. Control
// characters, direction overrides and invalid bytes each become a "?".
func Printable(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case r == unicode.ReplacementChar, unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control):
			return '?'
		}
		return r
	}, s)
}

// Quote returns the start of some input in quotes, for a message.
func Quote(text string) string {
	const most = 40
	if runes := []rune(text); len(runes) > most {
		text = string(runes[:most]) + "..."
	}
	return `"` + Printable(text) + `"`
}
