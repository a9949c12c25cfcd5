// Package textfile reads the text files that people bring, however their editor
// or spreadsheet saved them.
package textfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"regexp"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxLine is the most bytes in a line. A profiler's header can name thousands
// of columns.
const MaxLine = 256 << 10

// Decode returns r as UTF-8. It takes UTF-8, or UTF-16 with a byte order mark.
func Decode(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// Reader yields the lines of a file that are neither blank nor # comments. It
// takes what Decode takes, with LF, CRLF or CR line ends.
type Reader struct {
	name    string
	scanner *bufio.Scanner
	line    int
	err     error
}

// NewReader returns a Reader that calls its input name in messages.
func NewReader(name string, r io.Reader) *Reader {
	scanner := bufio.NewScanner(Decode(r))
	scanner.Buffer(nil, MaxLine)
	scanner.Split(splitLines)
	return &Reader{name: Printable(name), scanner: scanner}
}

// Next returns the next line, which is valid until the following call. It
// returns false at the end of the file and on an error: see Err.
func (r *Reader) Next() ([]byte, bool) { return r.next(false) }

// numberedHeader matches a header whose first column is called #. In a table, that is no comment.
var numberedHeader = regexp.MustCompile(`^#[,;] *"?\pL`)

func (r *Reader) next(inTable bool) ([]byte, bool) {
	for {
		line, ok := r.scan()
		if !ok || !r.skips(bytes.TrimSpace(line)) || inTable && numberedHeader.Match(line) {
			return line, ok
		}
	}
}

func (r *Reader) scan() ([]byte, bool) {
	if r.err != nil || !r.scanner.Scan() {
		return nil, false
	}
	r.line++
	line := r.scanner.Bytes()
	if bytes.IndexByte(line, 0) >= 0 {
		r.err = r.FileErrorf("not a text file (if it is UTF-16, save it with a byte order mark)")
		return nil, false
	}
	// Files joined end to end keep the byte order mark of each.
	return bytes.TrimPrefix(line, []byte("\ufeff")), true
}

func (r *Reader) skips(text []byte) bool {
	if len(text) == 0 {
		return true
	}
	if text[0] == '#' {
		return !errorCell.Match(text)
	}
	// Excel takes its separator from such a first line.
	return r.line == 1 && len(text) <= len("sep=;") && bytes.HasPrefix(text, []byte("sep="))
}

// Row is a line of a table, or several where a quoted cell holds line breaks.
type Row struct {
	Line int // the number of the first
	Text string
}

// openCell matches a line that ends inside a quoted cell. A quote elsewhere in
// a cell, as in 27" monitor, opens nothing.
var openCell = regexp.MustCompile(`(^|[,;\t]) *"([^"]|"")*$`)

// NextRow is Next for tables.
func (r *Reader) NextRow() (Row, bool) {
	line, ok := r.next(true)
	if !ok {
		return Row{}, false
	}
	first := r.line
	quotes := bytes.Count(line, []byte(`"`))
	if quotes%2 == 0 || !openCell.Match(line) {
		return Row{first, string(line)}, true
	}
	text := bytes.Clone(line)
	for quotes%2 == 1 {
		line, ok = r.scan()
		if !ok && r.Err() != nil {
			return Row{}, false
		}
		if !ok || len(text) > MaxLine {
			r.err = r.ErrorAt(first, "a quote opens a cell here and is never closed")
			return Row{}, false
		}
		quotes += bytes.Count(line, []byte(`"`))
		text = append(text, '\n')
		text = append(text, line...)
	}
	return Row{first, string(text)}, true
}

// Err returns what stopped Next, or nil at the end of the file.
func (r *Reader) Err() error {
	err := r.scanner.Err()
	switch {
	case r.err != nil || err == nil:
		return r.err
	case errors.Is(err, bufio.ErrTooLong):
		return r.ErrorAt(r.line+1, "the line is over %d KB long", MaxLine>>10)
	default:
		return PathError(r.name, err)
	}
}

// Line returns the number of the line that Next last returned.
func (r *Reader) Line() int { return r.line }

// Errorf returns an error about the current line.
func (r *Reader) Errorf(format string, args ...any) error {
	return r.ErrorAt(r.line, format, args...)
}

// ErrorAt returns an error about the given line.
func (r *Reader) ErrorAt(line int, format string, args ...any) error {
	return fmt.Errorf("%s:%d: %s", r.name, line, Printable(fmt.Sprintf(format, args...)))
}

// FileErrorf returns an error about the file as a whole.
func (r *Reader) FileErrorf(format string, args ...any) error {
	return fmt.Errorf("%s: %s", r.name, Printable(fmt.Sprintf(format, args...)))
}

// PathError words a file system error as "name: cause".
func PathError(name string, err error) error {
	if path, ok := errors.AsType[*fs.PathError](err); ok {
		err = path.Err
	}
	return fmt.Errorf("%s: %w", Printable(name), err)
}

func splitLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	for i, b := range data {
		switch {
		case b > '\r':
		case b == 0: // binary: hand it over now, however long the line is
			return i + 1, data[:i+1], nil
		case b == '\n':
			return i + 1, data[:i], nil
		case b != '\r':
		case i+1 < len(data) && data[i+1] == '\n':
			return i + 2, data[:i], nil
		case i+1 < len(data) || atEOF:
			return i + 1, data[:i], nil
		}
	}
	if atEOF && len(data) > 0 {
		return len(data), data, nil
	}
	return 0, nil, nil
}
