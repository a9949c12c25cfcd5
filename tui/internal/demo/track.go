package demo

import (
	"slices"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/engine/lab"
	"github.com/isotick/isotick/engine/world"
	"github.com/isotick/isotick/mapgrid"
)

const (
	// TrailTime is how long a mark of a trail lasts.
	TrailTime = 1100 * time.Millisecond
	// A trail keeps its last few marks however old, so that a spiral leaves one.
	shortestTrail = 8
	longestTrail  = 128

	// A path of more points than longestPath would cover the stage, so only the
	// stretch around the body is shown, moving on by pathStride at a time.
	longestPath = 600
	pathStride  = 60
	// At over blurSpeed times real time, a path for each trial would only flicker.
	blurSpeed = 4
)

// TrailMark is where one frame drew the body.
type TrailMark struct {
	At world.Point
	// Drawn is the loop's real time at that frame.
	Drawn  time.Duration
	Astray bool
}

// track is what the screen remembers of one rig's past.
type track struct {
	timeline  Timeline
	noted     int64        // the last frame in the timeline
	longFrame engine.Stats // as the latest long frame ended

	trail   []TrailMark
	trailed int64 // the last frame in the trail

	path   []world.Point // never changed, so snapshots can share it
	pathOf pathKey
}

type pathKey struct {
	trial  int
	cursor mapgrid.Pos
}

// clearStage forgets what belongs to an experiment that has started over.
func (t *track) clearStage() {
	t.trail = t.trail[:0]
	t.path = nil
	t.longFrame = engine.Stats{}
}

// noteFrames adds the frames that have ended since the last call.
func (t *track) noteFrames(rig *lab.Rig) {
	for n := t.noted + 1; n <= rig.Frames(); n++ {
		if frame, ok := rig.Frame(n); ok {
			t.timeline.add(&frame, rig.Judder(n))
		}
	}
	if t.noted != rig.Frames() && !rig.Loop.InFrame() {
		if st := rig.Loop.Stats(); st.Last.Dt >= longFrameTime {
			t.longFrame = st
		}
	}
	t.noted = rig.Frames()
}

// extendTrail adds a mark if the picture is of a new frame.
func (t *track) extendTrail(rig *lab.Rig, now time.Duration) {
	if rig.Frames() == t.trailed {
		return
	}
	t.trailed = rig.Frames()
	pose := rig.Pose()
	if rig.World().Experiment().PathIsOnFloor() {
		pose.Ball.Z = 0
	}
	t.trail = append(t.trail, TrailMark{pose.Ball, now, pose.Astray})

	stale := max(0, len(t.trail)-longestTrail)
	for len(t.trail)-stale > shortestTrail && now-t.trail[stale].Drawn > TrailTime {
		stale++
	}
	t.trail = slices.Delete(t.trail, 0, stale)
}

// visiblePath returns the part of the ideal path to draw.
func (t *track) visiblePath(w *world.World, pose world.Pose, speed float64) []world.Point {
	if speed > blurSpeed && !w.Experiment().PathIsOnFloor() {
		return nil
	}
	var key pathKey
	if !w.Experiment().PathIsOnFloor() { // that one is the same in every trial
		key.trial = pose.Trial
	}
	if w.Experiment().FollowsCursor() {
		key.cursor = pose.Cursor
	}
	if t.path == nil || key != t.pathOf {
		t.path = w.Path(nil, pose)
		t.pathOf = key
	}
	if len(t.path) <= longestPath {
		return t.path
	}
	here := int(pose.Progress*float64(len(t.path))) / pathStride * pathStride
	return t.path[max(0, here-3*pathStride):min(len(t.path), here+3*pathStride)]
}
