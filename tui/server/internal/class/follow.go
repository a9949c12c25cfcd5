package class

import (
	"github.com/isotick/isotick/tui/internal/demo"
	"github.com/isotick/isotick/tui/server/internal/budget"
)

const (
	followingStatus = "FOLLOWING"
	ownCopyStatus   = "YOUR COPY: f follows"

	followingNote       = "You are following the presenter. Any key of the demo gives you your own copy."
	followerSuspendNote = "There is no shell here to suspend to. Press q to leave."
)

// attend runs a visitor in a class, who by turns follows the presenter and runs a
// copy of their own.
func (v *Visitor) attend(opts demo.Options) error {
	v.Class.visitorCount.Add(1)
	defer v.Class.visitorCount.Add(-1)
	follower := demo.NewFollower(opts, v.display.Room)
	for {
		key, shown := v.follow(follower)
		if v.display.Ctx.Err() != nil {
			return nil
		}
		v.OnActive(false)
		v.display.Window.Status = ownCopyStatus
		err := v.runDemo(follower.Copy(opts, shown), v.Class.copies, func() {
			if shown.Paused {
				v.demo.Apply(demo.Command{Verb: demo.Set, Name: "paused", Value: "on"})
			}
			v.demo.Press(key)
		})
		if err != nil {
			return err
		}
		follower.Resume(v.demo)
		v.demo = nil
	}
}

// follow draws the presenter's snapshots until the visit ends or a key takes over.
// It returns that key, and the snapshot at which it was pressed.
func (v *Visitor) follow(follower *demo.Follower) (key string, shown *demo.Snapshot) {
	stop := v.Class.follow(v.wake)
	defer stop()
	v.OnActive(true)
	v.display.Window.Status = followingStatus
	v.clock = budget.NewClock(v.Budget, nil, v.display.Ctx.Done())

	carry := func(c demo.Command) {
		switch c.Verb {
		case demo.Repaint:
			v.display.Repaint()
		case demo.Suspend:
			follower.Notify(followerSuspendNote, shown)
		default:
			follower.Notify(followingNote, shown)
		}
	}
	press := func(pressed string) bool {
		if follower.Press(pressed, shown, carry) {
			key = pressed
		}
		return key == ""
	}
	for ; v.display.Ctx.Err() == nil; v.clock.Wait(v.wake) {
		first := shown == nil
		shown = v.Class.newest.Load()
		if shown == nil {
			continue
		}
		if first {
			follower.Notify(followingNote, shown)
		}
		v.takeInput(press)
		if key != "" {
			break
		}
		v.display.Draw(follower.See(shown))
	}
	return key, shown
}
