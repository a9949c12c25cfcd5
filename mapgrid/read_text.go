package mapgrid

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/isotick/isotick/internal/textfile"
)

const (
	tileHelp  = "want 0-9, ~ for water or x for a hole"
	maxTitles = 20
)

// textRow is one row of a text map.
type textRow struct {
	line   int
	levels []level
	// packed is the row's text if it has a character a tile, not separators.
	packed string
	padded bool // whether empty cells follow it
}

func readText(file *textfile.Reader) (*grid, error) {
	var (
		g        grid
		titles   int
		rows     []textRow
		firstRow string
		doubtful error    // of a title that is mostly numbers
		names    []string // the cells of the last title
		noData   = holeLevel
	)
	for line, ok := file.Next(); ok; line, ok = file.Next() {
		content := textfile.Content(string(line))
		if content == "" {
			continue
		}
		row, err := parseRow(string(line))
		row.line = file.Line()
		switch {
		case err != nil && rows == nil && titles < maxTitles && isTitle(content):
			if g.title == "" {
				g.title = textfile.Trim(strings.TrimLeft(content, textfile.Separators))
			}
			titles++
			match := noDataLine.FindStringSubmatch(content)
			if match != nil {
				noData, _ = parseLevel(match[1])
			}
			names = strings.FieldsFunc(content, func(r rune) bool { return strings.ContainsRune(textfile.Separators, r) })
			if isMostly(content, func(level) bool { return true }) {
				doubtful = file.Errorf("%v", err)
			}
		case err != nil:
			return nil, file.Errorf("%v", err)
		case len(row.levels) > MaxSide:
			return nil, file.Errorf("a row of %d tiles; the most is %d", len(row.levels), MaxSide)
		case len(rows) > MaxSide, len(rows) == MaxSide && !sizeLine.MatchString(firstRow):
			return nil, file.Errorf("more than %d rows", MaxSide)
		default:
			firstRow = cmp.Or(firstRow, content)
			row.makeHoles(noData)
			rows = append(rows, row)
		}
	}
	if err := file.Err(); err != nil {
		return nil, err
	}
	if len(rows) > 1 && givesSize(firstRow, rows) {
		rows = rows[1:]
	}
	if holdsSettings(names, rows) {
		return nil, file.ErrorAt(rows[0].line, "these are values for the names above, not a row of the map; remove both lines")
	}
	if len(rows) > MaxSide {
		return nil, file.ErrorAt(rows[MaxSide].line, "more than %d rows", MaxSide)
	}
	if err := g.setRows(file, rows); err != nil {
		return nil, err
	}
	// "Level 10 20" may head a map of tiles, but among such heights it is a row.
	if g.scaled && doubtful != nil {
		return nil, doubtful
	}
	return &g, nil
}

// holdsSettings reports whether the first row has a number for each of the names above it,
// over a grid of another width.
func holdsSettings(names []string, rows []textRow) bool {
	if len(rows) < 3 || len(names) < 2 || len(rows[0].levels) != len(names) || rows[0].packed != "" {
		return false
	}
	width := len(rows[1].levels)
	ragged := slices.ContainsFunc(rows[1:], func(row textRow) bool { return len(row.levels) != width })
	return width != len(names) && !ragged && rows[0].firstOffScale() >= 0
}

// noDataLine is where the header of a terrain grid names the number that stands for no height.
var noDataLine = regexp.MustCompile(`(?i)^\s*(?:nodata_value|null:)[\s,;]+(-?\d[\d.e+]*)`)

var sizeLine = regexp.MustCompile(`^[\s"]*(\d+)[\s",;xX]+(\d+)[\s"]*$`)

// givesSize reports whether the first row is really the size of the rest, in either
// order. One that is as wide as they are stays a row.
func givesSize(first string, rows []textRow) bool {
	match := sizeLine.FindStringSubmatch(first)
	width := 0
	for _, row := range rows[1:] {
		width = max(width, len(row.levels))
	}
	if match == nil || len(rows[0].levels) == width {
		return false
	}
	size := []string{strconv.Itoa(width), strconv.Itoa(len(rows) - 1)}
	return slices.Equal(match[1:], size) || match[1] == size[1] && match[2] == size[0]
}

