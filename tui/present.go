package tui

import (
	"fmt"
	"slices"

	"github.com/isotick/isotick/tui/internal/class"
	"github.com/isotick/isotick/tui/internal/demo"
)

const (
	noSuspendNote = "Suspending would freeze the whole class. Space pauses, and q ends the class."
	// wideEnough is the window that has room for the invitation beside the hints.
	wideEnough = 120
)

var inviteHint = demo.Hint{Keys: "f", Does: "invite"}

// presenter shares a demo with a class, but not what concerns only the presenter's
// own terminal. It belongs to the loop's goroutine.
type presenter struct {
	class *class.Class
	demo  *demo.Demo

	classNote string // the note that followers see
	lastNote  string // the demo's, when it was last looked at

	snapshot demo.Snapshot
	hints    []demo.Hint
}

func newPresenter(c *class.Class, d *demo.Demo) *presenter {
	p := &presenter{class: c, demo: d}
	if !d.Settings().Blocks {
		p.classNote = d.Note()
	}
	p.invite()
	return p
}

// invite says how to connect and, if asked again, which host key to expect.
func (p *presenter) invite() {
	invitation := "Visitors join with: " + p.class.Invitation
	if p.demo.Note() == invitation {
		p.notify("The host key is " + p.class.HostKey)
	} else {
		p.notify(invitation)
	}
}

func (p *presenter) notify(note string) {
	p.demo.Notify(note)
	p.keepNotePrivate()
}

func (p *presenter) keepNotePrivate() { p.lastNote = p.demo.Note() }

// applied passes a command's note on to the class. The note for taking over from a
// script says that the keys are yours, which is so only for the presenter.
func (p *presenter) applied(c demo.Command) {
	note := p.demo.Note()
	if note != p.lastNote && !c.IsPersonal() && c.Verb != demo.TakeOver {
		p.classNote = note
	}
	p.lastNote = note
}

func (p *presenter) publish(s *demo.Snapshot) {
	shared := s.Clone()
	shared.Note = p.classNote
	p.class.Publish(shared)
}

// status counts the class. It says how to join too, while that is worth the room.
func (p *presenter) status(width int) string {
	visitors, followers := p.class.Counts()
	counts := fmt.Sprintf("%d visitors, %d following", visitors, followers)
	switch visitors {
	case 0:
		counts = "no visitors"
	case 1:
		counts = fmt.Sprintf("1 visitor, %d following", followers)
	}
	withInvitation := p.class.Invitation + " | " + counts
	if width >= wideEnough || visitors == 0 && len(withInvitation) <= width/2 {
		return withInvitation
	}
	return counts
}

// withHints returns s with the presenter's own key among the last hints. The result
// is valid until the next call.
func (p *presenter) withHints(s *demo.Snapshot) *demo.Snapshot {
	if s.Chapter != "" {
		return s // a caption hides the note that the key would give
	}
	const helpAndQuit = 2
	p.hints = append(p.hints[:0], s.Hints...)
	p.hints = slices.Insert(p.hints, max(0, len(p.hints)-helpAndQuit), inviteHint)
	p.snapshot = *s
	p.snapshot.Hints = p.hints
	return &p.snapshot
}
