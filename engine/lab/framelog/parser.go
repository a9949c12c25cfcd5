package framelog

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/isotick/isotick/internal/textfile"
)

const maxPreamble = 100

// parser reads the preamble until it knows the file's shape, then the rows.
type parser struct {
	file    *textfile.Reader
	log     *Log
	streams streams
	doubts  doubts

	header *header       // nil for a plain list
	unit   time.Duration // of values that have none
	fields [][]byte
}

func (p *parser) run() error {
	line, err := p.preamble()
	for ok := line != nil; ok && err == nil; line, ok = p.file.Next() {
		err = p.row(line)
	}
	if err = cmp.Or(err, p.file.Err()); err != nil {
		return err
	}
	return p.finish()
}

// preamble reads titles and the header, and returns the first row of data.
func (p *parser) preamble() ([]byte, error) {
	var title string
	var firstNumbers error
	for range maxPreamble {
		line, ok := p.file.Next()
		if !ok {
			return nil, cmp.Or(p.file.Err(), firstNumbers)
		}
		content := textfile.Content(line)
		if len(content) == 0 {
			continue
		}
		if h := parseHeader(content); h != nil {
			p.header, p.unit, firstNumbers = h, h.unit, nil
			continue
		}
		_, single := parseNumber(textfile.Trim(content))
		switch {
		case p.header != nil && p.header.columns > 1 && p.fitsHeader(line):
			return line, nil
		case single && firstNumbers == nil:
			return line, p.startList(title)
		case looksLikeData(content) && firstNumbers == nil:
			// Only a header further down can make this a title after all.
			firstNumbers = p.notData(content)
		}
		title = string(content)
	}
	return nil, cmp.Or(firstNumbers, p.file.FileErrorf("no frame times in the first %d lines", maxPreamble))
}

// fitsHeader reports whether a line is a row of the table, be it a bad one.
func (p *parser) fitsHeader(line []byte) bool {
	p.fields = textfile.Split(p.fields[:0], line, p.header.separator)
	if p.header.separator == ' ' && len(p.fields) < p.header.columns || len(p.fields) == 1 && p.header.time > 0 {
		return false // the header was a title that mentions frame times
	}
	return slices.ContainsFunc(p.fields, func(field []byte) bool {
		_, ok := parseNumber(field)
		return ok
	})
}

// startList settles what a single column of numbers holds, from the line above.
func (p *parser) startList(title string) error {
	p.header = nil
	parts := words(title)
	name, unit := columnName(title)
	counter := unit == 0 && slices.Contains([]string{"frame", "framenumber", "index"}, name)
	if counter || len(parts) <= 2 && slices.Contains(parts, "fps") || slices.Contains([]string{"framerate", "timestamp", "elapsed"}, name) {
		return p.file.Errorf("the column is headed %s; want frame times", textfile.Quote(title))
	}
	p.unit = cmp.Or(unit, p.unit)
	return nil
}

// looksLikeData tells a damaged or unlabelled row from a title such as
// "2026-03-01 boss fight", so that no data is skipped in silence.
func looksLikeData(line []byte) bool {
	text := strings.TrimLeft(string(line), "\"+-.,; \t")
	if text == "" || text[0] < '0' || text[0] > '9' {
		return textfile.IsErrorCell([]byte(text))
	}
	if strings.Count(text, "-") >= 2 || strings.Count(text, "/") >= 2 { // a date
		return false
	}
	return !slices.ContainsFunc(words(text), func(word string) bool {
		return len(word) > 3 && !strings.ContainsAny(word, "0123456789")
	})
}

func (p *parser) notData(line []byte) error {
	if bytes.ContainsAny(bytes.TrimSpace(line), textfile.Separators) {
		return p.file.Errorf("no frame-time column: want one time a line, or a header that names frametime or MsBetweenPresents")
	}
	return p.notATime(line)
}

func (p *parser) notATime(text []byte) error {
	return p.file.Errorf("%s is not a frame time; want a number such as 16.7 or 16.7ms", textfile.Quote(string(text)))
}

// cell returns a field of the current row, or nil if the row lacks it.
func (p *parser) cell(column int) []byte {
	if column < 0 || column >= len(p.fields) {
		return nil
	}
	return p.fields[column]
}

func (p *parser) row(line []byte) error {
	if line = textfile.Content(line); len(line) == 0 {
		return nil
	}
	h := p.header
	if h == nil {
		return p.frame(textfile.Trim(line), &noColumns)
	}
	p.fields = textfile.Split(p.fields[:0], line, h.separator)
	if h.separator == ' ' {
		p.fields = joinUnits(p.fields, h.time)
	}
	switch first := p.fields[0]; {
	case bytes.Equal(line, h.line): // logs joined end to end
		return nil
	case len(p.fields) > h.columns:
		return p.file.Errorf("%d fields under a header of %d; a decimal comma needs quotes, or semicolons between fields", len(p.fields), h.columns)
	case len(p.cell(h.time)) == 0:
		p.doubts.skip(p.file.Line())
		return nil
	case h.app != 0 && isSummary(first):
		return p.file.Errorf("%s is a summary row, not a frame; remove it", textfile.Quote(string(first)))
	}
	return p.frame(p.fields[h.time], h)
}