// setRows decides, for the whole file, what its numbers mean.
func (g *grid) setRows(file *textfile.Reader, rows []textRow) error {
	markHoles(rows)
	offScale := slices.IndexFunc(rows, func(row textRow) bool { return row.firstOffScale() >= 0 })
	g.scaled = offScale >= 0
	for _, row := range rows {
		if g.scaled && len(row.packed) > 1 {
			// "255,," is one height. Any other packed row shows that the
			// number which called for scaling is a stray space or comma.
			height, ok := parseLevel(row.packed)
			if !ok || !row.padded {
				bad := rows[offScale]
				x := bad.firstOffScale()
				return file.ErrorAt(bad.line, "tile %d is %g; %s (heights are scaled only if every row has separators, and line %d has none)",
					x+1, bad.levels[x], tileHelp, row.line)
			}
			row.levels = []level{height}
		}
		g.rows = append(g.rows, row.levels)
	}
	return nil
}

func (r textRow) firstOffScale() int {
	return slices.IndexFunc(r.levels, func(l level) bool { return !l.isTile() })
}

// markHoles takes -1 for no tile, as Tiled writes it, unless other heights are
// negative too, as in noise from -1 to 1.
func markHoles(rows []textRow) {
	for _, row := range rows {
		if slices.ContainsFunc(row.levels, func(l level) bool { return l.isHeight() && l < 0 && l != -1 }) {
			return
		}
	}
	for _, row := range rows {
		row.makeHoles(-1)
	}
}

func (r textRow) makeHoles(of level) {
	for x, l := range r.levels {
		if l == of {
			r.levels[x] = holeLevel
		}
	}
}

func parseRow(line string) (textRow, error) {
	var row textRow
	content := textfile.Content(line)
	row.padded = strings.ContainsAny(textfile.TrimComment(line)[len(content):], ",;\t")
	cells, separated := splitRow(content)
	if !separated {
		text := strings.Join(cells, "")
		_, isLevel := parseLevel(text)
		if isLevel && row.padded && strings.ContainsAny(text, "-.") {
			cells = []string{text}
		} else {
			row.packed = text
		}
	}
	row.levels = make([]level, 0, len(cells))
	for i, cell := range cells {
		l, ok := parseLevel(cell)
		if !ok {
			return row, fmt.Errorf("tile %d is %s; %s", i+1, textfile.Quote(cell), tileHelp)
		}
		row.levels = append(row.levels, l)
	}
	return row, nil
}

// splitRow cuts a row at its separator or, if it has none, into characters.
func splitRow(content string) (cells []string, separated bool) {
	var splitter textfile.Splitter
	text := strings.TrimSpace(content)
	for _, separator := range textfile.Separators {
		if strings.ContainsRune(text, separator) {
			return splitter.Split(content, separator), true
		}
	}
	return strings.Split(textfile.Trim(text), ""), false
}

func parseLevel(cell string) (level, bool) {
	const largest = 1e300 // so that the difference of two heights is finite
	switch strings.ToLower(cell) {
	case "", "x", "na", "n/a", "nan": // as R, spreadsheets and NumPy write a missing value
		return holeLevel, true
	case "~":
		return waterLevel, true
	}
	// Go would also take hexadecimal, NaN and the like.
	if strings.Trim(cell, "0123456789+-.,eE") != "" {
		return 0, false
	}
	height, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	return level(withoutFlips(height)), err == nil && math.Abs(height) <= largest
}

// withoutFlips takes off the flags that Tiled sets in the top four bits of a flipped or
// turned tile's 32-bit number. No height is within a tileset's size of such a number.
func withoutFlips(number float64) float64 {
	const flags, mostTiles = 0xF0000000, 1 << 16
	if number != math.Trunc(number) || number < math.MinInt32 || number > math.MaxUint32 {
		return number
	}
	tile := uint32(int64(number)) &^ flags
	if tile >= mostTiles {
		return number
	}
	return float64(tile)
}
