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

	"golang.org/x/text/encoding/unicode"
)

const maxLine = 64 << 10

var utf8BOM = []byte("\xef\xbb\xbf")

// Reader yields the lines of a file that are neither blank nor # comments. It
// takes UTF-8, or UTF-16 with a byte order mark, and LF, CRLF or CR line ends.
type Reader struct {
	name    string
	scanner *bufio.Scanner
	line    int
	err     error
}

// NewReader returns a Reader that calls its input name in messages.
func NewReader(name string, r io.Reader) *Reader {
	buffered := bufio.NewReader(r)
	r = buffered
	if start, _ := buffered.Peek(2); string(start) == "\xff\xfe" || string(start) == "\xfe\xff" {
		r = unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM).NewDecoder().Reader(r)
	}
	scanner := bufio.NewScanner(r)
	scanner.Buffer(make([]byte, maxLine), maxLine)
	scanner.Split(splitLines)
	return &Reader{name: Printable(name), scanner: scanner}
}

// Next returns the next line, which is valid until the following call. It
// returns false at the end of the file and on an error: see Err.
func (r *Reader) Next() ([]byte, bool) {
	for r.err == nil && r.scanner.Scan() {
		r.line++
		line := bytes.TrimPrefix(r.scanner.Bytes(), utf8BOM)
		if bytes.IndexByte(line, 0) >= 0 {
			r.err = r.FileErrorf("not a text file (if it is UTF-16, save it with a byte order mark)")
		} else if !r.skips(bytes.TrimSpace(line)) {
			return line, true
		}
	}
	return nil, false
}

func (r *Reader) skips(text []byte) bool {
	excelHint := r.line == 1 && len(text) <= len("sep=;") && bytes.HasPrefix(text, []byte("sep="))
	return len(text) == 0 || text[0] == '#' && !IsErrorCell(text) || excelHint
}

// Err returns what stopped Next, or nil at the end of the file.
func (r *Reader) Err() error {
	switch err := r.scanner.Err(); {
	case r.err != nil || err == nil:
		return r.err
	case errors.Is(err, bufio.ErrTooLong):
		return r.ErrorAt(r.line+1, "the line is over %d KB long", maxLine>>10)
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
