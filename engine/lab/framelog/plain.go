package framelog

import (
	"time"

	"github.com/isotick/isotick/internal/textfile"
)

// readPlain reads a list, or a table that no known tool wrote.
func readPlain(t *table) error {
	column := t.timeColumn()
	values := t.firstValues(t.time)
	if column.isUnitAlone() && !t.isList() && t.options.Column == "" && isClock(values, column.unit) {
		return t.file.FileErrorf("%s only rises, like a clock, and nothing shows that a row is a frame; name the frame times with --column",
			textfile.Quote(column.text))
	}
	if err := t.decideUnit(); err != nil {
		return err
	}
	if likeTimestamps(values) {
		t.warn("the values only ever rise, like timestamps, but were read as frame times; if they are timestamps, name their column \"time (ms)\"")
	}
	switch {
	case !t.isList():
		t.describe("a table", column.text)
	case t.unit != 0 && t.unit != time.Millisecond:
		t.log.Format = "a list of frame times in " + unitName(t.unit)
	}
	return t.each(t.addRow)
}

// isClock reports whether a column named by its unit alone tells the time.
func isClock(values []float64, unit time.Duration) bool {
	return keepsRising(values) || unit == time.Second && len(values) > 1 && values[1] >= 1 && rises(values)
}
