package view

import (
	"fmt"
	"math"
	"time"

	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/words"
)

// tenths drops the decimal where it would take a number out of its column.
func tenths(n float64, cells int) string {
	text := fmt.Sprintf("%.1f", n)
	if len(text) > cells {
		return fmt.Sprintf("%.0f", n)
	}
	return text
}

// tenthsOfMs is tenths for a time. Its unit comes on top of the cells.
func tenthsOfMs(d time.Duration, cells int) string {
	text := words.Millis(d, 1)
	if len(text) > cells {
		text = words.Millis(d, 0)
	}
	return text + "ms"
}

// tiles gives a deviation with enough decimals that one which matters is never 0.
func tiles(deviation float64) string {
	if deviation <= sim.Inexact {
		return "0"
	}
	decimals := max(2, int(math.Ceil(-math.Log10(deviation))))
	return fmt.Sprintf("%.*f", decimals, deviation)
}
