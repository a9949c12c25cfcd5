package screen

import (
	"strings"
	"time"

	"github.com/gdamore/tcell/v2"
)

const (
	// Keys that come within burstGap of each other were not typed.
	burstGap = 10 * time.Millisecond
	// pasteWait after its last burst ends a paste whose closing bracket never came.
	pasteWait = 2 * time.Second
)

// forwardKeys passes tcell's key events on.
func (s *session) forwardKeys() error {
	var paste pasteTracker
	for !isClosed(s.stopping) {
		switch event := s.terminal.PollEvent().(type) {
		case *tcell.EventPaste:
			paste.bracket(time.Now(), event.Start())
		case *tcell.EventKey:
			pasted := paste.key(time.Now())
			name := keyName(event)
			if !pasted && name != "" {
				s.noteKey()
				s.events.Key(name, s.stopping)
			}
		}
	}
	return nil
}

// discardEvents runs until Fini, because tcell cannot stop while its queue is full.
func (s *session) discardEvents() {
	for {
		event := s.terminal.PollEvent()
		if event == nil {
			return
		}
	}
}

// keyName gives names such as "a", "A", "space", "up" and "ctrl-c", or "" for a
// key with any other modifier.
func keyName(event *tcell.EventKey) string {
	key := event.Key()
	isControl := key >= tcell.KeyCtrlA && key <= tcell.KeyCtrlZ
	switch {
	case event.Modifiers() != 0 && !isControl:
		return ""
	case key != tcell.KeyRune:
		return strings.ToLower(tcell.KeyNames[key])
	case event.Rune() == ' ':
		return "space"
	}
	return string(event.Rune())
}

// pasteTracker tells pasted keys from typed ones. Typing cannot prolong a paste,
// so someone who keeps pressing q gets out of one that never ends.
type pasteTracker struct {
	open      bool
	lastKey   time.Time
	lastBurst time.Time
}

func (p *pasteTracker) bracket(now time.Time, opens bool) {
	p.open = opens
	p.lastBurst = now
}

// key notes a key, and reports whether it is part of a paste.
func (p *pasteTracker) key(now time.Time) bool {
	if now.Sub(p.lastBurst) >= pasteWait {
		p.open = false
	}
	if now.Sub(p.lastKey) < burstGap {
		p.lastBurst = now
	}
	p.lastKey = now
	return p.open
}
