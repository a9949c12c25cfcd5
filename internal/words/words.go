// Package words puts counts, lists and times into text, and lays text out in columns.
package words

import (
	"fmt"
	"strings"
)

// Count returns "1 step" or "2 steps".
func Count[N int | int64](count N, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
}

// Were returns "was" or "were".
func Were[N int | int64](count N) string {
	if count == 1 {
		return "was"
	}
	return "were"
}

// Or returns "a, b or c". It needs at least one name.
func Or(names []string) string {
	last := len(names) - 1
	if last == 0 {
		return names[0]
	}
	return strings.Join(names[:last], ", ") + " or " + names[last]
}
