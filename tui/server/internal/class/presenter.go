package class

import (
	"context"
	"fmt"
	"slices"

	"github.com/isotick/isotick/internal/words"
	"github.com/isotick/isotick/tui/internal/demo"
	"github.com/isotick/isotick/tui/internal/live"
	"github.com/isotick/isotick/tui/internal/view"
)

const (
	noSuspendNote = "Suspending would freeze the whole class. Space pauses, and q ends the class."
	// wideEnough is the window that has room for the invitation beside the hints.
	wideEnough = 120
)

var inviteHint = demo.Hint{Keys: "f", Does: "invite"}

// A Presenter shares a terminal's demo with a class, but not what concerns
// only that terminal. It belongs to the loop's goroutine.
type Presenter struct {
	Class *Class

	demo   *demo.Demo
	window *view.Window
	alone  demo.Driver // what the terminal would do with no class

	classNote string // the note that followers see
	lastNote  string // the demo's, when it was last looked at
}

// Run runs the demo until a key quits it, ctx ends or the terminal goes away.
func (p *Presenter) Run(ctx context.Context, setup live.Setup) error {
	session, err := live.NewSession(ctx, setup)
	if err != nil {
		return err
	}
	p.demo = session.Demo
	p.window = &session.Display.Window
	p.alone = p.demo.Driver
	p.demo.Driver.Show = p.show
	p.demo.Driver.Applied = p.applied
	p.classNote = p.demo.Note()
	p.invite()
	return session.Run()
}

// invite says how to connect and, if asked again, which host key to expect.
func (p *Presenter) invite() {
	invitation := "Visitors join with: " + p.Class.invitation
	if p.demo.Note() == invitation {
		p.demo.Notify("The host key is " + p.Class.hostKey)
	} else {
		p.demo.Notify(invitation)
	}
}

// applied passes a command's note on to the class. The note for taking over from a
// script says that the keys are yours, which is so only for the presenter.
func (p *Presenter) applied(c demo.Command) {
	note := p.demo.Note()
	if note != p.lastNote && !c.IsPersonal() && c.Verb != demo.TakeOver {
		p.classNote = note
	}
	p.lastNote = note

	switch c.Verb {
	case demo.Follow:
		p.invite()
	case demo.Suspend:
		p.demo.Notify(noSuspendNote)
	default:
		p.alone.Applied(c)
	}
}

func (p *Presenter) show(s *demo.Snapshot) {
	p.Class.Publish(s, p.classNote)
	p.window.Status = p.status(p.window.Width)
	p.alone.Show(withHints(s))
	p.lastNote = p.demo.Note() // one that came with no command, as a script's end, is the presenter's
}

// status counts the class. It says how to join too, while that is worth the room.
func (p *Presenter) status(width int) string {
	visitors := int(p.Class.visitorCount.Load())
	counts := fmt.Sprintf("%s, %d following", words.Count(visitors, "visitor"), p.Class.followerCount.Load())
	if visitors == 0 {
		counts = "no visitors"
	}
	withInvitation := p.Class.invitation + " | " + counts
	if width >= wideEnough || visitors == 0 && len(withInvitation) <= width/2 {
		return withInvitation
	}
	return counts
}

// withHints returns s with the presenter's own key among the last hints.
func withHints(s *demo.Snapshot) *demo.Snapshot {
	if s.Chapter != "" {
		return s // a caption hides the note that the key would give
	}
	const helpAndQuit = 2
	shown := *s
	shown.Hints = slices.Insert(slices.Clone(s.Hints), max(0, len(s.Hints)-helpAndQuit), inviteHint)
	return &shown
}
