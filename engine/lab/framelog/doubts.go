package framelog

import (
	"errors"
	"fmt"
	"time"
)

// doubts watches for files that parse but may not mean what they seem to.
type doubts struct {
	values, rises  int
	previous       time.Duration
	guessedUnit    bool
	mark           byte // the decimal mark in use
	marked, groups int  // values with a mark, and those where it may group digits
	groupLine      int

	elapsed               float64
	gaps, intervals       int
	skipped, firstSkipped int // rows with no frame time, and the first of them
}

// value notes a frame time, and objects if the file changes its decimal mark.
func (d *doubts) value(n number, dt time.Duration, line int) error {
	if d.values++; dt > d.previous {
		d.rises++
	}
	d.previous = dt
	if n.mark == 0 {
		return nil
	}
	if d.mark != 0 && d.mark != n.mark {
		return errors.New("the file mixes decimal points and commas; use one, and no thousands separators")
	}
	d.mark = n.mark
	if d.marked++; n.thousands {
		d.groups, d.groupLine = d.groups+1, line
	}
	return nil
}

// ambiguous reports a file of whole numbers with the odd 1,234 among them.
func (d *doubts) ambiguous() bool {
	return d.mark == ',' && d.groups == d.marked && d.marked*2 < d.values
}

// sample notes MangoHud's clock, which shows whether frames went unlogged.
func (d *doubts) sample(elapsed float64, dt time.Duration) {
	if d.values > 1 {
		if d.intervals++; elapsed-d.elapsed > 1.5*float64(dt) {
			d.gaps++
		}
	}
	d.elapsed = elapsed
}

func (d *doubts) skip(line int) {
	if d.skipped++; d.skipped == 1 {
		d.firstSkipped = line
	}
}

func (d *doubts) warnings(log *Log) (all []string) {
	if d.gaps*2 > d.intervals {
		all = append(all, "this MangoHud log holds samples, not every frame, so stalls may be missing; record with log_interval=0")
	}
	if d.skipped > 0 {
		all = append(all, fmt.Sprintf("skipped %d row(s) with no frame time, the first on line %d", d.skipped, d.firstSkipped))
	}
	if d.values >= 5 && d.rises >= d.values-1 && d.previous*time.Duration(log.Frames) > log.Total*3/2 {
		all = append(all, "the values only ever rise, like timestamps, but were read as frame times")
	}
	if mean := log.Total / time.Duration(log.Frames); d.guessedUnit && (mean < 200*time.Microsecond || mean > 2*time.Second) {
		all = append(all, fmt.Sprintf("read as ms, the mean frame is %v; for another unit, start the file with a line such as \"frametime (us)\"", mean))
	}
	return all
}
