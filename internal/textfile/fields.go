package textfile

import (
	"bytes"
	"regexp"
	"unicode"
)

// Separators are those that a table may use, the least ambiguous first. A space
// stands for any run of white space.
const Separators = "\t;, "

// Split appends the fields of line to dst, without the spaces and double quotes
// around them. A separator between quotes is text.
func Split(dst [][]byte, line []byte, separator byte) [][]byte {
	if separator == ' ' {
		for field := range bytes.FieldsSeq(line) {
			dst = append(dst, Trim(field))
		}
		return dst
	}
	start, quoted := 0, false
	for i, b := range line {
		if b == '"' {
			quoted = !quoted
		} else if b == separator && !quoted {
			dst, start = append(dst, Trim(line[start:i])), i+1
		}
	}
	return append(dst, Trim(line[start:]))
}

// Trim removes the spaces and double quotes around a field.
func Trim(field []byte) []byte {
	field = bytes.TrimSpace(field)
	if n := len(field); n >= 2 && field[0] == '"' && field[n-1] == '"' {
		return bytes.TrimSpace(field[1 : n-1])
	}
	return field
}

var errorCell = regexp.MustCompile(`^#(N/A|NAME\?|DIV/0!|NULL!|NUM!|REF!|VALUE!)`)

// IsErrorCell reports whether text starts with a spreadsheet's failed formula,
// which is bad data and must not pass for a comment.
func IsErrorCell(text []byte) bool { return errorCell.Match(text) }

// Content returns line without a closing # comment, and without the empty cells
// that a spreadsheet pads it with.
func Content(line []byte) []byte {
	if i := bytes.IndexByte(line, '#'); i > 0 && (line[i-1] == ' ' || line[i-1] == '\t') && !IsErrorCell(line[i:]) {
		line = line[:i]
	}
	for {
		line = bytes.TrimRightFunc(line, func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) })
		rest, cut := bytes.CutSuffix(line, []byte(`""`))
		if !cut {
			return line
		}
		line = rest
	}
}
