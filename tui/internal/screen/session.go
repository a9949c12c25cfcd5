package screen

import (
	"fmt"
	"runtime/debug"
	"time"

	"github.com/gdamore/tcell/v2"
)

// drainWait is how long a tty's Drain gets to wake its Read.
const drainWait = 500 * time.Millisecond

// session is the time from one Start to its Stop.
type session struct {
	*Screen
	terminal tcell.Screen
	proxy    *proxyTty
	leave    chan []byte // what restores the modes, for the writer to send last

	// These are closed as the session ends, in this order.
	stopping   chan struct{}
	writerDone chan struct{}
	draining   chan struct{}
	readerDone chan struct{}
	released   chan struct{}
	keysDone   chan struct{}
}

func startSession(screen *Screen) (*session, error) {
	s := &session{
		Screen:     screen,
		leave:      make(chan []byte, 1),
		stopping:   make(chan struct{}),
		writerDone: make(chan struct{}),
		draining:   make(chan struct{}),
		readerDone: make(chan struct{}),
		released:   make(chan struct{}),
		keysDone:   make(chan struct{}),
	}
	s.proxy = newProxyTty(s.tty.Start)
	s.tty.NotifyResize(s.events.Resize)
	var err error
	s.terminal, err = openTcell(s.proxy)
	if err != nil {
		s.tty.NotifyResize(nil)
		return nil, err
	}

	// The query on this short write measures the bare round trip.
	s.mu.Lock()
	enter := s.withQuery(s.proxy.takeOutput())
	s.mu.Unlock()

	go func() {
		defer close(s.writerDone)
		s.guard(func() error { return s.writePictures(enter) })
		s.guard(s.writeLeave)
	}()
	go func() {
		defer close(s.readerDone)
		s.guard(s.readInput)
	}()
	go func() {
		defer close(s.keysDone)
		s.guard(s.forwardKeys)
		s.discardEvents()
	}()
	return s, nil
}

// guard runs one goroutine's work, and reports a panic or a lost terminal.
func (s *session) guard(work func() error) {
	defer func() {
		cause := recover()
		if cause != nil {
			s.events.Failed(fmt.Errorf("panic: %v\n%s", cause, debug.Stack()))
		}
	}()
	err := work()
	if err != nil && !isClosed(s.stopping) {
		s.events.Lost()
	}
}

// end stops tcell in the one order that cannot hang on its full queues. Its
// reader must finish while its decoder still runs, and its decoder while events
// are still taken. Fini alone would stop all three at once.
func (s *session) end(replyWait time.Duration) {
	close(s.stopping)
	s.proxy.endInput()
	_ = s.terminal.Suspend() // never fails
	s.releaseTty(replyWait)
	s.terminal.Fini()
	<-s.keysDone
}

// releaseTty restores the terminal once tcell has stopped. It ignores errors, which
// come only from a terminal that has gone and needs no restoring.
func (s *session) releaseTty(replyWait time.Duration) {
	defer close(s.released)
	s.leave <- s.proxy.takeOutput()
	waitFor(s.writerDone, stopWait)
	s.collectReplies(replyWait)

	// On macOS a read that is still under way at Stop sleeps until Enter is pressed.
	s.tty.NotifyResize(nil)
	close(s.draining)
	_ = s.tty.Drain()
	waitFor(s.readerDone, drainWait)
	err := s.tty.Stop()
	if err != nil {
		_ = s.tty.Close()
	}
}

// collectReplies keeps the replies that are still due from reaching the shell.
func (s *session) collectReplies(limit time.Duration) {
	deadline := time.Now().Add(limit)
	for s.expectsReply() && !isClosed(s.readerDone) && time.Now().Before(deadline) {
		time.Sleep(2 * time.Millisecond)
	}
}

func waitFor(done <-chan struct{}, limit time.Duration) {
	select {
	case <-done:
	case <-time.After(limit):
	}
}

func isClosed(c <-chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}
