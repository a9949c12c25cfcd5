package demo

import (
	"slices"
	"time"

	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/world"
)

// A Snapshot is all that a picture is made from, as plain data. What it points to
// never changes, but for what Clone copies.
type Snapshot struct {
	Now time.Duration
	// Revision changes when text should be drawn anew at once.
	Revision int
	Settings Settings
	// HasMap is set if the user has given a map, whether or not it is in use.
	HasMap bool
	Paused bool

	Scene LoopState
	// Compared loops, if there are any, are shown in place of the scene.
	Compared []LoopState
	// Chosen is the one of them that keys change, and that the figures describe.
	Chosen int
	Code   Code
	Source Source
	// Mistake, if set, is in the user's own loop, and matters more than any note.
	Mistake string

	// Note explains the last change. News, if set, is what has happened in the crossing since.
	Note, News string
	// Stall, if set, tells of a stall that no key asked for. It covers both for a few seconds.
	Stall string
	// NoteIsOld is set if the first failure has come since the note.
	NoteIsOld bool
	// Guide is nil unless someone is at the keys of this demo, and no script is playing.
	Guide *Guide
	Hints []Hint
	Help  bool
	// Following is set if the demo is someone else's, whose keys are not to be named.
	Following bool
	// Chapter, if set, says that a script is playing. A student's copy has only a Caption.
	Chapter, Caption string
	// Waiting is set while the script waits for a key.
	Waiting bool
	Pressed []string
}

// A LoopState is one loop at work on the experiment.
type LoopState struct {
	loops.Config
	Reading  sim.Reading
	Timeline *Timeline
	// ShowsMoved is set if how far each picture moves is worth a rail.
	ShowsMoved bool

	Stage *world.Stage
	Pose  world.Pose
	// Ghost is where a perfect clock would have drawn the body. Present is where
	// the body is by now, which a blended picture lags behind or guesses at.
	Ghost, Present world.Point
	// Trail has the oldest mark first.
	Trail []TrailMark
	// CursorInUse is set for a while after each move.
	CursorInUse bool
	// Updated is where the updates have taken the body. It is set while a frame is
	// taken apart, from its first update until its render.
	Updated *world.Point

	// Queue has the moves that are waiting, and Given is how many the last update got.
	Queue []world.Move
	Given int

	Crossing Crossing

	Score world.Score
	// Trajectory is the one being run. Failure is the last that failed, if that was lately.
	Trajectory, Failure Trajectory
}

// Subject returns the loop that the figures describe.
func (s *Snapshot) Subject() *LoopState {
	if len(s.Compared) > 0 {
		return &s.Compared[s.Chosen]
	}
	return &s.Scene
}

// Clone returns a copy that stays as it is, for any number of goroutines to draw.
func (s *Snapshot) Clone() *Snapshot {
	c := *s
	c.Pressed = slices.Clone(s.Pressed)
	c.Source.Values = slices.Clone(s.Source.Values)
	c.Scene.unshare()
	c.Compared = slices.Clone(s.Compared)
	for i := range c.Compared {
		c.Compared[i].unshare()
	}
	return &c
}

func (l *LoopState) unshare() {
	l.Trail = slices.Clone(l.Trail)
	l.Queue = slices.Clone(l.Queue)
}
