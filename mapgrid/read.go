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
		tile, ok := parseTile(field)
		if !ok {
			return nil, fmt.Errorf("tile %d is %s; %s", i+1, textfile.Quote(string(field)), tileHelp)
		}
		row = append(row, tile)
	}
	return row, nil
}

func parseTile(field []byte) (Tile, bool) {
	// Tools that keep numbers as floats write a height as 1.0.
	if len(field) > 2 && (field[1] == '.' || field[1] == ',') && len(bytes.TrimRight(field, "0")) == 2 {
		field = field[:1]
	}
	switch text := string(field); {
	case text == "", text == "x", text == "X":
		return Hole, true
	case text == "~":
		return Water, true
	case len(text) == 1 && text[0] >= '0' && text[0] <= '9':
		return Tile(text[0] - '0'), true
	}
	return Hole, false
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
	if fields := cells(line); len(fields) > 2 && bytes.ContainsAny(line, textfile.Separators) {
		tiles := 0
		for _, field := range fields {
			if _, ok := parseTile(field); ok && len(field) > 0 {
				tiles++
			}
		}
		if 2*tiles > len(fields) {
			return false
		}
	}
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
