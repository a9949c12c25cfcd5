// Package framelog reads logs of frame times: plain lists, spreadsheets, and
// captures from PresentMon and MangoHud. docs/files.md describes the formats.
package framelog

import (
	"io"
	"time"

	"github.com/isotick/isotick/internal/textfile"
)

// The most that one log may hold.
const (
	MaxFrames = 10_000_000
	MaxTotal  = 100 * time.Hour
)

// Log is a checked series of frame times. A long one lives in a temporary file,
// so memory does not grow with it.
type Log struct {
	// Name is the name given to Read, safe to print.
	Name   string
	Frames int
	Total  time.Duration
	// Notices are lines for the user: which stream was taken, and warnings.
	Notices []string

	spool  spool
	stream int
}

// Read reads a whole log. If the file mixes programs, app names the one to take;
// if app is empty, Read takes the longest stream that is not the compositor's.
// An error is one line that gives name, the line number and the cause.
func Read(name string, r io.Reader, app string) (*Log, error) {
	log := &Log{Name: textfile.Printable(name)}
	p := parser{file: textfile.NewReader(name, r), log: log, streams: streams{app: app}}
	if err := p.run(); err != nil {
		_ = log.Close() // the error in hand says more
		return nil, err
	}
	return log, nil
}

// Close releases the log's temporary file, if it has one.
func (l *Log) Close() error { return l.spool.close() }

// Cursor returns a reader of the frame times, from the first. Any number of
// cursors can be in use at once.
func (l *Log) Cursor() *Cursor { return &Cursor{log: l} }

// Cursor reads a Log's frame times in order.
type Cursor struct {
	log    *Log
	offset int64
	block  [blockSize]byte
	unread []byte
	err    error
}

// Next returns the next frame time, or false at the end or on an error.
func (c *Cursor) Next() (time.Duration, bool) {
	for {
		if len(c.unread) == 0 {
			if c.unread, c.err = c.log.spool.read(c.block[:], c.offset); len(c.unread) == 0 {
				return 0, false
			}
			c.offset += int64(len(c.unread))
		}
		stream, dt := decode(c.unread)
		if c.unread = c.unread[recordSize:]; stream == c.log.stream {
			return dt, true
		}
	}
}

// Err returns what stopped Next, or nil at the end of the log.
func (c *Cursor) Err() error { return c.err }
