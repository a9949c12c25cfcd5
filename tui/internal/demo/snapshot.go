package demo

import (
	"slices"
	"time"

	"github.com/isotick/isotick/engine"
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

	Scene Run
	// Lanes, if there are any, are shown in place of the scene.
	Lanes []Run
	// Chosen is the lane that keys change, and that the figures describe.
	Chosen int
	Code   Code
	Source Source
	// Mistake, if set, is in the user's own loop, and matters more than any note.
	Mistake string

	Note string
	// NoteIsOld is set if the first failure has come since the note.
	NoteIsOld bool
	Hints     []Hint
	Help      bool
	// Following is set if the demo is someone else's, whose keys are not to be named.
	Following bool
	// Chapter, if set, says that a script is playing. A student's copy has only a Caption.
	Chapter, Caption string
	// Waiting is set while the script waits for a key.
	Waiting bool
	Pressed []string
}

// Run is one lane at work on the experiment.
type Run struct {
	loops.Lane
	Reading sim.Reading
	// Stats are those of this moment, even as a frame begins.
	Stats    engine.Stats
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

	Score world.Score
	// Course is the one being run. Failure is the last that failed, if that was lately.
	Course, Failure Course
}

// Subject returns the run that the figures describe.
func (s *Snapshot) Subject() *Run {
	if len(s.Lanes) > 0 {
		return &s.Lanes[s.Chosen]
	}
	return &s.Scene
}

// Clone returns a copy that stays as it is, for any number of goroutines to draw.
func (s *Snapshot) Clone() *Snapshot {
	c := *s
	c.Pressed = slices.Clone(s.Pressed)
	c.Source.Values = slices.Clone(s.Source.Values)
	c.Scene.unshare()
	c.Lanes = slices.Clone(s.Lanes)
	for i := range c.Lanes {
		c.Lanes[i].unshare()
	}
	return &c
}

func (r *Run) unshare() {
	r.Trail = slices.Clone(r.Trail)
	r.Queue = slices.Clone(r.Queue)
}

func (r *Run) fillFigures(lane loops.Lane, rig *sim.Rig) {
	r.Lane = lane
	r.Reading = rig.Reading()
	r.Stats = rig.Loop.Stats()
	r.Queue, r.Given = rig.Moves(r.Queue[:0])
}

// fillPicture follows fillFigures.
func (r *Run) fillPicture(rig *sim.Rig, t *track, ghost world.Point) {
	r.Stage = rig.World().Stage()
	r.Pose = rig.Pose()
	r.Ghost = ghost
	r.Present = rig.Present()

	t.follow(rig, r.Reading.Real)
	r.Trail = t.trail
	r.CursorInUse = r.Reading.Real < t.cursorUntil
	r.Score = rig.World().Score()
	r.Course = t.trials.course
	r.Failure = t.trials.failure
}

func (d *Demo) fillSnapshot() {
	s := &d.snapshot
	s.Now = d.Now()
	s.Revision = d.revision
	s.Settings = d.settings
	s.HasMap = d.opts.Map != nil
	s.Paused = d.stopped()
	s.Hints = d.hints()
	s.Help = d.help
	s.Pressed = d.pressed.recent(s.Now)

	s.Chapter = ""
	s.Caption = d.opts.Caption
	s.Waiting = d.playback != nil && d.playback.waiting
	if p := d.playback; p != nil && p.captioned {
		s.Chapter = p.Chapter
		s.Caption = p.caption
	}

	d.fillScene(d.phase == rendered)
	d.fillLanes(s)
	d.fillCode(s)
	d.fillNote(s)
}

func (d *Demo) fillScene(withPicture bool) {
	run := &d.snapshot.Scene
	run.fillFigures(d.settings.Lane, d.scene)
	d.fillTimeline(run, &d.sceneTrack, d.scene)
	if withPicture {
		run.fillPicture(d.scene, &d.sceneTrack, d.scene.Ghost())
	}
	run.Updated = nil
	loop := d.scene.Loop
	if d.phase == updated || loop.Paused() && loop.InFrame() && run.Stats.Last.Updates > 0 {
		run.Updated = new(d.scene.World().Pose(1).Ball)
	}
}

func (d *Demo) fillNote(s *Snapshot) {
	failed := s.Scene.Score.Failures > 0 && d.lanes == nil
	for i := range s.Lanes {
		failed = failed || s.Lanes[i].Score.Failures > 0
	}
	if d.note != s.Note || !failed {
		d.failedBeforeNote = failed
	}
	s.Note = d.note
	s.Mistake = d.file.mistake()
	s.Source.Old = d.file.err != nil && !d.file.stopped
	s.NoteIsOld = failed && !d.failedBeforeNote
}

func (d *Demo) fillLanes(s *Snapshot) {
	l := d.lanes
	if l == nil {
		s.Lanes = nil
		return
	}
	if len(s.Lanes) != len(l.Lanes) {
		s.Lanes = make([]Run, len(l.Lanes))
	}
	for i, lane := range l.Lanes {
		s.Lanes[i].fillFigures(l.of[i], lane.Rig)
		d.fillTimeline(&s.Lanes[i], &l.tracks[i], lane.Rig)
		s.Lanes[i].fillPicture(lane.Rig, &l.tracks[i], lane.Ghost())
		if l.of[i].Loop == d.settings.Loop {
			s.Chosen = i // the last, since the pinned lane may have that loop too
		}
	}
}
