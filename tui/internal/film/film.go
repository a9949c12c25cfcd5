// Package film writes pictures as an animated GIF.
package film

import (
	"image"
	"io"
	"slices"
	"time"

	"github.com/isotick/isotick/tui/internal/canvas"
)

// beat is the shortest delay that browsers honour. Pictures are sampled on it,
// so rounding never adds up.
const beat = 20 * time.Millisecond

// Writer turns timed pictures of one size into a GIF. It holds one picture at a
// time, however long the film is.
type Writer struct {
	gif   encoder
	font  *typeface
	shown canvas.Canvas // what the frames so far add up to

	// A picture waits in next until its beat is over. A frame then waits in
	// patch until the one after it tells how long it lasts.
	next    canvas.Canvas
	nextAt  time.Duration
	patch   patch
	patchAt time.Duration
}

// NewWriter returns a Writer whose first picture sets the film's size.
func NewWriter(out io.Writer) (*Writer, error) {
	font, err := newTypeface()
	return &Writer{gif: encoder{out: out}, font: font}, err
}

// Frame records the picture shown from the given time on.
func (w *Writer) Frame(at time.Duration, picture *canvas.Canvas) error {
	if at = at.Round(beat); at > w.nextAt {
		w.cut()
	}
	w.next.Copy(picture)
	w.nextAt = at
	return w.gif.err
}

// Mark does nothing: a GIF has no markers.
func (*Writer) Mark(time.Duration, string) {}

// End holds the last picture until the given time, and finishes the file.
func (w *Writer) End(at time.Duration) error {
	if at = max(at.Round(beat/2), beat); at-w.nextAt >= beat || w.patch.area.Empty() {
		w.cut()
	}
	w.gif.frame(&w.patch, max(at-w.patchAt, beat))
	return w.gif.end()
}

// Missing returns the characters that the font has no glyph for.
func (w *Writer) Missing() []string { return w.font.missing }

// cut makes a frame of what next changes, and writes the frame before it.
func (w *Writer) cut() {
	changed := w.changedCells()
	if changed.Empty() {
		return
	}
	if w.patch.area.Empty() {
		w.gif.start(changed.Dx()*cellWidth+2*margin, changed.Dy()*cellHeight+2*margin)
	} else {
		w.gif.frame(&w.patch, w.nextAt-w.patchAt)
	}
	w.patch.draw(w.font, &w.shown, &w.next, changed)
	w.patchAt = w.nextAt
	w.shown.Copy(&w.next)
}

func (w *Writer) changedCells() (box image.Rectangle) {
	width, height := w.next.Size()
	if w.patch.area.Empty() {
		return image.Rect(0, 0, width, height)
	}
	for y := range height {
		before, after := w.shown.Row(y), w.next.Row(y)
		if slices.Equal(before, after) {
			continue
		}
		for x := range after {
			if before[x] != after[x] {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}
