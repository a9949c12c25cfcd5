// Package live runs a demo on a terminal, in real time.
//
//	the screen's goroutine:  key --> queueKey --> keys
//	                                               |
//	the loop's goroutine:             takeKey <----+--> demo --> show --> Display
package live

import (
	"cmp"
	"context"
	"io"

	"github.com/gdamore/tcell/v2"

	"github.com/isotick/isotick/tui/internal/demo"
	"github.com/isotick/isotick/tui/internal/screen"
	"github.com/isotick/isotick/tui/internal/view"
)

// The notes for keys that this terminal has no use for.
const (
	NoShellNote     = "There is no shell here to suspend to. Space pauses, and q quits."
	NoPresenterNote = "There is no presenter to follow. To lead a class, run isotick serve --present."
)

// keyLimit is how many keys can wait for the loop. Beyond it, the terminal waits.
const keyLimit = 256

// Setup is a tui.Terminal and its tui.Options, which describe the fields.
type Setup struct {
	Tty   tcell.Tty
	Look  view.Look
	Paced bool
	Jobs  *JobControl // nil where there is no shell to suspend to

	Demo                 demo.Options
	Record, RecordScript io.Writer
	MapFile              string
}

// A Session is one demo on one terminal. It belongs to the loop's goroutine.
type Session struct {
	Demo    *demo.Demo
	Display *Display

	setup     Setup
	keys      chan string
	recording recording
}

// NewSession returns a session that is ready to Run.
func NewSession(ctx context.Context, setup Setup) (s *Session, err error) {
	s = &Session{setup: setup, keys: make(chan string, keyLimit)}
	s.Display = NewDisplay(ctx, &setup, screen.Events{Key: s.queueKey, Resize: func() { s.Demo.Do(s.resize) }})
	s.Demo, err = demo.New(setup.Demo, demo.Driver{
		Show:    s.show,
		Applied: s.applied,
		Mark:    s.recording.mark,
		Room:    s.Display.Room,
	})
	return s, err
}

// Run runs the demo, and records it if the Setup says to.
func (s *Session) Run() (err error) {
	s.recording.start(s.Demo, &s.setup)
	defer func() { err = cmp.Or(err, s.recording.end()) }()

	if s.setup.Jobs != nil {
		onStop := func() { s.Demo.Do(func() { s.Demo.Apply(demo.Command{Verb: demo.Suspend}) }) }
		onContinue := func() { s.Demo.Do(s.reclaim) }
		stopWatching := s.setup.Jobs.watch(onStop, onContinue)
		defer stopWatching()
	}
	return s.Display.Run(func() error {
		s.Demo.Run(s.Display.Ctx)
		return nil
	})
}

// queueKey runs on the screen's goroutine, and has the loop take the key as soon as
// it is between two updates.
func (s *Session) queueKey(key string, stopping <-chan struct{}) {
	select {
	case s.keys <- key:
		s.Demo.Do(s.takeKey)
	case <-stopping:
	}
}

func (s *Session) takeKey() { s.Demo.Press(<-s.keys) }

func (s *Session) show(snapshot *demo.Snapshot) {
	picture := s.Display.Draw(snapshot)
	s.recording.show(snapshot, picture)
}

// applied carries out the commands that are for the terminal.
func (s *Session) applied(c demo.Command) {
	s.recording.applied(c)
	switch c.Verb {
	case demo.Repaint:
		s.Display.Repaint()
	case demo.Suspend:
		s.suspend()
	case demo.Follow:
		s.Demo.Notify(NoPresenterNote)
	default:
	}
}

func (s *Session) resize() {
	s.Display.Resize()
	s.Demo.Refresh()
}

// suspend hands the terminal back to the shell until the user returns.
func (s *Session) suspend() {
	if s.setup.Jobs == nil {
		s.Demo.Notify(NoShellNote)
		return
	}
	defer s.recording.skipSince(s.Demo.Now())
	s.Display.Stop()
	s.setup.Jobs.stop()
	s.reclaim()
}

// reclaim takes the terminal over afresh, since a shell may have had it.
func (s *Session) reclaim() {
	if s.Display.Ctx.Err() != nil {
		return
	}
	err := s.Display.Restart()
	if err != nil {
		s.Display.End()
	}
	s.resize()
}
