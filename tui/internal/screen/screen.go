// Package screen runs a terminal: keys in, the newest picture out. Neither can
// hold up the game loop.
//
//	tty --> filter --> tcell.Screen --> Keys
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

	"github.com/isotick/isotick/tui/internal/budget"
	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/link"
)

const (
	// stopWait bounds each wait for a terminal that has stopped reading or answering.
	stopWait = 3 * time.Second
	// keyLimit is how many keys can wait for the loop.
	keyLimit = 256
)

// Events are called from the Screen's goroutines, and must not block.
type Events struct {
	// Key follows each key's being put on Keys, or dropped because that is full.
	Key    func(name string)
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
	budget  *budget.Budget // nil except for a visitor
	epoch   time.Time
	keys    chan string
	wake    chan struct{} // there may be something to write
	session *session      // nil while stopped

	mu      sync.Mutex
	newest  canvas.Canvas
	unsent  bool // newest is not all on its way
	held    bool // and the link is the reason
	painter canvas.Painter
	pacer   link.Pacer
	meter   link.Meter
}

// New returns a stopped Screen on tty. If paced, it sends no faster than the
// terminal answers.
func New(tty tcell.Tty, paced bool, events Events) *Screen {
	return &Screen{
		tty:    tty,
		paced:  paced,
		events: events,
		epoch:  time.Now(),
		keys:   make(chan string, keyLimit),
		wake:   make(chan struct{}, 1),
	}
}

// Limit charges the screen's reading, encoding and writing to b. It also drops keys
// that come too fast, where it would otherwise stop reading. Call it before Start.
func (s *Screen) Limit(b *budget.Budget) {
	s.budget = b
	s.keys = make(chan string, keyBurst)
}

// Keys gives each key's name, such as "a", "space", "up" or "ctrl-c". While it is
// full, the terminal is not read.
func (s *Screen) Keys() <-chan string { return s.keys }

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
	s.meter.Frame(s.now(), changed && s.held, s.pacer.RoundTrip())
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
	return s.meter.Status
}

func (s *Screen) now() time.Duration { return time.Since(s.epoch) }

func (s *Screen) expectsReply() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.pacer.Expecting(s.now())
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
