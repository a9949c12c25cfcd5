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
	t.isFooter = isUnrealMetadata
	t.labelled = true // an event may be called "Max players"
	return t.each(t.addRow)
}

func isUnrealMetadata(row cells) bool {
	key := row.at(0)
	if !strings.HasPrefix(key, "[") || !strings.HasSuffix(key, "]") {
		return false
	}
	// An event may be in brackets too, but the cells after it are numbers.
	return strings.EqualFold(key, "[HasHeaderRowAtEnd]") || !isNumber(row.at(1))
}
