package framelog

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/isotick/isotick/internal/textfile"
)

// Options settle what a log leaves open. The zero value leaves it all to the log.
type Options struct {
	// App names the program to take from a log that mixes several. Without it,
	// the longest stream that is not the compositor's is taken.
	App string
	// Column names the column of frame times, in any case and spacing.
	Column string
	// Unit is that of every value that is not written with its own: s, ms, us or ns.
	Unit time.Duration
}

// Read reads a whole log. An error is one line that gives name, the line
// number and the cause.
func Read(name string, r io.Reader, options Options) (*Log, error) {
	if options.Unit < 0 {
		return nil, fmt.Errorf("%s: the unit %v is negative", textfile.Printable(name), options.Unit)
	}
	text := bufio.NewReader(textfile.Decode(r))
	b := &builder{
		options: options,
		file:    textfile.NewReader(name, text),
		streams: streams{bySource: map[source]*stream{}},
		log:     &Log{Name: textfile.Printable(name)},
	}
	err := readFrames(b, text)
	if err == nil {
		err = b.finish()
	}
	if err != nil {
		_ = b.log.Close() // the error in hand says more
		return nil, err
	}
	return b.log, nil
}

// readFrames hands the file to the reader of its format.
func readFrames(b *builder, text *bufio.Reader) error {
	start, err := text.Peek(text.Size())
	if err != nil && !errors.Is(err, io.EOF) {
		return textfile.PathError(b.log.Name, err)
	}
	if isJSON(start) {
		return readCapFrameX(b, text)
	}

	rows, err := newRows(b.file)
	switch {
	case err != nil:
		return err
	case isGfxinfo(rows.head):
		return b.file.FileErrorf(gfxinfoRefusal)
	case isAfterburner(rows.head):
		return readAfterburner(b, rows)
	}

	t, err := findTable(b, rows)
	switch {
	case err != nil:
		return err
	case t.timeColumn().holdsRates():
		return b.file.FileErrorf("%s holds frame rates, and those are not frame times; log the time of each frame", textfile.Quote(t.timeColumn().text))
	case isPresentMon(t):
		return readPresentMon(t)
	case isUnreal(t):
		return readUnreal(t)
	case isMangoHud(t):
		return readMangoHud(t)
	case isRunningTotal(t):
		return readRunningTotal(t)
	}
	return readPlain(t)
}
