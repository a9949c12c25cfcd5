package words

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// Millis returns a number of milliseconds with no unit. It rounds first, so that a
// stray nanosecond never prints as -0.0.
func Millis(d time.Duration, decimals int) string {
	unit := time.Millisecond
	for range decimals {
		unit /= 10
	}
	return strconv.FormatFloat(float64(d.Round(unit))/float64(time.Millisecond), 'f', decimals, 64)
}

// Time is for a sentence: "16.7 ms", "403 ms", "1.2 s".
func Time(d time.Duration) string {
	switch {
	case d < 99950*time.Microsecond:
		return strings.TrimSuffix(Millis(d, 1), ".0") + " ms"
	case d < 999500*time.Microsecond:
		return Millis(d, 0) + " ms"
	}
	return fmt.Sprintf("%.1f s", d.Seconds())
}

// ShortTime is for a label, and takes at most five columns: "17ms", "1.2s", "250s".
func ShortTime(d time.Duration) string {
	switch {
	case d.Abs() < 999500*time.Microsecond:
		return Millis(d, 0) + "ms"
	case d.Abs() < 99950*time.Millisecond:
		return fmt.Sprintf("%.1fs", d.Seconds())
	}
	return fmt.Sprintf("%.0fs", d.Seconds())
}

// ExactTime is for a table: "0.01ms", "269.2ms", "15.088s".
func ExactTime(d time.Duration) string {
	switch {
	case d.Abs() < 100*time.Millisecond:
		return Millis(d, 2) + "ms"
	case d.Abs() < time.Second:
		return Millis(d, 1) + "ms"
	case d.Abs() < 1000*time.Second:
		return fmt.Sprintf("%.3fs", d.Seconds())
	}
	return ShortTime(d)
}