// joinUnits mends "16.4 ms" where spaces also separate the fields.
func joinUnits(fields [][]byte, column int) [][]byte {
	if column+1 >= len(fields) || unitOf(string(fields[column+1])) == 0 {
		return fields
	}
	fields[column] = slices.Concat(fields[column], fields[column+1])
	return slices.Delete(fields, column+1, column+2)
}

func isSummary(field []byte) bool {
	if len(field) == 0 || field[0] <= '9' {
		return false
	}
	return slices.ContainsFunc(words(string(field)), func(word string) bool {
		return slices.Contains([]string{"total", "totals", "sum", "mean", "average", "avg", "median", "min", "max"}, word)
	})
}

// frame checks and stores the frame time of the current row.
func (p *parser) frame(field []byte, h *header) error {
	n, ok := parseNumber(field)
	if !ok {
		if isMissing(field) {
			return nil
		}
		return p.notATime(field)
	}
	if n.unit == 0 && p.unit == 0 {
		p.guessUnit(n.value, p.cell(h.fps))
	}
	exact := math.Round(n.value * float64(cmp.Or(n.unit, p.unit, time.Millisecond)))
	if problem := outOfRange(exact); problem != "" {
		return p.file.Errorf("the frame time %s is %s", textfile.Quote(string(field)), problem)
	}
	dt := time.Duration(exact)

	s, err := p.streams.find(p.cell(h.app), p.cell(h.process), p.cell(h.swapChain))
	if err = cmp.Or(err, p.doubts.value(n, dt, p.file.Line())); err != nil {
		return p.file.Errorf("%v", err)
	}
	if h.elapsed >= 0 && h.fps >= 0 {
		if elapsed, ok := parseNumber(p.cell(h.elapsed)); ok {
			p.doubts.sample(elapsed.value, dt)
		}
	}
	if s.frames, s.total = s.frames+1, s.total+dt; s.frames > MaxFrames || s.total > MaxTotal {
		return p.file.Errorf("the log is over the limit of %d million frames or %.0f hours", MaxFrames/1_000_000, MaxTotal.Hours())
	}
	p.log.spool.withDisplay = h.displayChange >= 0 || h.displayedTime >= 0
	return p.log.spool.add(record{stream: s.number, time: dt, display: p.display(s, h)})
}

// display returns the time since the stream's last displayed frame.
func (p *parser) display(s *stream, h *header) time.Duration {
	column := h.displayChange
	if column < 0 {
		column = h.displayedTime
	}
	n, ok := parseNumber(p.cell(column))
	exact := math.Round(n.value * float64(time.Millisecond))
	if !ok || exact == 0 || outOfRange(exact) != "" {
		return notDisplayed
	}
	sinceLast := time.Duration(exact)
	if h.displayChange < 0 {
		sinceLast, s.stay = s.stay, sinceLast
	}
	if !s.displayed {
		s.displayed = true
		return 0
	}
	return sinceLast
}

func outOfRange(nanoseconds float64) string {
	switch {
	case math.IsNaN(nanoseconds):
		return "not a number"
	case nanoseconds < 0:
		return "negative"
	case math.IsInf(nanoseconds, 0):
		return "infinite"
	case nanoseconds > float64(MaxTotal):
		return fmt.Sprintf("over the limit of %.0f hours", MaxTotal.Hours())
	}
	return ""
}

// guessUnit uses a frame rate beside the time, as old MangoHud logs need. Until
// a row has both, times count as milliseconds.
func (p *parser) guessUnit(value float64, fpsField []byte) {
	p.doubts.guessedUnit = true
	if fpsField == nil {
		return
	}
	fps, _ := parseNumber(fpsField)
	for _, unit := range []time.Duration{time.Microsecond, time.Millisecond, time.Second} {
		if ratio := value * unit.Seconds() * fps.value; ratio > 0.05 && ratio < 20 {
			p.unit, p.doubts.guessedUnit = unit, false
		}
	}
}

func (p *parser) finish() error {
	s, err := p.streams.choose()
	if err != nil {
		return p.file.FileErrorf("%v", err)
	}
	if p.doubts.ambiguous() {
		return p.file.ErrorAt(p.doubts.groupLine, "the comma could mark decimals or thousands; write 1.234 or 1234")
	}
	log := p.log
	log.stream, log.Frames, log.Total = s.number, s.frames, s.total
	log.Sampled = p.doubts.gaps*2 > p.doubts.intervals
	log.HasDisplayTimes = s.displayed
	if len(p.streams.all) > 1 {
		log.Notices = append(log.Notices, p.file.FileErrorf("using %s, one of %d streams; --app picks another", s.name, len(p.streams.all)).Error())
	}
	for _, warning := range p.doubts.warnings(log) {
		log.Notices = append(log.Notices, "warning: "+log.Name+": "+warning)
	}
	return nil
}
