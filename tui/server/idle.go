package server

import "time"

// idleTimer sends away a visitor who presses no key, unless they are following the
// presenter. It belongs to the visitor's loop.
type idleTimer struct {
	limit     time.Duration
	timer     *time.Timer
	following bool
}

func newIdleTimer(limit time.Duration, expire func()) *idleTimer {
	return &idleTimer{limit: limit, timer: time.AfterFunc(limit, expire)}
}

func (t *idleTimer) restart() {
	if t.following {
		t.timer.Stop()
	} else {
		t.timer.Reset(t.limit)
	}
}

func (t *idleTimer) setFollowing(following bool) {
	t.following = following
	t.restart()
}
