package demo

import (
	"slices"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/engine/lab"
	"github.com/isotick/isotick/engine/world"
	"github.com/isotick/isotick/mapgrid"
)

// A Snapshot is all that a picture is made from, as plain data.
type Snapshot struct {
	Now time.Duration
	// Revision changes when text should be drawn anew at once.
	Revision int
	Settings Settings
	Map      *mapgrid.Map
	Paused   bool

	Scene Run
	// Lanes, if there are any, are shown in place of the scene.
	Lanes []Run

	Note  string
	Hints []Hint
	Help  bool
	// Chapter, if set, says that a script is playing; Caption is its text.
	Chapter, Caption string
	Pressed          []string
}

// Run is one loop at work.
type Run struct {
	Name    string
	Reading lab.Reading
	// Stats are those of this moment, even in the middle of a frame.
	Stats engine.Stats
	Pose  world.Pose
	Ghost world.Point
	// Frames are the latest, newest first, and Rendered counts all of them.
	Frames   []engine.FrameStats
	Rendered int64
}

// Clone returns a copy that shares nothing that can change.
func (s *Snapshot) Clone() *Snapshot {
	c := *s
	c.Pressed = slices.Clone(s.Pressed)
	c.Scene = s.Scene.clone()
	c.Lanes = nil
	for i := range s.Lanes {
		c.Lanes = append(c.Lanes, s.Lanes[i].clone())
	}
	return &c
}

func (r *Run) clone() Run {
	c := *r
	c.Frames = slices.Clone(r.Frames)
	return c
}

func (r *Run) fill(rig *lab.Rig, ghost world.Point) {
	*r = Run{
		Name:     rig.Settings().Strategy.Name(),
		Reading:  rig.Reading(),
		Stats:    rig.Loop.Stats(),
		Pose:     rig.Pose(),
		Ghost:    ghost,
		Frames:   r.Frames[:0],
		Rendered: rig.Frames(),
	}
	for n := rig.Frames(); ; n-- {
		frame, ok := rig.Frame(n)
		if !ok {
			return
		}
		r.Frames = append(r.Frames, frame)
	}
}

func (d *Demo) fillSnapshot() {
	s := &d.snapshot
	s.Now = d.Now()
	s.Revision = d.revision
	s.Settings = d.settings
	s.Map = d.terrain
	s.Paused = d.stopped()
	s.Note = d.note
	s.Hints = d.hints()
	s.Help = d.help
	s.Pressed = d.pressed.recent(s.Now)
	s.Chapter = ""
	s.Caption = ""
	if p := d.playback; p != nil && p.captioned {
		s.Chapter = p.Chapter
		s.Caption = p.caption
	}

	s.Scene.fill(d.scene, d.scene.Ghost())
	s.Lanes = s.Lanes[:0]
	if d.settings.Compare {
		s.Lanes = slices.Grow(s.Lanes, len(d.comparison.Lanes))[:len(d.comparison.Lanes)]
		for i, lane := range d.comparison.Lanes {
			s.Lanes[i].fill(lane.Rig, lane.Ghost())
		}
	}
}
