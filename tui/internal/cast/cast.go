// Package cast writes pictures as an asciicast, version 2: the one that every
// player reads.
package cast

import (
	"encoding/json"
	"fmt"
	"io"
	"time"
	"unicode/utf8"

	"github.com/isotick/isotick/tui/internal/canvas"
)

const header = `{"version": 2, "width": %d, "height": %d, "title": "isotick", "env": {"TERM": "xterm-256color"}}` + "\n"

// Writer writes each event as it comes, in one piece, so that a file cut off at
// any moment still plays. After an error it writes nothing more.
type Writer struct {
	// MaxLine, if set, spreads a large picture over events of at most this many
	// bytes each.
	MaxLine int

	out           io.Writer
	err           error
	width, height int
	painter       canvas.Painter
	changes       []byte
	early         []string // markers from before the header
}

// NewWriter returns a Writer whose first picture sets the cast's size.
func NewWriter(out io.Writer) *Writer { return &Writer{out: out} }

// Frame records the picture shown from the given time on.
func (w *Writer) Frame(at time.Duration, picture *canvas.Canvas) error {
	// Players refuse a size of zero, which a real window can have.
	width, height := picture.Size()
	width = max(width, 1)
	height = max(height, 1)

	w.changes = w.changes[:0]
	if w.width == 0 {
		w.write(fmt.Appendf(nil, header, width, height))
		for _, label := range w.early {
			w.event(at, "m", label)
		}
		w.changes = append(w.changes, "\x1b[?25l"...)
	} else if width != w.width || height != w.height {
		w.event(at, "r", fmt.Sprintf("%dx%d", width, height))
	}
	w.width = width
	w.height = height

	w.changes, _ = w.painter.Paint(w.changes, picture, canvas.Unlimited)
	for rest := w.changes; len(rest) > 0; {
		size := w.fit(rest)
		w.event(at, "o", string(rest[:size]))
		rest = rest[size:]
	}
	return w.err
}

// Mark records a marker that players can jump to.
func (w *Writer) Mark(at time.Duration, label string) {
	if w.width == 0 {
		w.early = append(w.early, label)
		return
	}
	w.event(at, "m", label)
}

// End holds the last picture until the given time. It leaves that picture up,
// and gives the player's terminal its cursor back.
func (w *Writer) End(at time.Duration) error {
	if w.width > 0 {
		w.event(at, "o", fmt.Sprintf("\x1b[m\x1b[%d;%dH\x1b[?25h", w.height, w.width))
	}
	return w.err
}

// fit returns how much of data goes in the next event.
func (w *Writer) fit(data []byte) int {
	// JSON spells a byte in at most six, and the rest of an event is short.
	size := (w.MaxLine - 64) / len(`\u001b`)
	if w.MaxLine == 0 || len(data) <= size {
		return len(data)
	}
	for !utf8.RuneStart(data[size]) {
		size--
	}
	return size
}

func (w *Writer) event(at time.Duration, code, data string) {
	quoted, _ := json.Marshal(data) // a string cannot fail
	w.write(fmt.Appendf(nil, "[%.6f, %q, %s]\n", at.Seconds(), code, quoted))
}

func (w *Writer) write(line []byte) {
	if w.err == nil {
		_, w.err = w.out.Write(line)
	}
}
