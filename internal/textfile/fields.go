package textfile

import (
	"encoding/csv"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Separators are those that a table may use, the least ambiguous first. A space
// stands for any run of white space.
const Separators = "\t;, "

// Splitter cuts rows into cells. The zero value is ready to use.
type Splitter struct {
	cells []string
	row   strings.Reader
	csv   *csv.Reader // kept from row to row, for its buffers
}

// quotedCell matches, for each separator, a quoted cell up to its closing quote
// and then whatever follows that in the cell.
var quotedCell = map[rune]*regexp.Regexp{
	'\t': regexp.MustCompile(`(^|\t) *("(?:[^"]|"")*)"([^"\t]*)`),
	';':  regexp.MustCompile(`(^|;) *("(?:[^"]|"")*)"([^";]*)`),
	',':  regexp.MustCompile(`(^|,) *("(?:[^"]|"")*)"([^",]*)`),
}

// Split cuts a row at one of Separators. The cells lack the spaces and quotes
// around them, and the slice is valid until the next call.
func (s *Splitter) Split(row string, separator rune) []string {
	s.cells = s.cells[:0]
	switch {
	case separator == ' ':
		s.cells = append(s.cells, strings.Fields(row)...)
	case strings.Contains(row, `"`):
		s.cells = append(s.cells, s.splitQuoted(row, separator)...)
	default:
		for cell := range strings.SplitSeq(row, string(separator)) {
			s.cells = append(s.cells, cell)
		}
	}
	for i, cell := range s.cells {
		s.cells[i] = Trim(cell)
	}
	return s.cells
}

func (s *Splitter) splitQuoted(row string, separator rune) []string {
	if s.csv == nil {
		s.csv = csv.NewReader(&s.row)
		s.csv.FieldsPerRecord = -1
		s.csv.LazyQuotes = true
		s.csv.ReuseRecord = true
	}
	// CSV allows nothing after a closing quote, not even the spaces that line up
	// columns, and would run on into the next cell.
	if strings.Contains(row, `" `) {
		row = quotedCell[separator].ReplaceAllString(row, `$1$2$3"`)
	}
	s.csv.Comma = separator
	s.csv.TrimLeadingSpace = separator != '\t' // or empty cells would vanish
	s.row.Reset(row)

	cells, _ := s.csv.Read() // with lazy quotes, it fails only on an empty row
	if strings.Contains(row, "\n") {
		s.csv = nil // it may have stopped at the line break, and kept the rest
	}
	return cells
}

// Trim removes the spaces and double quotes around a cell.
func Trim(cell string) string {
	cell = strings.TrimSpace(cell)
	last := len(cell) - 1
	if last > 0 && cell[0] == '"' && cell[last] == '"' {
		return strings.TrimSpace(cell[1:last])
	}
	return cell
}

var errorCell = regexp.MustCompile(`^#(N/A|NAME\?|DIV/0!|NULL!|NUM!|REF!|VALUE!)`)

// IsErrorCell reports whether text starts with a spreadsheet's failed formula,
// which is bad data and must not pass for a comment.
func IsErrorCell(text string) bool { return errorCell.MatchString(text) }

// Content returns line without its closing comment and its padding.
func Content(line string) string { return TrimPadding(TrimComment(line)) }

// TrimComment returns text without a closing # comment.
func TrimComment(text string) string {
	i := strings.IndexByte(text, '#')
	if i > 0 && (text[i-1] == ' ' || text[i-1] == '\t') && !IsErrorCell(text[i:]) {
		return text[:i]
	}
	return text
}

// TrimPadding returns line without the empty cells that a spreadsheet adds.
func TrimPadding(line string) string {
	for {
		last, size := utf8.DecodeLastRuneInString(line)
		switch {
		case last == ',', last == ';', unicode.IsSpace(last):
			line = line[:len(line)-size]
		case last == '"' && strings.HasSuffix(line, `""`):
			line = line[:len(line)-len(`""`)]
		default:
			return line
		}
	}
}
