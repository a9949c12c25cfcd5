package framelog

import (
	"cmp"
	"slices"
	"strings"
	"time"
)

// Unreal's CSV profiler adds a column on the right when a statistic first
// appears. So it ends with the whole header, and then a row of [key],value pairs.

func isUnreal(t *table) bool {
	hasEvents := slices.ContainsFunc(t.columns, func(c column) bool { return c.text == "EVENTS" })
	return t.has("frametime") && (hasEvents || t.has("gamethreadtime"))
}

func readUnreal(t *table) error {
	column := t.timeColumn()
	t.unit = cmp.Or(t.options.Unit, column.unit, time.Millisecond)
	t.describe("an Unreal CSV profile", column.text)
	t.ragged = true
	events := t.index("events")
	t.isFooter = func(row cells) bool { return isUnrealMetadata(row, events) }
	t.labelled = true // an event may be called "Max players"
	return t.each(t.addRow)
}

// isUnrealMetadata looks for a key, which may be anywhere in its row. An event may be
// in brackets too, but has its own column, and a number after it if anything.
func isUnrealMetadata(row cells, events int) bool {
	for i, cell := range row {
		bracketed := strings.HasPrefix(cell, "[") && strings.HasSuffix(cell, "]")
		if !bracketed {
			continue
		}
		hasWord := row.at(i+1) != "" && !isNumber(row.at(i+1))
		if i != events || hasWord || strings.EqualFold(cell, "[HasHeaderRowAtEnd]") {
			return true
		}
	}
	return false
}
