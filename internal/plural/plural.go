// Package plural words a count.
package plural

import "fmt"

// Of returns "1 step" or "2 steps".
func Of[N int | int64](count N, noun string) string {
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
