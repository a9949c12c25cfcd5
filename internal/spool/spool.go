// Package spool writes lines from a goroutine of its own, so that a slow disk or
// a full pipe never holds up the program that makes them.
package spool

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/isotick/isotick/internal/words"
)

// AtomicWrite is the most that a pipe takes whole or not at all, on Linux. A line
// no longer than this is never left cut in two.
const AtomicWrite = 4096

const (
	maxQueued = 8 << 20
	// maxStall is how long one write may take.
	maxStall = 5 * time.Second
	// closeTimeout is how long Close waits for what is queued.
	closeTimeout = time.Second

	maxLossyQueued = 128 << 10
	// flushWait is how long Flush gives a reader to catch up.
	flushWait = 500 * time.Millisecond
)

// The errors of an output that is too slow.
var (
	ErrBehind  = errors.New("the file cannot keep up")
	ErrStalled = errors.New("the file is not taking data")
)

// Writer queues whole lines for an output.
type Writer struct {
	out   io.Writer
	lossy bool

	mu      sync.Mutex
	queue   bytes.Buffer
	written int64
	dropped int
	err     error // the first
	held    bool
	idle    chan struct{} // nil unless a goroutine is writing, which closes it when done
	gaveUp  bool          // a Flush has already given up on that goroutine
	stalled time.Duration // how long the write in progress has been seen to take
	checked time.Time
}

// New returns a Writer for a recording, which must be closed. After an error it
// takes no more, so the output always holds the start of what was written.
func New(out io.Writer) *Writer { return &Writer{out: out} }

// NewLossy returns a Writer for messages, which never fails. If they pile up, the
// oldest go, since the last is the one that says how it ended.
func NewLossy(out io.Writer) *Writer { return &Writer{out: out, lossy: true} }

// Write queues one or more whole lines. It never waits for the output.
func (w *Writer) Write(lines []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for w.lossy && w.queue.Len() > maxLossyQueued {
		_, _ = w.queue.ReadBytes('\n')
		w.dropped++
	}
	if w.queue.Len()+len(lines) > maxQueued {
		w.err = cmp.Or(w.err, ErrBehind)
	}
	if w.err != nil {
		return 0, w.err
	}
	w.queue.Write(lines)
	w.start()
	return len(lines), nil
}

// Hold keeps lines back, as while the demo has the screen, or lets them go again.
func (w *Writer) Hold(held bool) {
	w.Flush()
	w.mu.Lock()
	defer w.mu.Unlock()
	w.held = held
	w.start()
}

// Err returns what stopped the Writer, or nil. Call it at least once a second,
// since that is how a stalled output is noticed.
func (w *Writer) Err() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.idle != nil {
		// A longer gap means that the process was stopped, which is no stall.
		w.stalled += min(time.Since(w.checked), time.Second)
		w.checked = time.Now()
		if w.stalled > maxStall {
			w.err = cmp.Or(w.err, ErrStalled)
		}
	}
	return w.err
}

// Flush waits for what is queued, so that it keeps its order with other output. It
// waits only once for a reader that has stalled.
func (w *Writer) Flush() { w.drain(flushWait) }

// Close gives the output a moment to take what is queued. A write that is still
// blocked after that is the last.
func (w *Writer) Close() error {
	drained := w.drain(closeTimeout)
	if !drained {
		w.abandon(ErrBehind)
	}
	return w.Err()
}

func (w *Writer) drain(limit time.Duration) bool {
	w.mu.Lock()
	idle, gaveUp := w.idle, w.gaveUp
	w.mu.Unlock()
	if idle == nil || gaveUp {
		return !gaveUp
	}
	select {
	case <-idle:
		return true
	case <-time.After(limit):
		w.mu.Lock()
		defer w.mu.Unlock()
		w.gaveUp = w.idle == idle
		return !w.gaveUp
	}
}

// start is called with the lock held.
func (w *Writer) start() {
	if w.idle == nil && !w.held {
		w.idle = make(chan struct{})
		go w.run(w.take())
	}
}

func (w *Writer) abandon(err error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.err = cmp.Or(w.err, err)
	w.queue = bytes.Buffer{}
}

func (w *Writer) run(lines []byte) {
	for len(lines) > 0 {
		n, err := w.out.Write(lines)
		if err != nil && !w.lossy {
			w.abandon(err)
			wholeLines := bytes.LastIndexByte(lines[:n], '\n') + 1
			w.truncate(w.written + int64(wholeLines))
		}
		w.mu.Lock()
		w.written += int64(n)
		lines = w.take()
		w.mu.Unlock()
	}
}

// take returns as many lines as fit in one atomic write, and at least one. With none
// left it marks the Writer idle. The caller holds the lock.
func (w *Writer) take() []byte {
	w.stalled = 0
	w.checked = time.Now()
	if w.dropped > 0 {
		notice := fmt.Appendf(nil, "isotick: %s %s dropped while nothing read them\n", words.Count(w.dropped, "message"), words.Were(w.dropped))
		w.dropped = 0
		return notice
	}
	size := 0
	for line := range bytes.Lines(w.queue.Bytes()) {
		if size > 0 && size+len(line) > AtomicWrite {
			break
		}
		size += len(line)
	}
	if size == 0 {
		close(w.idle)
		w.idle = nil
		w.gaveUp = false
	}
	return bytes.Clone(w.queue.Next(size))
}

// truncate removes the half line that a full disk can take, which would make the
// whole file unreadable.
func (w *Writer) truncate(size int64) {
	file, ok := w.out.(interface{ Truncate(int64) error })
	if ok {
		_ = file.Truncate(size) // a pipe cannot
	}
}
