package framelog

import (
	"cmp"
	"slices"
	"time"
)

// framesPerRow compares the frame times with the log's own clock, in a column, and
// returns 0 if the first rows are too few to tell.
func (t *table) framesPerRow(clock, fewestRows int) float64 {
	if clock < 0 || clock == t.time {
		return 0
	}
	unit := cmp.Or(t.unit, time.Millisecond)
	var ratios []float64 // of ticks to nanoseconds
	var last float64
	started := false
	for _, text := range t.rows.head {
		row := t.cells(text)
		dt, hasTime := parseNumber(row.at(t.time))
		now, hasClock := parseNumber(row.at(clock))
		if !hasTime || !hasClock {
			continue
		}
		if started && dt.value > 0 {
			ratios = append(ratios, (now.value-last)/(dt.value*float64(cmp.Or(dt.unit, unit))))
		}
		last = now.value
		started = true
	}
	if len(ratios)+1 < fewestRows {
		return 0
	}

	ratio := median(ratios)
	if t.columns[clock].unit != 0 {
		return ratio * float64(t.columns[clock].unit)
	}
	// A clock cannot be much slower than the frames, which leaves it a smallest unit.
	for _, tick := range slices.Backward(units) {
		if ratio*float64(tick) > 0.5 {
			return ratio * float64(tick)
		}
	}
	return 0
}

// sampledFrom is the framesPerRow at which rows are taken for samples.
const sampledFrom = 1.5
