package framelog

import (
	"cmp"
	"slices"
	"strings"

	"github.com/isotick/isotick/internal/textfile"
)

// findTable decides where the data starts, its separator and its column.
func findTable(b *builder, r *rows) (*table, error) {
	pick := pickFrameTime
	if b.options.Column != "" {
		pick = pickNamed(b.options.Column)
	}
	h, first, found := findHeader(r.head, pick)
	if found {
		return newTable(b, r, h, first), nil
	}

	if b.options.Column == "" {
		h, first, found = findHeader(r.head, pickAnyTime)
	}
	if found && (h.counter() >= 0 || rowsBearOut(r.head, first, h)) {
		return newTable(b, r, h, first), nil
	}
	return findList(b, r, pick)
}

// rowsBearOut tells a header with a vague name from a title, such as "Boss
// fight, ms" above 16,4.
func rowsBearOut(head []textfile.Row, first int, h header) bool {
	var splitter textfile.Splitter
	hasTime := func(row textfile.Row) bool { return isNumber(h.split(&splitter, row.Text).at(h.time)) }
	rightAbove := len(parseHeaders(head[first-1].Text, pickAnyTime)) > 0
	return rightAbove && slices.ContainsFunc(head[first:], hasTime) && (h.separator != ',' || commasSeparate(head, first))
}

// findHeader looks for a header of several columns that the rows below it fit.
// first is the index of the first of those rows.
func findHeader(head []textfile.Row, pick picker) (h header, first int, found bool) {
	var candidates []header
	var splitter textfile.Splitter
	sawData := false
	for i, row := range head[:min(len(head), maxPreamble)] {
		single := isNumber(listValue(row.Text))
		for _, candidate := range candidates {
			if candidate.isList() {
				if single {
					return header{}, 0, false
				}
				continue
			}
			cells := candidate.split(&splitter, row.Text)
			if candidate.fits(row.Text, cells) {
				return candidate, i, true
			}
			// Some tables give their units in a row under the names.
			if under := newColumn(cells.at(candidate.time)); under.isUnitAlone() {
				candidate.columns[candidate.time].unit = under.unit
			}
		}
		// A list has begun, unless its numbers follow others that only a header
		// further down can explain.
		if single && !sawData {
			break
		}
		sawData = sawData || looksLikeData(row.Text)
		if headers := parseHeaders(row.Text, pick); len(headers) > 0 {
			candidates = headers
		}
	}
	return header{}, 0, false
}

// fits reports whether cells are a row of the table, be it a bad one. If not,
// the header may be a title that mentions frame times.
func (h *header) fits(text string, row cells) bool {
	switch {
	case len(h.columns) == 1:
		return false
	case h.separator == ' ' && len(row) < len(h.columns):
		return false
	case h.time > 0 && h.separator != ' ' && !strings.ContainsRune(text, h.separator):
		return false
	case newColumn(row.at(h.time)).isFrameTime():
		return false // a better header
	}
	return slices.ContainsFunc(row, isNumber) || h.separator != ' ' && looksLikeData(row.at(h.time))
}

// listValue returns the one value on a line of a list.
func listValue(line string) string { return textfile.Trim(textfile.Content(line)) }

// findList takes a file with no usable header for a list of times, or says why
// it is none.
func findList(b *builder, r *rows, pick picker) (*table, error) {
	preamble := r.head[:min(len(r.head), maxPreamble)]
	top := tableTop(preamble)
	if top >= 0 {
		return nil, noColumn(b, preamble[:top+1], preamble[top+1])
	}
	first := slices.IndexFunc(preamble, func(row textfile.Row) bool {
		return isNumber(listValue(row.Text)) || looksLikeData(row.Text)
	})
	switch {
	case first < 0 && len(r.head) > maxPreamble:
		return nil, b.file.FileErrorf("no frame times in the first %d lines", maxPreamble)
	case first < 0:
		return nil, b.file.FileErrorf("no frame times found")
	}

	// What the list holds is said by the line above it or, failing that, by an
	// earlier one that names frame times.
	var title, named column
	for _, row := range preamble[:first] {
		title = newColumn(listValue(row.Text))
		if headers := parseHeaders(row.Text, pick); len(headers) > 0 {
			named = headers[0].timeColumn()
		}
	}
	line := preamble[first].Line
	value := listValue(preamble[first].Text)
	switch {
	case !isNumber(value) && !strings.ContainsAny(value, textfile.Separators):
		return nil, b.file.ErrorAt(line, "%v", notATime(value))
	case !isNumber(value) || strings.Contains(value, ",") && commasSeparate(r.head, first):
		return nil, noColumn(b, preamble[:first], preamble[first])
	case b.options.Column != "" && named.text == "" && pick([]column{title}) < 0:
		return nil, b.file.FileErrorf("no column %s: the log is a plain list; leave out --column", textfile.Quote(b.options.Column))
	case b.options.Column == "" && title.holdsNoTimes():
		return nil, b.file.ErrorAt(line, "the column is headed %s; want frame times, or --column to say that these are", textfile.Quote(title.text))
	}
	title.unit = cmp.Or(title.unit, named.unit)
	return newTable(b, r, header{columns: []column{title}}, first), nil
}

