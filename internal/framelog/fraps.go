package framelog

import (
	"cmp"
	"fmt"

	"github.com/isotick/isotick/internal/textfile"
)

// FRAPS writes "Frame, Time (ms)", where the time is a running total. Other
// programs put each frame's own time under the same header, so the values decide.

func isRunningTotal(t *table) bool {
	values := t.firstValues(t.time)
	chosen := t.timeColumn()
	if !rises(values) || t.app >= 0 || chosen.isFrameTime() {
		return false
	}
	_, falls := trend(values)
	switch {
	case t.options.Column != "" && falls > 0:
		return false
	case chosen.name == "time" && t.counter() >= 0:
		return true
	case chosen.name == "time" && t.isList():
		return values[0] == 0 || keepsRising(values)
	}
	return keepsRising(values) && (t.counter() >= 0 || t.options.Column != "")
}

func (t *table) firstGaps() []float64 {
	totals := t.firstBareValues()
	var gaps []float64
	for i := 1; i < len(totals); i++ {
		gaps = append(gaps, totals[i]-totals[i-1])
	}
	return gaps
}

// readRunningTotal takes each frame from one row's time to the next row's.
func readRunningTotal(t *table) error {
	column := t.timeColumn()
	counter := t.counter()
	t.unit = cmp.Or(t.options.Unit, column.unit)
	err := t.guessUnit(t.firstGaps())
	if err != nil {
		return err
	}
	t.findGameColumns()
	format := "a running total"
	if column.name == "time" && counter == 0 && len(t.columns) == 2 {
		format = "a FRAPS log (a running total)"
	}
	t.describe(format, column.text)
	s := t.streams.open(source{})

	var last number
	var lastFrame float64
	started := false
	t.holdsTotals = true
	return t.each(func(row cells, line int) error {
		cell := row.at(t.time)
		now, err := t.number(cell, line)
		if err != nil {
			return err
		}
		if notFinite(now.value) {
			return notATime(cell)
		}
		elapsed := now.since(last)
		last = now
		frame, numbered := parseNumber(row.at(counter))
		passed := frame.value - lastFrame
		lastFrame = frame.value

		switch {
		case !started, numbered && passed < 0: // the first row of a capture
			started = true
			return nil
		case numbered && passed > 1:
			return fmt.Errorf("%.0f frames pass since the row before; want a row for every frame", passed)
		case elapsed < 0:
			return fmt.Errorf("%s rises like a running total, but falls here; if it holds frame times, head it \"frametime\"", textfile.Quote(column.text))
		}
		dt, err := checkedTime(elapsed, cell)
		if err != nil {
			return err
		}
		return t.add(s, record{time: dt, game: t.readGame(row, line)})
	})
}
