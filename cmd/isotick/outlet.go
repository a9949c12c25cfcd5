package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"golang.org/x/term"
)

const (
	// outletLimit is how many writes can wait for a reader.
	outletLimit = 1024
	// flushWait is how long a reader gets to catch up.
	flushWait = 500 * time.Millisecond
)

// outlet carries messages that must never hold up or end the program: progress,
// notices and the server's log. If they cannot be written, they are dropped.
type outlet struct {
	to       io.Writer
	terminal bool

	mu      sync.Mutex
	queue   [][]byte
	dropped int
	held    bool          // messages wait, because the demo has the screen
	idle    chan struct{} // nil unless a goroutine is writing, which closes it when done
	stalled bool          // a flush has already given up on that goroutine
}

// newOutlet returns an outlet to w, which outlives a pipe's reader.
func newOutlet(w io.Writer) *outlet {
	o := &outlet{to: w, terminal: isTerminal(w)}
	file, ok := w.(*os.File)
	if ok {
		o.to = withoutSIGPIPE(file)
	}
	return o
}

// Write never blocks and never fails.
func (o *outlet) Write(message []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if len(o.queue) == outletLimit {
		// The oldest goes, since the last message is the one that says how it ended.
		o.queue = o.queue[1:]
		o.dropped++
	}
	o.queue = append(o.queue, bytes.Clone(message))
	o.startWriting()
	return len(message), nil
}

// startWriting is called with o.mu held.
func (o *outlet) startWriting() {
	if o.idle == nil && !o.held {
		o.idle = make(chan struct{})
		go o.writeQueue()
	}
}

// hold keeps an outlet's messages back until release is called.
func hold(w io.Writer) (release func()) {
	o, ok := w.(*outlet)
	if !ok {
		return func() {}
	}
	flush(o)
	o.setHeld(true)
	return func() { o.setHeld(false) }
}

func (o *outlet) setHeld(held bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.held = held
	o.startWriting()
}

func (o *outlet) writeQueue() {
	for {
		message, ok := o.next()
		if !ok {
			return
		}
		_, _ = o.to.Write(message) // there is nowhere left to report an error
	}
}

// next returns the next thing to write, or else marks the outlet idle.
func (o *outlet) next() ([]byte, bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.dropped > 0 {
		notice := fmt.Appendf(nil, "isotick: %d messages were dropped while nothing read them\n", o.dropped)
		o.dropped = 0
		return notice, true
	}
	if len(o.queue) == 0 {
		close(o.idle)
		o.idle = nil
		o.stalled = false
		return nil, false
	}
	message := o.queue[0]
	o.queue = o.queue[1:]
	return message, true
}

// flush waits for an outlet's messages to be written, so that they keep their
// order with other output. It waits only once for a reader that has stalled.
func flush(w io.Writer) {
	o, ok := w.(*outlet)
	if !ok {
		return
	}
	o.mu.Lock()
	idle := o.idle
	stalled := o.stalled
	o.mu.Unlock()
	if idle == nil || stalled {
		return
	}
	select {
	case <-idle:
	case <-time.After(flushWait):
		o.mu.Lock()
		o.stalled = o.idle == idle
		o.mu.Unlock()
	}
}

func isTerminal(w io.Writer) bool {
	switch w := w.(type) {
	case *outlet:
		return w.terminal
	case *os.File:
		return term.IsTerminal(int(w.Fd()))
	}
	return false
}