// tableTop returns the header of a table that comes before any list, or -1. A table is
// known by its shape, whatever its cells hold: names, over rows as wide with a number each.
func tableTop(rows []textfile.Row) int {
	var splitter textfile.Splitter
	shape := func(row textfile.Row, separator rune) (width int, hasNumber bool) {
		cells := splitter.Split(textfile.Content(row.Text), separator)
		return len(cells), slices.ContainsFunc(cells, isNumber)
	}
	for i := 0; i+1 < len(rows) && !isNumber(listValue(rows[i].Text)); i++ {
		for _, separator := range textfile.Separators {
			width, hasNumber := shape(rows[i], separator)
			misfit := slices.ContainsFunc(rows[i+1:min(i+3, len(rows))], func(row textfile.Row) bool {
				cells, numbered := shape(row, separator)
				return cells != width || !numbered || isNumber(listValue(row.Text))
			})
			if width > 1 && !hasNumber && !misfit {
				return i
			}
		}
	}
	return -1
}

// holdsNoTimes reports whether the title of a list names something else.
func (c column) holdsNoTimes() bool {
	isCounter := c.unit == 0 && slices.Contains([]string{"frame", "framenumber", "index"}, c.name)
	return c.holdsRates() || isCounter || c.name == "timestamp" || c.name == "elapsed"
}

// holdsRates reports whether a column's name is that of frames a second.
func (c column) holdsRates() bool {
	parts := wordsOf(c.text)
	isRate := slices.Contains(parts, "fps") || slices.Contains(parts, "hz")
	isTitle := len(parts) > 3 || len(parts) > 1 && isNumber(parts[0]) // as in "60 fps"
	namesRate := strings.Contains(c.name, "framerate") || strings.Contains(c.name, "framespersec")
	return c.unit == 0 && !c.isFrameTime() && !isTitle && (isRate || namesRate)
}

// looksLikeData tells a damaged or unlabelled row from a title such as
// "2026-03-01 boss fight", so that no data is skipped in silence.
func looksLikeData(line string) bool {
	text := strings.TrimLeft(textfile.Content(line), "\"+-.,; \t")
	if text == "" || text[0] < '0' || text[0] > '9' {
		return textfile.IsErrorCell(text)
	}
	if strings.Count(text, "-") >= 2 || strings.Count(text, "/") >= 2 { // a date
		return false
	}
	return !slices.ContainsFunc(wordsOf(text), func(word string) bool {
		return len(word) > 3 && !strings.ContainsAny(word, "0123456789")
	})
}

// commasSeparate decides whether rows such as 1,17, from head[first] on, are
// two cells and not one number. They are under a line of two names with no
// space after its comma, and where what precedes the comma counts the rows.
func commasSeparate(head []textfile.Row, first int) bool {
	rows := head[first:]
	if !isNumber(listValue(rows[0].Text)) {
		return true
	}
	var before []float64
	for _, row := range rows {
		text, _, found := strings.Cut(textfile.TrimComment(row.Text), ",")
		n, ok := parseNumber(strings.TrimSpace(text))
		if !found || !ok {
			return false
		}
		before = append(before, n.value)
	}
	above := ""
	if first > 0 {
		above = textfile.Content(head[first-1].Text)
	}
	names := splitHeader(above, ',')
	if len(names) != 2 || isNumber(names[1].text) {
		long := len(rows) >= 10 || len(rows) >= 5 && before[0] <= 1
		return long && countsUp(before)
	}
	return !strings.Contains(above, ", ") || (len(rows) >= 5 || before[0] <= 1) && countsUp(before)
}

// noColumn refuses a table in which no column is known to hold frame times.
func noColumn(b *builder, above []textfile.Row, firstRow textfile.Row) error {
	separator := ' '
	for _, candidate := range textfile.Separators {
		if strings.ContainsRune(textfile.Content(firstRow.Text), candidate) {
			separator = candidate
			break
		}
	}
	var columns []column
	if len(above) > 0 {
		columns = splitHeader(above[len(above)-1].Text, separator)
	}
	switch {
	case len(columns) < 2:
		return b.file.ErrorAt(firstRow.Line, "no frame-time column: want one time a line, or a header such as \"frame%cframetime\"", separator)
	case b.options.Column != "":
		return b.file.ErrorAt(firstRow.Line, "no column %s among %s", textfile.Quote(b.options.Column), listColumns(columns))
	}
	remedy := "name one with --column"
	if isNumber(listValue(firstRow.Text)) {
		remedy += " or, if the commas mark decimals, remove that title"
	}
	return b.file.ErrorAt(firstRow.Line, "no frame-time column among %s; %s", listColumns(columns), remedy)
}
