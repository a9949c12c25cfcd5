package demo

import (
	"slices"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/world"
	"github.com/isotick/isotick/mapgrid"
)

const (
	// TrailTime is how long a mark of a trail lasts.
	TrailTime = 700 * time.Millisecond
	// Marks age in batches, so that a frame in which the body keeps its cell changes none.
	trailGrain = 100 * time.Millisecond
	// A trail keeps its last few marks however old, so that a spiral leaves one.
	shortestTrail = 8
	longestTrail  = 128

	// cursorRest is how long the cursor counts as in use after a move.
	cursorRest = 3 * time.Second
)

// TrailMark is where one frame drew the body.
type TrailMark struct {
	At world.Point
	// Age is in the loop's real time.
	Age time.Duration
	// Unseen marks an update instead, which was not the last of its frame.
	Unseen bool
}

// track is what the screen remembers of one rig's past.
type track struct {
	history history
	// timeline is the one on show. A held one replaces the latest frames, for a while.
	timeline, held *Timeline
	// stillUntil is by the demo's clock, and the others by the loop's real time.
	stillUntil, heldUntil, unevenUntil time.Duration

	longFrame  engine.Stats // as the latest long frame ended
	configured int64        // the last frame that began under other settings

	trials  trials
	steps   []world.Step // those just taken from the world
	presses []sim.Press  // those just taken from the rig

	trail   []TrailMark
	trailed int64         // the last frame in the trail
	aged    time.Duration // the real time that the trail's ages are of
	trial   int           // of the trail

	cursor      *mapgrid.Pos // nil until it has been seen
	cursorUntil time.Duration
}

// clearStage forgets what belongs to an experiment that has started over.
func (t *track) clearStage() {
	t.trail = t.trail[:0]
	t.trials = trials{}
}

// follow takes in the updates and the picture, if that is of a new frame.
func (t *track) follow(rig *sim.Rig, now time.Duration) {
	pose := rig.Pose()
	t.noteCursor(pose.Cursor, now)
	if rig.Last().Number == t.trailed {
		return
	}
	t.trailed = rig.Last().Number
	t.steps = rig.World().TakeSteps(t.steps[:0])
	t.presses = rig.TakePresses(t.presses[:0])
	t.trials.noteTaps(t.presses)
	t.trials.follow(rig.World(), t.steps, now)

	if pose.Trial != t.trial && !rig.World().Experiment().PathIsOnFloor() {
		t.trail = t.trail[:0] // the body has been launched anew
	}
	t.trial = pose.Trial
	now = now.Truncate(trailGrain)
	for i := range t.trail {
		t.trail[i].Age += now - t.aged
	}
	t.aged = now
	for i, step := range t.steps {
		if rig.Last().Updates > 1 && i < len(t.steps)-1 && step.Trial == t.trial {
			t.trail = append(t.trail, TrailMark{At: step.To, Unseen: true})
		}
	}
	t.trail = append(t.trail, TrailMark{At: pose.Ball})

	stale := max(0, len(t.trail)-longestTrail)
	for len(t.trail)-stale > shortestTrail && t.trail[stale].Age > TrailTime {
		stale++
	}
	t.trail = slices.Delete(t.trail, 0, stale)
}

func (t *track) noteCursor(at mapgrid.Pos, now time.Duration) {
	if t.cursor == nil {
		t.cursor = new(at)
	}
	if at != *t.cursor {
		*t.cursor = at
		t.cursorUntil = now + cursorRest
	}
}
