package mapgrid

import (
	"strings"
	"unicode"

	"github.com/isotick/isotick/internal/textfile"
)

// isTitle tells words from a first row with a typing mistake, which must not
// vanish into the title.
func isTitle(content string) bool {
	if isMostly(content, func(l level) bool { return l.isTile() || l == -1 }) {
		return false
	}
	var tiles, others, letters, longestWord int
	for _, r := range content {
		switch {
		case strings.ContainsRune("~xX0123456789", r):
			tiles++
			letters = 0
		case unicode.IsSpace(r) || strings.ContainsRune(`,;"`, r):
			letters = 0
		case unicode.IsLetter(r):
			others++
			letters++
		default:
			others++
			letters = 0
		}
		longestWord = max(longestWord, letters)
	}
	return others > tiles || longestWord >= 3
}

// isMostly reports whether a line has separators and several cells, most of
// which hold a level of some kind.
func isMostly(content string, kind func(level) bool) bool {
	cells, _ := splitRow(content)
	if len(cells) <= 2 || !strings.ContainsAny(content, textfile.Separators) {
		return false
	}
	count := 0
	for _, cell := range cells {
		l, ok := parseLevel(cell)
		if ok && cell != "" && kind(l) {
			count++
		}
	}
	return 2*count > len(cells)
}
