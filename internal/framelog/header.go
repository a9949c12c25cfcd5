package framelog

import (
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/isotick/isotick/internal/textfile"
)

// column is one cell of a header. "Frame Time (ms)" and "frameTimeMs" both have
// the name "frametime" and the unit ms.
type column struct {
	text string // as it was written
	name string
	unit time.Duration // zero if it gives none
}

func newColumn(text string) column {
	c := column{text: text}
	parts := wordsOf(textfile.TrimComment(text))
	if len(parts) > 0 {
		c.unit = unitOf(parts[len(parts)-1])
	}
	if c.unit != 0 {
		parts = parts[:len(parts)-1]
		if len(parts) > 0 && parts[len(parts)-1] == "in" {
			parts = parts[:len(parts)-1]
		}
	}
	c.name = strings.Join(parts, "")
	return c
}

func (c column) isUnitAlone() bool { return c.name == "" && c.unit != 0 }

func (c column) isFrameTime() bool { return pickFrameTime([]column{c}) == 0 }

func (c column) isCounter() bool {
	names := []string{"frame", "framenumber", "frameno", "frameindex", "frameid", "index", "n", "i"}
	return c.text == "#" || c.unit == 0 && slices.Contains(names, c.name)
}

// wordsOf cuts text at punctuation and before inner capitals, in lower case.
func wordsOf(text string) []string {
	if !utf8.ValidString(text) {
		// Dropped like other punctuation, a Windows µ would leave seconds.
		text = strings.ReplaceAll(text, "\xb5s", "us")
	}
	var spaced strings.Builder
	previous := ' '
	for _, r := range text {
		if unicode.IsUpper(r) && unicode.IsLower(previous) {
			spaced.WriteByte(' ')
		}
		previous = r
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			r = ' '
		}
		spaced.WriteRune(unicode.ToLower(r))
	}
	return strings.Fields(spaced.String())
}

// A picker returns the index of the column of frame times, or -1.
type picker func([]column) int

// frameTimeNames are the names that mean a frame time, the most telling first.
// MsBetweenPresents includes a frame's own work, which its dt does not.
var frameTimeNames = []string{
	"msbetweenappstart", "frametime", "msbetweenpresents", "frametimes", "frameduration", "deltatime", "dt", "delta", "frame",
}

func pickFrameTime(columns []column) int {
	for _, name := range frameTimeNames {
		for i, c := range columns {
			// A bare "frame" is a counter, but "frame_ms" is a time.
			if c.name == name && !c.isCounter() {
				return i
			}
		}
	}
	return -1
}

// pickAnyTime takes a name that means only some time: a unit alone, if just one
// column is so named, or a time beside a frame counter.
func pickAnyTime(columns []column) int {
	i := slices.IndexFunc(columns, column.isUnitAlone)
	switch {
	case i >= 0 && slices.ContainsFunc(columns[i+1:], column.isUnitAlone):
		return -1
	case i >= 0 || !slices.ContainsFunc(columns, column.isCounter):
		return i
	}
	return slices.IndexFunc(columns, func(c column) bool { return c.name == "time" && c.unit != 0 })
}

// pickNamed takes the column that the user names, with or without its unit.
func pickNamed(text string) picker {
	want := newColumn(text)
	return func(columns []column) int {
		for _, matches := range []func(column) bool{
			func(c column) bool { return c.text == text },
			func(c column) bool {
				return c.name == want.name && c.unit == want.unit && (c.name != "" || c.unit != 0)
			},
			func(c column) bool { return c.name == want.name && want.unit == 0 && c.name != "" },
		} {
			if i := slices.IndexFunc(columns, matches); i >= 0 {
				return i
			}
		}
		return -1
	}
}

// header says where a table keeps what. A list is a table with one column and
// no separator.
type header struct {
	separator rune
	columns   []column
	time      int // the index of the frame times
}

// index returns the first column with one of the names, or -1.
func (h *header) index(names ...string) int {
	return slices.IndexFunc(h.columns, func(c column) bool { return slices.Contains(names, c.name) })
}

func (h *header) has(names ...string) bool { return h.index(names...) >= 0 }

// counter returns the column that numbers the frames, or -1.
func (h *header) counter() int { return slices.IndexFunc(h.columns, column.isCounter) }

func (h *header) isList() bool { return h.separator == 0 }

func (h *header) timeColumn() column { return h.columns[h.time] }

// parseHeaders returns each reading of line as a header in which pick finds the
// frame times, the likeliest first.
func parseHeaders(line string, pick picker) []header {
	var all []header
	add := func(separator rune, columns []column) {
		if i := pick(columns); i >= 0 {
			all = append(all, header{separator, columns, i})
		}
	}
	// In "Frame time, ms" the comma is punctuation.
	name, unit, _ := strings.Cut(textfile.Content(line), ", ")
	if unitOf(unit) != 0 && newColumn(name).isFrameTime() {
		add(0, []column{newColumn(line)})
	}
	for _, separator := range "\t;," {
		if strings.ContainsRune(textfile.TrimPadding(line), separator) {
			add(separator, splitHeader(line, separator))
		}
	}
	if len(all) > 0 || strings.ContainsAny(textfile.Content(line), ";,") {
		return all
	}
	spaced := splitHeader(textfile.TrimComment(line), ' ')
	add(' ', joinWords(spaced))
	add(' ', spaced)
	return all
}

func splitHeader(line string, separator rune) []column {
	var splitter textfile.Splitter
	var columns []column
	for _, cell := range splitter.Split(textfile.TrimPadding(line), separator) {
		columns = append(columns, newColumn(cell))
	}
	return columns
}

// joinWords mends "Frame time (ms)" where spaces also separate the columns.
func joinWords(columns []column) []column {
	var joined []column
	for _, c := range columns {
		last := len(joined) - 1
		endsName := last >= 0 && c.name == "time" && (joined[last].name == "frame" || joined[last].name == "delta")
		if endsName || last >= 0 && c.isUnitAlone() {
			joined[last] = column{joined[last].text + " " + c.text, joined[last].name + c.name, c.unit}
		} else {
			joined = append(joined, c)
		}
	}
	return joined
}

// listColumns words a header for a message.
func listColumns(columns []column) string {
	const mostListed = 8
	var names []string
	for _, c := range columns[:min(len(columns), mostListed)] {
		names = append(names, textfile.Quote(c.text))
	}
	if len(columns) > mostListed {
		names = append(names, "...")
	}
	return strings.Join(names, ", ")
}
