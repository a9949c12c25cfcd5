package framelog

import (
	"cmp"
	"fmt"
	"math"
	"time"

	"github.com/isotick/isotick/internal/textfile"
	"github.com/isotick/isotick/internal/words"
)

// A mean frame outside these bounds casts doubt on how the values were read.
const (
	shortestLikelyMean = 200 * time.Microsecond
	longestLikelyMean  = 2 * time.Second
	// shortestPossibleMean is not believed even of a user who gives the unit.
	shortestPossibleMean = 50 * time.Microsecond
)

var errOverLimit = fmt.Errorf("the log is over the limit of %d million frames or %.0f hours", MaxFrames/1_000_000, MaxTotal.Hours())

// builder checks frame times and collects them in a Log, whatever the format.
type builder struct {
	options Options
	file    *textfile.Reader
	log     *Log
	streams streams
	marks   marks

	unit        time.Duration // of values without their own; zero if nothing tells
	assumedUnit bool          // whether a value was taken for ms for want of one
	// forward is set if a present's time runs from its own start to the next one's, which
	// makes it the dt of the next.
	forward  bool
	untimed  untimedRows
	longest  time.Duration // of the frames so far
	warnings []string
}

// untimedRows counts the rows whose frame time is empty or NA.
type untimedRows struct{ count, firstLine int }

func (u *untimedRows) add(line int) {
	u.count++
	u.firstLine = cmp.Or(u.firstLine, line)
}

// describe records what the file was taken for.
func (b *builder) describe(format, column string) {
	unit := unitNames[cmp.Or(b.unit, time.Millisecond)]
	b.log.Format = fmt.Sprintf("%s, taking %s in %s", format, textfile.Quote(column), unit)
}

func (b *builder) warn(format string, args ...any) {
	b.warnings = append(b.warnings, fmt.Sprintf(format, args...))
}

// number reads a cell's value, and gives it the file's unit if it has none.
func (b *builder) number(cell string, line int) (number, error) {
	n, ok := parseNumber(cell)
	if !ok {
		return n, notATime(cell)
	}
	n.unit = cmp.Or(n.unit, b.unit)
	if n.unit == 0 {
		n.unit = time.Millisecond
		b.assumedUnit = true
	}
	return n, b.marks.add(n, line)
}

// frameTime reads a cell that holds a frame time.
func (b *builder) frameTime(cell string, line int) (time.Duration, error) {
	n, err := b.number(cell, line)
	if err != nil {
		return 0, err
	}
	return checkedTime(n.value*float64(n.unit), cell)
}

func notATime(text string) error {
	return fmt.Errorf("%s is not a frame time; want a number such as 16.7 or 16.7ms", textfile.Quote(text))
}

// checkedTime rounds a time that was written as cell.
func checkedTime(nanoseconds float64, cell string) (time.Duration, error) {
	nanoseconds = math.Round(nanoseconds)
	var problem string
	switch {
	case math.IsNaN(nanoseconds):
		problem = "not a number"
	case nanoseconds < 0:
		problem = "negative"
	case math.IsInf(nanoseconds, 0):
		problem = "infinite"
	case nanoseconds > float64(MaxTotal):
		problem = fmt.Sprintf("over the limit of %.0f hours", MaxTotal.Hours())
	default:
		return time.Duration(nanoseconds), nil
	}
	return 0, fmt.Errorf("the frame time %s is %s", textfile.Quote(cell), problem)
}

// add appends a frame to a stream.
func (b *builder) add(s *stream, frame record) error {
	s.frames++
	s.total += frame.time
	b.longest = max(b.longest, frame.time)
	if s.frames > MaxFrames || s.total > MaxTotal {
		return errOverLimit
	}
	s.displayed = min(s.displayed+max(0, frame.display), 2*MaxTotal)
	frame.stream = s.number
	return b.log.store.add(frame)
}

// finish chooses the stream to play, and words the notices.
func (b *builder) finish() error {
	s, err := b.streams.choose(b.options.App)
	if err != nil {
		return b.file.FileErrorf("%v", err)
	}
	if b.marks.ambiguous() {
		return b.file.ErrorAt(b.marks.groupLine, "the comma could mark decimals or thousands; write 1.234 or 1234")
	}
	log := b.log
	log.stream = s.number
	log.Frames = s.frames
	log.Total = s.total
	log.HasDisplayTimes = s.displayed > 0

	if choice := b.streams.explain(s); choice != "" {
		b.notify("", choice)
	}
	if s.generated > 0 {
		b.notify("", fmt.Sprintf("folded %d generated frame(s) into the game's own %d", s.generated, s.frames))
	}
	b.checkMean(log.Total / time.Duration(log.Frames))
	b.checkWhole(s)
	for _, warning := range b.warnings {
		b.notify("warning: ", warning)
	}
	return nil
}

func (b *builder) notify(prefix, text string) {
	b.log.Notices = append(b.log.Notices, prefix+b.log.Name+": "+textfile.Printable(text))
}

// checkWhole doubts a log with many gaps, or whose two clocks disagree.
func (b *builder) checkWhole(s *stream) {
	if b.untimed.count > 0 {
		b.warn("skipped %d row(s) with no frame time, the first on line %d", b.untimed.count, b.untimed.firstLine)
	}
	untimed := b.untimed.count + s.untimed
	if 10*untimed > untimed+s.frames {
		b.log.Doubt = fmt.Sprintf("%d of its %d rows have no frame time", untimed, untimed+s.frames)
	}
	// A frame waits a few refreshes at most for the display.
	if s.displayed > s.total+s.total/20+100*time.Millisecond {
		b.log.Doubt = "its display times cannot be right"
		b.warn("the display times add up to %s, in a capture of %s", words.Time(s.displayed), words.Time(s.total))
	}
}

func (b *builder) checkMean(mean time.Duration) {
	shortest := shortestLikelyMean
	if b.options.Unit != 0 {
		shortest = shortestPossibleMean
	}
	if mean > 0 && mean < shortest {
		b.log.Doubt = fmt.Sprintf("its mean frame of %v is too short for a game, so its times may be in seconds", mean)
	}
	switch {
	case mean >= shortestLikelyMean && mean <= longestLikelyMean:
	case b.assumedUnit:
		b.warn("read as ms, the mean frame is %v; for another unit, use %s", mean, unitFlag)
	case mean < shortestLikelyMean && b.marks.mayAllGroup():
		b.warn("the mean frame is %v; if %q sets off thousands, save the file without it", mean, b.marks.mark)
	}
}
