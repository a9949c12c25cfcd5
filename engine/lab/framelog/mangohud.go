package framelog

import (
	"cmp"
	"slices"
	"time"
)

// MangoHud writes frametime in ms, or in microseconds in old versions, with fps
// beside it. Unless log_interval is 0, a row is a sample, not a frame.

func isMangoHud(t *table) bool {
	return t.has("fps") && (t.has("cpuload") || t.has("elapsed") && t.index("fps") == 0)
}

func readMangoHud(t *table) error {
	if err := t.decideUnit(); err != nil {
		return err
	}
	t.describe("a MangoHud log", t.timeColumn().text)
	if mangoHudIsSampled(t) {
		t.log.Sampled = true
		t.warn("this MangoHud log holds samples, not every frame, so stalls may be missing; record with log_interval=0")
	}
	return t.each(t.addRow)
}

// mangoHudIsSampled compares the frame times with the log's own clock.
func mangoHudIsSampled(t *table) bool {
	elapsedColumn := t.index("elapsed")
	unit := cmp.Or(t.unit, time.Millisecond)
	var framesPerRow []float64
	last := -1.0
	for row := range t.firstRows() {
		dt, hasTime := parseNumber(row.at(t.time))
		elapsed, hasClock := parseNumber(row.at(elapsedColumn))
		if !hasTime || !hasClock {
			continue
		}
		if last >= 0 && dt.value > 0 {
			framesPerRow = append(framesPerRow, (elapsed.value-last)/(dt.value*float64(unit)))
		}
		last = elapsed.value
	}
	if len(framesPerRow) == 0 {
		return false
	}
	slices.Sort(framesPerRow)
	median := framesPerRow[(len(framesPerRow)-1)/2]
	if median < 0.05 {
		median *= 1000 // the clock counts microseconds, not nanoseconds
	}
	return median > 1.5
}
