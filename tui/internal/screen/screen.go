// Package screen runs a terminal: keys in, the newest picture out. Neither can
// hold up the game loop.
//
//	tty --> filter --> tcell.Screen --> Events.Key
//	          | replies      | modes
//	          v              v
//	Show --> pacer -----> writer --> tty
//
// A tcell.Screen sets and restores the terminal's modes and decodes its keys. It
// never draws, since it cannot send a part of a picture or wait for the link.
package screen

import (
	"sync"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/link"
)

// stopWait bounds each wait for a terminal that has stopped reading or answering.
const stopWait = 3 * time.Second

// Events are called from the Screen's goroutines. Only Key may block.
type Events struct {
	// Key gets each key's name, such as "a", "space", "up" or "ctrl-c". The terminal
	// is not read until it returns, which it must once stopping is closed.
	Key func(name string, stopping <-chan struct{})
	// Admit, if set, can refuse a key's bytes before they are decoded.
	Admit  func(key []byte) bool
	Resize func()
	// Lost means that the terminal has gone.
	Lost func()
	// Failed means that the Screen itself has panicked.
	Failed func(error)
}

// Screen is a terminal in use. Its methods belong to one goroutine.
type Screen struct {
	tty     tcell.Tty
	paced   bool
	events  Events
	epoch   time.Time
	wake    chan struct{} // there may be something to write
	session *session      // nil while stopped

	mu      sync.Mutex
	newest  canvas.Canvas
	unsent  bool // newest is not all on its way
	held    bool // and the link is the reason
	painter canvas.Painter
	pacer   link.Pacer
	counter link.Counter
}

// New returns a stopped Screen on tty. If paced, it sends no faster than the
// terminal answers.
func New(tty tcell.Tty, paced bool, events Events) *Screen {
	return &Screen{
		tty:    tty,
		paced:  paced,
		events: events,
		epoch:  time.Now(),
		wake:   make(chan struct{}, 1),
	}
}

// Start takes the terminal over.
func (s *Screen) Start() error {
	s.Repaint()
	var err error
	s.session, err = startSession(s)
	return err
}

// Stop gives the terminal back as it was. Start can follow.
func (s *Screen) Stop() { s.stop(stopWait) }

// Restart takes the terminal over afresh, whatever has been done to it.
func (s *Screen) Restart() error {
	s.stop(0) // replies still due will reach the new reader
	return s.Start()
}

func (s *Screen) stop(replyWait time.Duration) {
	if s.session != nil {
		s.session.end(replyWait)
		s.session = nil
	}
}

// Show offers a picture, in place of any that has not gone out yet.
func (s *Screen) Show(picture *canvas.Canvas) {
	s.mu.Lock()
	defer s.mu.Unlock()
	changed := !s.newest.Equal(picture)
	s.counter.Frame(s.now(), changed && s.held, s.pacer.RoundTrip())
	if changed {
		s.newest.Copy(picture)
		s.unsent = true
		s.wakeWriter()
	}
}

// Repaint sends the whole of the next picture, whatever the terminal shows.
func (s *Screen) Repaint() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.painter.Forget()
	s.newest.Clear(0, 0)
	s.unsent = false
	s.held = false
}

// Link returns how well the link is keeping up.
func (s *Screen) Link() link.Status {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.counter.Status
}

func (s *Screen) now() time.Duration { return time.Since(s.epoch) }

func (s *Screen) expectsReply() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.pacer.Expecting(s.now())
}

func (s *Screen) noteKey() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pacer.Hurry(s.now())
}

func (s *Screen) noteReply() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.paced {
		s.pacer.Reply(s.now())
	}
	if s.unsent {
		s.wakeWriter()
	}
}

func (s *Screen) wakeWriter() {
	select {
	case s.wake <- struct{}{}:
	default:
	}
}
