package demo

import (
	"slices"
	"time"

	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/world"
)

const (
	// TrailTime is how long a mark of a trail lasts.
	TrailTime = 700 * time.Millisecond
	// Marks age in batches, so that a frame in which the body keeps its cell changes none.
	trailGrain = 100 * time.Millisecond
	// A trail keeps its last few marks however old, so that a spiral leaves one.
	shortestTrail = 8
	longestTrail  = 128
)

// TrailMark is where one frame drew the body.
type TrailMark struct {
	At world.Point
	// Age is in the loop's real time.
	Age time.Duration
	// Undrawn marks an update instead, which was not the last of its frame.
	Undrawn bool
}

// A trail is where the last frames drew the body, oldest first.
type trail struct {
	marks []TrailMark
	aged  time.Duration // the real time that the marks' ages are of
	trial int
}

func (t *trail) clear() { t.marks = t.marks[:0] }

// follow takes in a new picture, and the steps since the one before.
func (t *trail) follow(e *world.Experiment, pose world.Pose, frame *sim.Frame, steps []world.Step, now time.Duration) {
	if pose.Trial != t.trial && !e.PathIsOnFloor() {
		t.clear() // the body has been launched anew
	}
	t.trial = pose.Trial
	now = now.Truncate(trailGrain)
	for i := range t.marks {
		t.marks[i].Age += now - t.aged
	}
	t.aged = now
	for i, step := range steps {
		if frame.Updates > 1 && i < len(steps)-1 && step.Trial == t.trial {
			t.marks = append(t.marks, TrailMark{At: step.To, Undrawn: true})
		}
	}
	t.marks = append(t.marks, TrailMark{At: pose.Ball})

	lasts := TrailTime
	if pose.Astray && e.PathIsOnFloor() { // a whole lap shows that it is no circle
		lasts *= 3
	}
	stale := max(0, len(t.marks)-longestTrail)
	for len(t.marks)-stale > shortestTrail && t.marks[stale].Age > lasts {
		stale++
	}
	t.marks = slices.Delete(t.marks, 0, stale)
}
