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

// maxCues is a script's limit, less the cues that its ending may need.
const maxCues = script.MaxCues - 2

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
}

func (l *lines) comment(format string, args ...any) {
	l.text.WriteString("# " + textfile.Printable(fmt.Sprintf(format, args...)) + "\n")
}

func (l *lines) blank() {
	l.text.WriteString("\n")
}

func (l *lines) command(line string) {
	l.cues++
	l.text.WriteString(strings.TrimSpace(line) + "\n")
}

// waitUntil rounds down to a millisecond, so that a command is due by the tick that it belongs
// to. Each wait is the difference of two rounded times, and so the rounding never adds up.
func (l *lines) waitUntil(at time.Duration) {
	wait := min(at.Truncate(time.Millisecond), script.MaxLength) - l.length
	if wait > 0 {
		l.length += wait
		fmt.Fprintf(&l.text, "wait %gs\n", float64(wait.Milliseconds())/1000)
	}
}
