package mapgrid

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"unicode"

	"github.com/isotick/isotick/internal/textfile"
)

const (
	tileHelp  = "want 0-9, ~ for water or x for a hole"
	maxTitles = 20
)

// Read reads a map file, in the format that docs/files.md describes. An error
// is one line that gives name, the line number and the cause.
func Read(name string, r io.Reader) (*Map, error) {
	var (
		file   = textfile.NewReader(name, r)
		title  string
		titles int
		rows   [][]Tile
	)
	for line, ok := file.Next(); ok; line, ok = file.Next() {
		if line = textfile.Content(line); len(line) == 0 {
			continue
		}
		row, err := parseRow(line)
		switch {
		case err != nil && rows == nil && titles < maxTitles && isTitle(line):
			title = cmp.Or(title, string(textfile.Trim(bytes.TrimLeft(line, textfile.Separators))))
			titles++
		case err != nil:
			return nil, file.Errorf("%v", err)
		case len(row) > MaxSide:
			return nil, file.Errorf("a row of %d tiles; the most is %d", len(row), MaxSide)
		case len(rows) == MaxSide:
			return nil, file.Errorf("more than %d rows", MaxSide)
		default:
			rows = append(rows, row)
		}
	}
	if err := file.Err(); err != nil {
		return nil, err
	}
	m, ok := newMap(textfile.Printable(cmp.Or(title, filepath.Base(name))), rows)
	if !ok {
		return nil, file.FileErrorf("no tile to stand on: a map needs at least one height, 0-9")
	}
	return m, nil
}

func parseRow(line []byte) ([]Tile, error) {
	fields := cells(line)
	row := make([]Tile, 0, len(fields))
	for i, field := range fields {
		switch text := string(field); {
		case text == "", text == "x", text == "X":
			row = append(row, Hole)
		case text == "~":
			row = append(row, Water)
		case len(text) == 1 && text[0] >= '0' && text[0] <= '9':
			row = append(row, Tile(text[0]-'0'))
		default:
			return nil, fmt.Errorf("tile %d is %s; %s", i+1, textfile.Quote(text), tileHelp)
		}
	}
	return row, nil
}

// cells cuts a row at its separator or, if it has none, into characters.
func cells(line []byte) [][]byte {
	text := bytes.TrimSpace(line)
	for _, separator := range []byte(textfile.Separators) {
		if bytes.IndexByte(text, separator) >= 0 {
			return textfile.Split(nil, line, separator)
		}
	}
	return bytes.Split(textfile.Trim(text), nil)
}

// isTitle tells words from a first row with a typing mistake, which must not
// vanish into the title.
func isTitle(line []byte) bool {
	var tiles, others, letters, longest int
	for _, r := range string(line) {
		letters++
		switch {
		case r == '~' || r == 'x' || r == 'X' || r >= '0' && r <= '9':
			tiles, letters = tiles+1, 0
		case unicode.IsSpace(r) || r == ',' || r == ';' || r == '"':
			letters = 0
		case unicode.IsLetter(r):
			others++
		default:
			others, letters = others+1, 0
		}
		longest = max(longest, letters)
	}
	return others > tiles || longest >= 3
}
