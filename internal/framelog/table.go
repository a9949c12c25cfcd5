package framelog

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/isotick/isotick/internal/textfile"
)

// cells are one row of a table.
type cells []string

// at returns a cell, or nothing if the row or the table lacks that column.
func (c cells) at(column int) string {
	if column < 0 || column >= len(c) {
		return ""
	}
	return c[column]
}

// split cuts a row into cells, without its closing comment and its padding.
func (h *header) split(splitter *textfile.Splitter, text string) cells {
	content := textfile.TrimComment(text)
	row := cells(splitter.Split(content, h.separator))
	// No comment starts before the frame time: "lap #2" is a cell.
	if len(row) <= h.time && content != text && h.separator != ' ' {
		row = splitter.Split(text, h.separator)
	}
	for len(row) > 0 && row[len(row)-1] == "" {
		row = row[:len(row)-1]
	}
	// Where spaces separate the cells, "16.4 ms" has come apart.
	if h.separator == ' ' && unitOf(row.at(h.time+1)) != 0 {
		row[h.time] += row[h.time+1]
		row = slices.Delete(row, h.time+1, h.time+2)
	}
	return row
}

// table is a file whose separator and column have been decided.
type table struct {
	*builder
	header
	rows *rows // from the first row of data; decisions are made on their head

	// What a tool's format may change.
	ragged      bool             // rows may be wider than the header
	holdsTotals bool             // the time column is a clock
	labelled    bool             // the first column is free text, never "Total"
	isFooter    func(cells) bool // picks out rows that are no frames

	app, process, swapChain int // columns, or -1
	steps, sim, shown       gameColumn
	splitter                textfile.Splitter
	single                  [1]string // the row of a list
}

func newTable(b *builder, r *rows, h header, first int) *table {
	if !h.isList() {
		b.log.Columns = listColumns(h.columns)
	}
	r.head = r.head[first:]
	return &table{
		builder:   b,
		header:    h,
		rows:      r,
		labelled:  h.index("application") == 0,
		app:       h.index("application"),
		process:   h.index("processid"),
		swapChain: h.index("swapchainaddress"),
	}
}

// cells returns a row's cells, which are valid until the next call.
func (t *table) cells(row textfile.Row) cells {
	if t.isList() {
		t.single[0] = listValue(row.Text)
		return t.single[:]
	}
	return t.split(&t.splitter, row.Text)
}

// firstValues returns the numbers that the first rows have in a column.
func (t *table) firstValues(column int) []float64 {
	var values []float64
	for _, row := range t.rows.head {
		if n, ok := parseNumber(t.cells(row).at(column)); ok {
			values = append(values, n.value)
		}
	}
	return values
}

// each calls read with every row that has something in its time column.
func (t *table) each(read func(row cells, line int) error) error {
	name := t.timeColumn().text
	whole, narrowest := 0, math.MaxInt // of the rows so far
	return t.rows.each(func(text textfile.Row) error {
		row := t.cells(text)
		cell := row.at(t.time)
		switch {
		case t.isFooter != nil && t.isFooter(row):
			return nil
		case cell == name && name != "":
			return t.checkRepeatedHeader(row)
		case len(row) > len(t.columns) && !t.ragged:
			return t.tooWide(row)
		case t.rows.atLast && whole >= 3 && len(row) < narrowest: // as a killed capture ends
			t.warn("skipped the last row, on line %d, which is cut short", text.Line)
			t.doubtIfLongest(cell)
			return nil
		case cell == "":
			t.untimed.add(text.Line)
			return nil
		case t.isSummary(row):
			return fmt.Errorf("%s is a summary row, not a frame; remove it", textfile.Quote(row.at(0)))
		}
		whole++
		narrowest = min(narrowest, len(row))
		return read(row, text.Line)
	})
}

// doubtIfLongest keeps a log from passing a gate if its skipped last row holds its longest
// frame. A capture is often cut by the very freeze that it was meant to find.
func (t *table) doubtIfLongest(cell string) {
	n, ok := parseNumber(cell)
	nanoseconds := n.value * float64(cmp.Or(n.unit, t.unit, time.Millisecond))
	if ok && !t.holdsTotals && nanoseconds > float64(t.longest) {
		t.log.Doubt = "its longest frame is in its last row, which is cut short"
	}
}

// checkRepeatedHeader allows logs that are joined end to end. Under another header, the
// rows so far may have been something else, such as percentiles.
func (t *table) checkRepeatedHeader(row cells) error {
	same := slices.EqualFunc(row, t.columns, func(cell string, c column) bool { return newColumn(cell).name == c.name })
	if same || t.ragged || t.separator == ' ' {
		return nil
	}
	return errors.New("a second table begins here, with other columns; keep only the one that has a row for each frame")
}

func (h *header) tooWide(row cells) error {
	remedy := "name every column"
	if h.separator == ',' {
		remedy += ", and quote any cell with a comma in it, such as 16,4"
	}
	return fmt.Errorf("%d fields under a header of %d; %s", len(row), len(h.columns), remedy)
}

// stream returns the stream of a row. Most tables have only one.
func (t *table) stream(row cells) (*stream, error) {
	return t.streams.find(source{app: row.at(t.app), process: row.at(t.process), swapChain: row.at(t.swapChain)})
}

// addRow reads a row that is one frame, and nothing more.
func (t *table) addRow(row cells, line int) error {
	cell := row.at(t.time)
	if isMissing(cell) {
		t.untimed.add(line)
		return nil
	}
	dt, err := t.frameTime(cell, line)
	if err != nil {
		return err
	}
	s, err := t.stream(row)
	if err != nil {
		return err
	}
	return t.add(s, record{time: dt, game: t.readGame(row, line)})
}

var summaryWords = []string{"total", "totals", "sum", "mean", "average", "avg", "median", "min", "max"}

// isSummary picks out a row that a spreadsheet's user added under the frames.
func (t *table) isSummary(row cells) bool {
	label := row.at(0)
	if t.isList() || t.labelled || label == "" || label[0] <= '9' {
		return false
	}
	return slices.ContainsFunc(wordsOf(label), func(word string) bool { return slices.Contains(summaryWords, word) })
}
