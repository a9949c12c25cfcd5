package transcript

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/isotick/isotick/internal/textfile"
	"github.com/isotick/isotick/tui/internal/script"
)

const (
	// grain is what times are rounded to. Each wait is the difference of two
	// rounded times, so the rounding never adds up.
	grain = 100 * time.Millisecond

	// maxCues is a script's limit, less the cues that its ending may need.
	maxCues = script.MaxCues - 2

	// Moves share a line if they come this soon after its first.
	runSpan     = 500 * time.Millisecond
	movesInLine = 12
)

// The errors of a run that has outgrown the format.
var (
	ErrTooLong = errors.New("a script lasts at most 30 minutes")
	ErrTooMany = errors.New("a script holds at most 20,000 commands")
)

// lines lays a script's text out.
type lines struct {
	text   bytes.Buffer  // not yet handed on
	length time.Duration // the sum of the waits
	cues   int
	run    []string // moves whose line may yet grow
	runAt  time.Duration
}

func (l *lines) comment(format string, args ...any) {
	l.endRun()
	l.text.WriteString("# " + textfile.Printable(fmt.Sprintf(format, args...)) + "\n")
}

func (l *lines) blank() {
	l.endRun()
	l.text.WriteString("\n")
}

func (l *lines) command(line string) {
	l.endRun()
	l.cues++
	l.text.WriteString(strings.TrimSpace(line) + "\n")
}

func (l *lines) move(at time.Duration, direction string) {
	l.endRunBy(at)
	if len(l.run) == 0 {
		l.waitUntil(at)
		l.runAt = at
	}
	l.cues++
	l.run = append(l.run, direction)
	if len(l.run) == movesInLine {
		l.endRun()
	}
}

// endRunBy ends a run of moves that is too old to take one made at the given time.
func (l *lines) endRunBy(at time.Duration) {
	if at-l.runAt > runSpan {
		l.endRun()
	}
}

func (l *lines) endRun() {
	if len(l.run) > 0 {
		l.text.WriteString("key " + strings.Join(l.run, " ") + "\n")
		l.run = l.run[:0]
	}
}

func (l *lines) waitUntil(at time.Duration) {
	wait := min(at.Round(grain), script.MaxLength) - l.length
	if wait <= 0 {
		return
	}
	l.endRun()
	l.length += wait
	seconds := float64(wait.Milliseconds()) / 1000
	fmt.Fprintf(&l.text, "wait %gs\n", seconds)
}
