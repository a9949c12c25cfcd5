package mapgrid

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"path/filepath"
	"regexp"

	"github.com/isotick/isotick/internal/textfile"
)

// Read reads a map file, in a format that docs/files.md describes. The note tells the
// user if its heights had to be scaled. An error is one line that gives name, the line
// number and the cause.
func Read(name string, r io.Reader) (m *Map, note string, err error) {
	g, err := readGrid(name, r)
	if err != nil {
		return nil, "", err
	}
	title := cmp.Or(g.title, filepath.Base(name))
	rows, note := g.tiles()
	m, ok := newMap(textfile.Printable(title), rows)
	if !ok {
		return nil, "", textfile.PathError(name, errors.New("no tile to stand on: a map needs at least one height, 0-9"))
	}
	if note != "" {
		note = textfile.Printable(name) + ": " + note
	}
	return m, note, nil
}

// tiledMap matches the start of the Tiled editor's own files, TMX and JSON.
var tiledMap = regexp.MustCompile(`<map\s[^>]*(version|orientation)=|^\s*\{[\s\S]*"(tiledversion|tilewidth|compressionlevel|layers)"\s*:`)

// netpbm matches the kind of picture, and then any comments and its size.
var netpbm = regexp.MustCompile(`^P[1-6]\s+(#.*\s+)*\d+\s+\d+\s`)

// readGrid hands the file to the reader of its format.
func readGrid(name string, r io.Reader) (*grid, error) {
	file := bufio.NewReader(textfile.Decode(r))
	start, err := file.Peek(file.Size())
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, textfile.PathError(name, err)
	}
	switch {
	case isPNG(start):
		g, err := readPNG(file)
		if err != nil {
			return nil, textfile.PathError(name, err)
		}
		return g, nil
	case netpbm.Match(start):
		return nil, textfile.PathError(name, errors.New("a PGM, PBM or PPM picture cannot be read; save it as PNG"))
	case tiledMap.Match(start):
		return nil, textfile.PathError(name, errors.New("a Tiled map cannot be read as TMX or JSON; in Tiled, use File > Export As and choose CSV"))
	}
	return readText(textfile.NewReader(name, file))
}
