package framelog

import (
	"cmp"
	"slices"
	"time"

	"github.com/isotick/isotick/internal/textfile"
)

// readPlain reads a list, or a table that no known tool wrote.
func readPlain(t *table) error {
	t.preferWallClock()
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
	clock := t.index("time", "timestamp", "elapsed", "elapsedtime", "clock", "t")
	perRow := t.framesPerRow(clock, 5)
	if perRow > sampledFrom {
		t.log.Sampled = true
		t.warn("by its own clock, %s, a row takes %.3g times its frame time: this log holds samples, not every frame, so stalls may be missing",
			textfile.Quote(t.columns[clock].text), perRow)
	}
	t.findGameColumns()
	t.describe("a table", column.text)
	if t.isList() {
		t.log.Format = "a list of frame times in " + unitNames[cmp.Or(t.unit, time.Millisecond)]
	}
	return t.each(t.addRow)
}

// preferWallClock passes over an engine's own delta, which it clamps and smooths, if
// each frame's real time is there too.
func (t *table) preferWallClock() {
	wall := t.index("wall", "walltime", "wallclock")
	if wall < 0 || t.options.Column != "" || !slices.Contains([]string{"delta", "deltatime", "dt"}, t.timeColumn().name) {
		return
	}
	values := t.firstValues(wall)
	if len(values) > 0 && !rises(values) {
		t.time = wall
	}
}

// isClock reports whether a column named by its unit alone tells the time.
func isClock(values []float64, unit time.Duration) bool {
	return keepsRising(values) || unit == time.Second && len(values) > 1 && values[1] >= 1 && rises(values)
}
