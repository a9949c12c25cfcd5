package framelog

import (
	"bytes"
	"errors"
	"strconv"
	"strings"
	"time"
	"unicode"
)

// number is one value as it was written.
type number struct {
	value float64
	unit  time.Duration // zero if it had none
	// mark is its decimal mark, or zero. If thousands is set, that mark could
	// as well be grouping digits, as in 1,234.
	mark      byte
	thousands bool
}

func unitOf(name string) time.Duration {
	switch strings.ToLower(name) {
	case "ns", "nanoseconds":
		return time.Nanosecond
	case "us", "µs", "μs", "usec", "microseconds":
		return time.Microsecond
	case "ms", "msec", "millis", "milliseconds":
		return time.Millisecond
	case "s", "sec", "secs", "seconds":
		return time.Second
	}
	return 0
}

// parseNumber reads forms such as 16.4, 16,4, 1,016.4 and 16400 us. It also
// takes NaN and infinities, so that they are refused as values, not as words.
func parseNumber(field []byte) (n number, ok bool) {
	digits := bytes.TrimRightFunc(field, unicode.IsLetter)
	if len(digits) > 0 && len(digits) < len(field) {
		if n.unit = unitOf(string(field[len(digits):])); n.unit != 0 {
			field = bytes.TrimSpace(digits)
		}
	}

	var buffer [32]byte
	text, marks, last := buffer[:0], 0, 0
	for _, b := range bytes.TrimPrefix(field, minus) {
		switch b {
		case '.', ',':
			n.mark, marks, last, b = b, marks+1, len(text), '.'
		case '_', 'x', 'X': // Go's own number syntax
			return n, false
		}
		text = append(text, b)
	}
	if marks > 1 {
		if !grouped(field, n.mark) {
			return n, false
		}
		text = append(bytes.ReplaceAll(text[:last], []byte("."), nil), text[last:]...)
	}
	n.thousands = marks == 1 && len(text)-last == 4 && last >= 1 && last <= 3 && text[0] != '0'

	value, err := strconv.ParseFloat(string(text), 64)
	if n.value = value; bytes.HasPrefix(field, minus) {
		n.value = -value
	}
	return n, err == nil || errors.Is(err, strconv.ErrRange)
}

// minus is the sign that word processors put in place of a hyphen.
var minus = []byte("−")

// grouped reports whether all marks before the decimal one set off thousands.
func grouped(field []byte, decimal byte) bool {
	whole, _, _ := bytes.Cut(field, []byte{decimal})
	groups := bytes.FieldsFunc(whole, func(r rune) bool { return r == '.' || r == ',' })
	for i, group := range groups {
		if len(group) > 3 || i > 0 && len(group) != 3 {
			return false
		}
	}
	return bytes.Count(field, []byte{decimal}) == 1
}

// isMissing reports whether a cell says outright that it has no value.
func isMissing(field []byte) bool {
	return bytes.EqualFold(field, []byte("NA")) || bytes.EqualFold(field, []byte("N/A"))
}
