package framelog

import (
	"cmp"
	"fmt"
	"regexp"
	"time"

	"github.com/isotick/isotick/internal/textfile"
)

// Each row of MSI Afterburner's hardware monitoring log starts with its kind and
// the time of day. Every capture in a file has a header of its own, and rows
// that describe the card and its sensors.
const (
	afterburnerHeader = 2
	afterburnerSample = 80

	afterburnerClock = "02-01-2006 15:04:05"
)

// afterburnerStart matches the log's title or, if that was cut, its header. It
// captures the separator.
var afterburnerStart = regexp.MustCompile(`^"?0?[02]"? *([,;\t]).*(Hardware monitoring log|:\d\d.*Frame(time|rate))`)

func isAfterburner(head []textfile.Row) bool { return afterburnerSeparator(head) != 0 }

func afterburnerSeparator(head []textfile.Row) rune {
	for _, row := range head[:min(len(head), maxPreamble)] {
		if match := afterburnerStart.FindStringSubmatch(row.Text); match != nil {
			return rune(match[1][0])
		}
	}
	return 0
}

type afterburner struct {
	*builder
	header   // of the current capture
	pick     picker
	splitter textfile.Splitter
	samples  *stream

	column   string        // as it was written, once a capture has had it
	previous time.Time     // of the capture's last sample
	span     time.Duration // from sample to sample
}

func readAfterburner(b *builder, r *rows) error {
	name := cmp.Or(b.options.Column, "Frametime")
	a := afterburner{
		builder: b,
		header:  header{separator: afterburnerSeparator(r.head), time: -1},
		pick:    pickNamed(name),
		samples: b.streams.open(source{}),
	}
	b.unit = cmp.Or(b.options.Unit, time.Millisecond)
	if err := r.each(a.readRow); err != nil {
		return err
	}
	if a.column == "" {
		return b.file.FileErrorf("this Afterburner log has no column %s; turn that graph on under Monitoring", textfile.Quote(name))
	}

	b.describe("an Afterburner log", a.column)
	b.log.Sampled = true
	span := ""
	if a.span > 0 {
		span = fmt.Sprintf(" (%d in %v)", a.samples.frames, a.span)
	}
	b.warn("this Afterburner log holds samples%s, not every frame, so stalls may be missing; record with PresentMon or CapFrameX", span)
	return nil
}

func (a *afterburner) readRow(text textfile.Row) error {
	row := cells(a.splitter.Split(textfile.TrimPadding(text.Text), a.separator))
	kind, ok := parseNumber(row.at(0))
	if !ok && a.columns != nil {
		return fmt.Errorf("%s starts no row of an Afterburner log; want a number such as 80", textfile.Quote(row.at(0)))
	}
	switch kind.value {
	case afterburnerHeader:
		a.columns = splitHeader(text.Text, a.separator)
		a.time = a.pick(a.columns)
		a.previous = time.Time{}
		if a.time >= 0 {
			a.column = a.timeColumn().text
		}
	case afterburnerSample:
		return a.readSample(row, text.Line)
	}
	return nil
}

func (a *afterburner) readSample(row cells, line int) error {
	cell := row.at(a.time)
	if cell == "" || isMissing(cell) {
		return nil
	}
	if len(row) > len(a.columns) {
		return a.tooWide(row)
	}
	dt, err := a.frameTime(cell, line)
	if err != nil || dt == 0 { // zero while no game is running
		return err
	}
	// The span only goes into the warning, so a clock in another form is no fault.
	if now, err := time.Parse(afterburnerClock, row.at(1)); err == nil {
		if !a.previous.IsZero() {
			a.span += now.Sub(a.previous)
		}
		a.previous = now
	}
	return a.add(a.samples, record{time: dt})
}
