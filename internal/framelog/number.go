package framelog

import (
	"errors"
	"math"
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

// parseNumber reads forms such as 16.4, 16,4, 1,016.4 and 16400 us. It also
// takes NaN and infinities, so that they are refused as values, not as words.
func parseNumber(text string) (number, bool) {
	var n number
	if text == "" || text == "NA" { // too common to pay for strconv's error
		return n, false
	}
	if text[len(text)-1] > '9' {
		text, n.unit = cutUnit(text)
	}
	// Word processors put a minus sign in place of a hyphen.
	text, negative := strings.CutPrefix(text, "−")

	marks := 0
	last := 0
	for i := range len(text) {
		switch text[i] {
		case '.', ',':
			marks++
			last = i
			n.mark = text[i]
		case '_', 'x', 'X': // Go's own number syntax
			return n, false
		}
	}
	switch {
	case marks == 1:
		n.thousands = last >= 1 && last <= 3 && len(text) == last+4 && text[0] != '0'
	case marks > 1:
		whole, ok := ungroup(text[:last], n.mark)
		if !ok {
			return n, false
		}
		text = whole + text[last:]
	}
	if n.mark == ',' {
		text = strings.Replace(text, ",", ".", 1)
	}

	value, err := strconv.ParseFloat(text, 64)
	if negative {
		value = -value
	}
	n.value = value
	return n, err == nil || errors.Is(err, strconv.ErrRange)
}

// since returns the nanoseconds from an earlier time to n. It subtracts before
// it scales, or a clock that counts from 1970 would lose its last digits.
func (n number) since(earlier number) float64 {
	scale := float64(earlier.unit) / float64(n.unit)
	return (n.value - earlier.value*scale) * float64(n.unit)
}

func isNumber(text string) bool {
	_, ok := parseNumber(text)
	return ok
}

func notFinite(value float64) bool {
	return math.IsNaN(value) || math.IsInf(value, 0)
}

// cutUnit parts "16.4 ms" into its number and its unit, if it has one.
func cutUnit(text string) (string, time.Duration) {
	digits := strings.TrimRightFunc(text, unicode.IsLetter)
	if digits == "" || digits == text {
		return text, 0
	}
	unit := unitOf(text[len(digits):])
	if unit == 0 {
		return text, 0
	}
	return strings.TrimSpace(digits), unit
}

// ungroup removes the marks from a number's whole part, if they all set off
// thousands.
func ungroup(whole string, decimal byte) (string, bool) {
	groups := strings.FieldsFunc(whole, func(r rune) bool { return r == '.' || r == ',' })
	for i, group := range groups {
		if len(group) > 3 || i > 0 && len(group) != 3 {
			return "", false
		}
	}
	return strings.Join(groups, ""), strings.IndexByte(whole, decimal) < 0
}

// isMissing reports whether a cell says outright that it has no value.
func isMissing(cell string) bool {
	return strings.EqualFold(cell, "NA") || strings.EqualFold(cell, "N/A")
}

// marks watches a file's decimal marks, which must all mean the same.
type marks struct {
	mark      byte
	values    int
	marked    int // values with a mark
	grouping  int // values whose mark may set off thousands
	groupLine int // the line of the last of those
}

func (m *marks) add(n number, line int) error {
	m.values++
	if n.mark == 0 {
		return nil
	}
	if m.mark != 0 && m.mark != n.mark {
		return errors.New("the file mixes decimal points and commas; use one, and no thousands separators")
	}
	m.mark = n.mark
	m.marked++
	if n.thousands {
		m.grouping++
		m.groupLine = line
	}
	return nil
}

func (m *marks) mayAllGroup() bool { return m.marked > 0 && m.grouping == m.marked }

// ambiguous reports a file of whole numbers with the odd 1,234 among them.
func (m *marks) ambiguous() bool {
	return m.mark == ',' && m.mayAllGroup() && m.marked*2 < m.values
}
