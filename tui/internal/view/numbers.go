package view

import (
	"fmt"
	"math"
	"time"

	"github.com/isotick/isotick/engine/lab"
)

// span gives a time in at most five characters, for all but very long ones.
func span(d time.Duration) string {
	switch ms := d.Round(time.Millisecond).Milliseconds(); {
	case ms < 1000:
		return fmt.Sprint(ms, "ms")
	case ms < 99_950:
		return fmt.Sprintf("%.1fs", d.Seconds())
	}
	return fmt.Sprintf("%.0fs", d.Seconds())
}

func signed(d time.Duration) string {
	d = d.Round(time.Millisecond)
	switch {
	case d < 0:
		return "-" + span(-d)
	case d > 0:
		return "+" + span(d)
	}
	return span(0)
}

// milliseconds rounds first, so that a stray nanosecond never prints as -0.0.
func milliseconds(d time.Duration) float64 { return d.Round(100*time.Microsecond).Seconds() * 1000 }

// tenths drops the decimal where it would take a number out of its column.
func tenths(n float64, cells int) string {
	if text := fmt.Sprintf("%.1f", n); len(text) <= cells {
		return text
	}
	return fmt.Sprintf("%.0f", n)
}

func tenthsOfMs(d time.Duration) string { return tenths(milliseconds(d), len("16.6")) + "ms" }

// tiles gives a deviation with enough decimals that one which matters is never 0.
func tiles(deviation float64) string {
	if deviation <= lab.Inexact {
		return "0"
	}
	decimals := max(2, int(math.Ceil(-math.Log10(deviation))))
	return fmt.Sprintf("%.*f", decimals, deviation)
}
