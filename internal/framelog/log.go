// Package framelog reads logs of frame times: plain lists, spreadsheets, and
// captures from PresentMon and its relatives, CapFrameX, MangoHud, Unreal, FRAPS
// and Afterburner. docs/files.md describes the formats.
//
// A file's format, separator, column and unit are decided once, from its header
// and first rows. Every row is then read by that decision.
package framelog

import "time"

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
	// Format says what the file was taken for, with the column and the unit.
	Format string
	// Columns lists those of a table, for a message.
	Columns string
	// Doubt, if set, says why nothing can be judged by these frames.
	Doubt string
	// Notices are lines for the user: which stream was taken, and warnings.
	Notices []string
	// Sampled is set if the log holds samples, not every frame, so that stalls
	// may be missing and Total is less than the time it covers.
	Sampled bool
	// HasDisplayTimes is set if the log says when its frames reached the
	// screen. See [Cursor.Display].
	HasDisplayTimes bool
	// Game says what the log has of the game's own loop. See [Cursor.Game].
	Game GameColumns

	store  store
	stream int
}

// Close releases the log's temporary file, if it has one.
func (l *Log) Close() error { return l.store.close() }

// Cursor returns a reader of the frame times, from the first. Any number of
// cursors can be in use at once.
func (l *Log) Cursor() *Cursor { return &Cursor{log: l} }

// Cursor reads a Log's frame times in order.
type Cursor struct {
	log     *Log
	records reader
}

// Next returns the next frame time, or false at the end or on an error.
func (c *Cursor) Next() (time.Duration, bool) {
	for c.records.next(&c.log.store) {
		if c.records.frame.stream == c.log.stream {
			return c.records.frame.time, true
		}
	}
	return 0, false
}

// Display tells of the frame that Next last returned: whether it was ever
// displayed and, if so, how long after the previous frame that was. That time
// is zero if it is unknown: for the first frame displayed, and throughout a log
// without display times, whose frames all count as displayed.
//
// Generated frames do not count. The time runs from one of the game's own
// frames to the next, across any that were shown between them.
func (c *Cursor) Display() (sinceLast time.Duration, displayed bool) {
	if c.log.HasDisplayTimes && c.records.frame.display == notDisplayed {
		return 0, false
	}
	return max(c.records.frame.display, 0), true
}

// Game tells what the game's own loop did in the frame that Next last returned. Only
// the figures that the Log's Game names mean anything.
func (c *Cursor) Game() GameFrame { return c.records.frame.game }

// Err returns what stopped Next, or nil at the end of the log.
func (c *Cursor) Err() error { return c.records.err }
