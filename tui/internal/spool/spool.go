// Package spool writes lines from a goroutine of its own, so that a slow disk or
// a full pipe never holds up the loop that makes them.
package spool

import (
	"bytes"
	"errors"
	"io"
	"sync"
	"time"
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
)

// The errors of an output that is too slow.
var (
	ErrBehind  = errors.New("the file cannot keep up")
	ErrStalled = errors.New("the file is not taking data")
)

// Writer queues whole lines for an output. After an error it takes no more, so
// the output always holds the start of what was written, with no gap.
type Writer struct {
	out  io.Writer
	wake chan struct{}
	done chan struct{}

	mu      sync.Mutex
	queue   bytes.Buffer
	err     error
	closed  bool
	writing bool
	stalled time.Duration // how long the write in progress has been seen to take
	checked time.Time
}

// New returns a Writer, which must be closed.
func New(out io.Writer) *Writer {
	w := &Writer{out: out, wake: make(chan struct{}, 1), done: make(chan struct{})}
	go w.run()
	return w
}

// Write queues one or more whole lines. It never waits for the output.
func (w *Writer) Write(lines []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.queue.Len()+len(lines) > maxQueued {
		w.fail(ErrBehind)
	}
	if w.err != nil {
		return 0, w.err
	}
	w.queue.Write(lines)
	w.wakeUp()
	return len(lines), nil
}

// Err returns what stopped the Writer, or nil. Call it at least once a second,
// since that is how a stalled output is noticed.
func (w *Writer) Err() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.writing {
		// A longer gap means that the process was stopped, which is no stall.
		w.stalled += min(time.Since(w.checked), time.Second)
		w.checked = time.Now()
		if w.stalled > maxStall {
			w.fail(ErrStalled)
		}
	}
	return w.err
}

// Close gives the output a moment to take what is queued. A write that is still
// blocked after that is the last.
func (w *Writer) Close() error {
	w.mu.Lock()
	w.closed = true
	w.mu.Unlock()
	w.wakeUp()

	select {
	case <-w.done:
	case <-time.After(closeTimeout):
		w.abandon(ErrBehind)
	}
	return w.Err()
}

func (w *Writer) wakeUp() {
	select {
	case w.wake <- struct{}{}:
	default:
	}
}

// fail keeps the first error. The caller holds the lock.
func (w *Writer) fail(err error) {
	if w.err == nil {
		w.err = err
	}
}

func (w *Writer) abandon(err error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.fail(err)
	w.queue = bytes.Buffer{}
}

func (w *Writer) run() {
	defer close(w.done)
	var written int64
	for {
		lines, closed := w.take()
		if len(lines) == 0 {
			if closed {
				return
			}
			<-w.wake
			continue
		}
		n, err := w.out.Write(lines)
		if err != nil {
			w.abandon(err)
			wholeLines := bytes.LastIndexByte(lines[:n], '\n') + 1
			w.truncate(written + int64(wholeLines))
			return
		}
		written += int64(n)
	}
}

// take returns as many lines as fit in one atomic write, and at least one.
func (w *Writer) take() (lines []byte, closed bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	size := 0
	for line := range bytes.Lines(w.queue.Bytes()) {
		if size > 0 && size+len(line) > AtomicWrite {
			break
		}
		size += len(line)
	}
	w.writing = size > 0
	w.stalled = 0
	w.checked = time.Now()
	return bytes.Clone(w.queue.Next(size)), w.closed
}

// truncate removes the half line that a full disk can take, which would make the
// whole file unreadable.
func (w *Writer) truncate(size int64) {
	file, ok := w.out.(interface{ Truncate(int64) error })
	if ok {
		_ = file.Truncate(size) // a pipe cannot
	}
}
