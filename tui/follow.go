package tui

import (
	"github.com/isotick/isotick/tui/internal/budget"
	"github.com/isotick/isotick/tui/internal/demo"
)

const (
	followingStatus = "FOLLOWING"
	ownCopyStatus   = "YOUR COPY: f follows"

	followingNote       = "You are following the presenter. A key of the demo gives you a copy of your own."
	followerSuspendNote = "There is no shell here to suspend to. Press q to leave."
)

// attend runs a visitor in a class, who by turns follows the presenter and runs a
// copy of their own.
func (l *live) attend(opts demo.Options) error {
	leave := l.seat.Class.Enter()
	defer leave()
	err := l.screen.Start()
	if err != nil {
		return err
	}
	defer l.screen.Stop()
	l.resize()

	follower := demo.NewFollower(opts, l.roomForCode)
	for {
		key, shown := l.follow(follower)
		if l.ctx.Err() != nil {
			return nil
		}
		err = l.runCopy(follower.Copy(opts, shown), shown.Paused, key)
		if err != nil {
			return err
		}
		follower.Resume(l.demo)
		l.demo = nil
	}
}

// follow draws the presenter's snapshots until the visit ends or a key takes over.
// It returns that key, and the snapshot at which it was pressed.
func (l *live) follow(follower *demo.Follower) (key string, shown *demo.Snapshot) {
	stop := l.seat.Class.Follow(l.wake)
	defer stop()
	l.seat.OnFollow(true)
	l.window.Status = followingStatus

	clock := budget.NewClock(l.seat.Budget, nil, l.ctx.Done())
	for l.seat.Class.Newest() == nil {
		clock.Wait(l.wake)
		if l.ctx.Err() != nil {
			return "", nil
		}
	}
	follower.Notify(followingNote, l.seat.Class.Newest())

	for l.ctx.Err() == nil {
		shown = l.seat.Class.Newest()
		l.takeResize()
		key = l.takeFollowersKeys(follower, shown, clock)
		if key != "" {
			return key, shown
		}
		l.draw(follower.See(shown))
		clock.Wait(l.wake)
	}
	return "", nil
}

// takeFollowersKeys is takeInput for a follower. It returns the key that takes
// over, if there is one.
func (l *live) takeFollowersKeys(follower *demo.Follower, shown *demo.Snapshot, clock *budget.Clock) string {
	carry := func(c demo.Command) { l.carryForFollower(c, follower, shown) }
	for range len(l.screen.Keys()) {
		key := l.takeKey()
		takesOver := follower.Press(key, shown, carry)
		waited := clock.Settle()
		if takesOver {
			return key
		}
		if waited || l.ctx.Err() != nil {
			l.wakeUp()
			break
		}
	}
	return ""
}

func (l *live) carryForFollower(c demo.Command, follower *demo.Follower, shown *demo.Snapshot) {
	switch c.Verb {
	case demo.Repaint:
		l.screen.Repaint()
	case demo.Suspend:
		follower.Notify(followerSuspendNote, shown)
	case demo.Follow:
		follower.Notify(followingNote, shown)
	default:
	}
}

// runCopy runs a visitor's own demo, starting with the key that asked for it, until
// they follow again or the visit ends.
func (l *live) runCopy(opts demo.Options, paused bool, key string) error {
	err := l.newDemo(opts, l.seat.Class.Copies)
	if err != nil {
		return err
	}
	l.seat.OnFollow(false)
	l.window.Status = ownCopyStatus
	if paused {
		l.demo.Apply(demo.Command{Verb: demo.Set, Name: "paused", Value: "on"})
	}
	l.demo.Do(func() { l.demo.Press(key) })
	l.runDemo()
	l.clock.Settle()
	return nil
}
