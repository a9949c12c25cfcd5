package screen

import (
	"bytes"
	"io"
	"time"
)

const (
	// A lone Esc is the key once nothing has followed it for escWait. While a
	// reply is due it may be that reply's first byte, and gets sequenceWait.
	escWait = 50 * time.Millisecond
	// An unfinished sequence is dropped after sequenceWait, unless a reply is due.
	sequenceWait = time.Second
)

// readInput feeds tcell until the tty is drained. It goes on after tcell has
// stopped, to collect the last replies.
func (s *session) readInput() error {
	feed := &feeder{
		to:           s.proxy.input,
		expectsReply: s.expectsReply,
		turn:         make(chan struct{}, 1),
		filter:       filter{onReply: s.noteReply, admit: s.events.Admit},
	}
	feed.timer = time.AfterFunc(escWait, feed.expire)
	defer feed.timer.Stop()
	buffer := make([]byte, 1024)
	for !isClosed(s.draining) {
		n, err := s.tty.Read(buffer)
		feed.write(buffer[:n])
		if err != nil {
			return err
		}
	}
	return nil
}

// feeder sends filtered input to tcell, and decides when an unfinished sequence
// has waited long enough.
type feeder struct {
	to           io.Writer
	expectsReply func() bool

	// turn shares the rest with the timer's goroutine. It is held while send waits,
	// and a wait for a mutex would stop a test's fake clock.
	turn   chan struct{}
	filter filter
	heldAt time.Time
	timer  *time.Timer
}

func (f *feeder) lock()   { f.turn <- struct{}{} }
func (f *feeder) unlock() { <-f.turn }

func (f *feeder) write(input []byte) {
	f.lock()
	defer f.unlock()
	f.send(f.filter.pass(input))
	if len(f.filter.held) > 0 && bytes.IndexByte(input, esc) >= 0 {
		f.heldAt = time.Now()
		f.timer.Reset(escWait)
	}
}

func (f *feeder) expire() {
	f.lock()
	defer f.unlock()
	if len(f.filter.held) == 0 {
		return
	}
	if f.mayContinue() {
		f.timer.Reset(escWait)
		return
	}
	f.send(f.filter.flush(nil))
}

// mayContinue reports whether the rest of the held sequence may still come.
func (f *feeder) mayContinue() bool {
	age := time.Since(f.heldAt)
	if f.filter.holdsOnlyEsc() {
		return age < escWait || age < sequenceWait && f.expectsReply()
	}
	return age < sequenceWait || f.expectsReply()
}

// send waits while tcell's queues are full. Once tcell has stopped, keys are dropped.
func (f *feeder) send(keys []byte) {
	if len(keys) > 0 {
		_, _ = f.to.Write(keys)
	}
}
