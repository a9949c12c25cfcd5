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
	movesSpan   = 500 * time.Millisecond
	movesInLine = 12
)

// The errors of a run that has outgrown the format.
var (
	ErrTooLong = errors.New("a script lasts at most 30 minutes")
	ErrTooMany = errors.New("a script holds at most 20,000 commands")
)

// lines lays a script's text out.
type lines struct {
	text    bytes.Buffer  // not yet handed on
	length  time.Duration // the sum of the waits
	cues    int
	moves   []string // moves whose line may yet grow
	movesAt time.Duration
}

func (l *lines) comment(format string, args ...any) {
	l.endMoves()
	l.text.WriteString("# " + textfile.Printable(fmt.Sprintf(format, args...)) + "\n")
}

func (l *lines) blank() {
	l.endMoves()
	l.text.WriteString("\n")
}

func (l *lines) command(line string) {
	l.endMoves()
	l.cues++
	l.text.WriteString(strings.TrimSpace(line) + "\n")
}

func (l *lines) move(at time.Duration, direction string) {
	l.endMovesBy(at)
	if len(l.moves) == 0 {
		l.waitUntil(at)
		l.movesAt = at
	}
	l.cues++
	l.moves = append(l.moves, direction)
	if len(l.moves) == movesInLine {
		l.endMoves()
	}
}

// endMovesBy ends a line of moves that is too old to take one made at the given time.
func (l *lines) endMovesBy(at time.Duration) {
	if at-l.movesAt > movesSpan {
		l.endMoves()
	}
}

func (l *lines) endMoves() {
	if len(l.moves) > 0 {
		l.text.WriteString("key " + strings.Join(l.moves, " ") + "\n")
		l.moves = l.moves[:0]
	}
}

func (l *lines) waitUntil(at time.Duration) {
	wait := min(at.Round(grain), script.MaxLength) - l.length
	if wait <= 0 {
		return
	}
	l.endMoves()
	l.length += wait
	seconds := float64(wait.Milliseconds()) / 1000
	fmt.Fprintf(&l.text, "wait %gs\n", seconds)
}
