package framelog

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/isotick/isotick/internal/textfile"
)

const unitFlag = "--unit s, ms, us or ns"

var units = []time.Duration{time.Second, time.Millisecond, time.Microsecond, time.Nanosecond}

// unitOf returns zero for a word that is no unit.
func unitOf(word string) time.Duration {
	switch strings.ToLower(word) {
	case "ns", "nsec", "nanos", "nanoseconds":
		return time.Nanosecond
	case "us", "µs", "μs", "usec", "micros", "microseconds":
		return time.Microsecond
	case "ms", "msec", "millis", "milliseconds":
		return time.Millisecond
	case "s", "sec", "secs", "seconds":
		return time.Second
	}
	return 0
}

var unitNames = map[time.Duration]string{time.Second: "s", time.Millisecond: "ms", time.Microsecond: "us", time.Nanosecond: "ns"}

// decideUnit settles the unit of a table whose format does not: from the user's
// word, or else from the column's name and the frame rates beside it, or else from its size.
func (t *table) decideUnit() error {
	column := t.timeColumn()
	t.unit = cmp.Or(t.options.Unit, column.unit)
	if t.options.Unit != 0 {
		return nil
	}
	votes, total := t.unitVotes()
	if total == 0 {
		return t.guessUnit(t.firstBareValues())
	}
	var best time.Duration
	for _, unit := range units {
		if votes[unit] > votes[best] {
			best = unit
		}
	}
	agreed := 3*votes[best] >= 2*total
	name := textfile.Quote(column.text)
	switch {
	case column.unit != 0 && agreed && best != column.unit:
		return t.file.FileErrorf("%s is in %s by its name, but in %s by the frame rates beside it; settle it with %s",
			name, unitNames[column.unit], unitNames[best], unitFlag)
	case column.unit != 0:
		return nil
	case !agreed:
		return t.file.FileErrorf("the frame rates beside %s do not agree on its unit; settle it with %s", name, unitFlag)
	}
	t.unit = best
	return nil
}

// guessUnit goes by the size of some frame times, if nothing else has given a unit and
// they are enough. As ms, the limits would be 5,000 frames a second and one in two.
func (t *table) guessUnit(times []float64) error {
	const enough = 10
	count := len(times)
	times = slices.DeleteFunc(times, func(dt float64) bool { return dt <= 0 }) // in any unit
	if t.unit != 0 || len(times) == 0 {
		return nil
	}
	usual := median(times)
	switch {
	case usual >= 0.2 && usual < 0.5:
		return t.file.FileErrorf("the median frame is %g, which could be seconds or ms; settle it with %s", usual, unitFlag)
	case count < enough && usual < 0.2:
		t.log.Doubt = "its times may be in seconds, so give --unit"
		return nil
	case count < enough:
		return nil
	case usual < 0.2:
		t.unit = time.Second
	case usual >= 2e6:
		t.unit = time.Nanosecond
	case usual >= 2000:
		t.unit = time.Microsecond
	default:
		return nil
	}
	names := map[time.Duration]string{time.Second: "seconds", time.Microsecond: "microseconds", time.Nanosecond: "nanoseconds"}
	t.notify("", fmt.Sprintf("the median frame is %.8g, so times are taken as %s; --unit overrides that", usual, names[t.unit]))
	return nil
}

// firstBareValues returns the first rows' frame times that have no unit of their own.
func (t *table) firstBareValues() []float64 {
	var values []float64
	for _, row := range t.rows.head {
		n, ok := parseNumber(t.cells(row).at(t.time))
		if ok && n.unit == 0 {
			values = append(values, n.value)
		}
	}
	return values
}

// unitVotes counts, for each unit, the first rows whose time in that unit is
// near one over their frame rate. No one row can be trusted, since a frame rate
// is often an average and the frame may be a hitch. A frame of a second or more
// is one, so it has no vote.
func (t *table) unitVotes() (votes map[time.Duration]int, total int) {
	const near = 10 // units are a factor of 1000 apart
	votes = map[time.Duration]int{}
	fpsColumn := t.index("fps", "framerate")
	for _, row := range t.rows.head {
		cells := t.cells(row)
		dt, hasTime := parseNumber(cells.at(t.time))
		fps, hasRate := parseNumber(cells.at(fpsColumn))
		// A counter shows 0 or 1 until it has counted for a second.
		if !hasTime || !hasRate || dt.unit != 0 || fps.value <= 1 {
			continue
		}
		for _, unit := range units {
			seconds := dt.value * unit.Seconds()
			ratio := seconds * fps.value
			if seconds < 1 && ratio > 1.0/near && ratio < near {
				votes[unit]++
				total++
			}
		}
	}
	return votes, total
}
