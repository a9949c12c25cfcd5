// Package cast writes pictures as an asciicast, version 2: the one that every
// player reads.
package cast

import (
	"encoding/json"
	"fmt"
	"io"
	"time"

	"github.com/isotick/isotick/tui/internal/canvas"
)

// Writer writes each event as it comes, in one piece, so that a file cut off at
// any moment still plays. After an error it writes nothing more.
type Writer struct {
	out           io.Writer
	written       int64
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
	width, height = max(width, 1), max(height, 1)

	w.changes = w.changes[:0]
	if w.width == 0 {
		w.write(fmt.Appendf(nil, `{"version": 2, "width": %d, "height": %d, "title": "isotick", "env": {"TERM": "xterm-256color"}}`+"\n", width, height))
		for _, label := range w.early {
			w.event(at, "m", label)
		}
		w.changes = append(w.changes, "\x1b[?25l"...)
	} else if width != w.width || height != w.height {
		w.event(at, "r", fmt.Sprintf("%dx%d", width, height))
	}
	w.width, w.height = width, height
	if w.changes, _ = w.painter.Paint(w.changes, picture, canvas.Unlimited); len(w.changes) > 0 {
		w.event(at, "o", string(w.changes))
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

func (w *Writer) event(at time.Duration, code, data string) {
	quoted, _ := json.Marshal(data) // a string cannot fail
	w.write(fmt.Appendf(nil, "[%.6f, %q, %s]\n", at.Seconds(), code, quoted))
}

func (w *Writer) write(line []byte) {
	if w.err != nil {
		return
	}
	if _, w.err = w.out.Write(line); w.err == nil {
		w.written += int64(len(line))
	} else if file, ok := w.out.(interface{ Truncate(int64) error }); ok {
		// A full disk can take half a line, which would make the file unplayable.
		_ = file.Truncate(w.written)
	}
}
