package class

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/isotick/isotick/tui/internal/demo"
)

func TestOnlyThoseWhoStillFollowAreWoken(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := New("", "")
		go c.Relay(t.Context())
		stays, leaves := make(chan struct{}, 1), make(chan struct{}, 1)
		c.follow(stays)
		stop := c.follow(leaves)
		stop()
		c.Publish(&demo.Snapshot{Scene: demo.LoopState{Timeline: &demo.Timeline{}}}, "")
		time.Sleep(time.Second)
		followers := c.followerCount.Load()
		if len(stays) != 1 || len(leaves) != 0 || followers != 1 {
			t.Errorf("woken %d and %d times, with %d following", len(stays), len(leaves), followers)
		}
	})
}

func TestAPublishedSnapshotStaysAsItWas(t *testing.T) {
	c := New("", "")
	s := &demo.Snapshot{Note: "for the presenter", Pressed: []string{"h"}}
	s.Scene.Trail = make([]demo.TrailMark, 1)
	s.Scene.Timeline = &demo.Timeline{}
	c.Publish(s, "for the class")
	s.Pressed[0] = "q"
	s.Scene.Trail[0].Undrawn = true
	got := c.newest.Load()
	if got.Pressed[0] != "h" || got.Scene.Trail[0].Undrawn || got.Note != "for the class" || s.Note != "for the presenter" {
		t.Errorf("%q, %+v, %q", got.Pressed, got.Scene.Trail, got.Note)
	}
}
