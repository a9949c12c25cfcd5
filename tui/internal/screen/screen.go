// Package screen runs a terminal: keys in on one goroutine, the newest picture
// out on another. Neither can hold up the game loop.
//
// It takes the tty and the key decoding from tcell, but not tcell.Screen, which
// reads the process's environment and cannot be stopped while a write blocks.
package screen

import (
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/link"
)

const (
	// A lone Esc is the key once nothing has followed it for escWait. While a
	// reply is due it may be that reply's first byte, and gets longer.
	escWait      = 50 * time.Millisecond
	escReplyWait = time.Second
	// stopWait bounds each wait for a terminal that has stopped reading.
	stopWait = 3 * time.Second
	// keyLimit is how many keys can wait for the loop.
	keyLimit = 256
)

// Events are called from the Screen's goroutines, and must not block.
type Events struct {
	// Key means that a key has been put on Keys.
	Key    func()
	Resize func()
	// Lost means that the terminal has gone.
	Lost func()
	// Failed means that the Screen itself has panicked.
	Failed func(error)
}

// Screen is a terminal in use. Its methods belong to one goroutine.
type Screen struct {
	tty    tcell.Tty
	paced  bool
	events Events
	epoch  time.Time
	keys   chan string

	running    bool
	stop       chan struct{}
	wake       chan struct{} // there may be something to write
	read, sent chan struct{} // closed as each goroutine ends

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
	return &Screen{tty: tty, paced: paced, events: events, epoch: time.Now(), keys: make(chan string, keyLimit), wake: make(chan struct{}, 1)}
}

// Keys gives each key's name, such as "a", "space", "up" or "ctrl-c". While it is
// full, the terminal is not read.
func (s *Screen) Keys() <-chan string { return s.keys }

func (s *Screen) putKey(name string) {
	select {
	case s.keys <- name:
		s.events.Key()
	case <-s.stop:
	}
}

// Start takes the terminal over.
func (s *Screen) Start() error {
	s.tty.NotifyResize(s.events.Resize)
	if err := s.tty.Start(); err != nil {
		return err
	}
	s.running, s.stop = true, make(chan struct{})
	s.Repaint()
	s.read, s.sent = s.spawn(s.readKeys), s.spawn(s.writePictures)
	return nil
}

func (s *Screen) spawn(work func() error) (done chan struct{}) {
	done = make(chan struct{})
	go func() {
		defer close(done)
		defer func() {
			if cause := recover(); cause != nil {
				s.events.Failed(fmt.Errorf("panic: %v\n%s", cause, debug.Stack()))
			}
		}()
		if err := work(); err != nil && !s.stopping() {
			s.events.Lost()
		}
	}()
	return done
}

func (s *Screen) stopping() bool { return isClosed(s.stop) }

func isClosed(c chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}

// Stop gives the terminal back as it was. Start can follow.
func (s *Screen) Stop() { s.halt(stopWait) }

// Restart takes the terminal over afresh, whatever has been done to it.
func (s *Screen) Restart() error {
	s.halt(0) // replies still due will reach the new reader
	return s.Start()
}

func (s *Screen) halt(replyWait time.Duration) {
	if !s.running {
		return
	}
	s.running = false
	close(s.stop)
	select {
	case <-s.sent:
	case <-time.After(stopWait):
	}
	for start := time.Now(); s.expecting() && !isClosed(s.read) && time.Since(start) < replyWait; {
		time.Sleep(2 * time.Millisecond)
	}
	// These fail only on a terminal that has gone, which needs no restoring.
	s.tty.NotifyResize(nil)
	_ = s.tty.Drain()
	if s.tty.Stop() != nil {
		_ = s.tty.Close()
	}
	<-s.read
	<-s.sent
}

func (s *Screen) now() time.Duration { return time.Since(s.epoch) }

func (s *Screen) expecting() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.pacer.Expecting(s.now())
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
		s.nudge()
	}
}

// Repaint sends the whole of the next picture, whatever the terminal shows.
func (s *Screen) Repaint() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.painter.Forget()
	s.newest.Clear(0, 0)
	s.unsent, s.held = false, false
}

// Link returns how well the link is keeping up.
func (s *Screen) Link() link.Status {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.meter.Status
}

func (s *Screen) nudge() {
	select {
	case s.wake <- struct{}{}:
	default:
	}
}
