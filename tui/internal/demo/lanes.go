package demo

import (
	"slices"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/engine/lab"
	"github.com/isotick/isotick/internal/catalog"
)

// lanes run side by side, each on a virtual clock. The scene's loop paces them, so
// that pausing and stepping it works on them too.
type lanes struct {
	*lab.Comparison
	of     []catalog.Lane
	tracks []track
}

func (d *Demo) configureLanes(old *Settings) {
	s := &d.settings
	wanted := s.lanes()
	if wanted == nil {
		d.lanes = nil
		return
	}
	restart := s.Load != old.Load || s.StepCost != old.StepCost || s.Seed != old.Seed || s.Experiment != old.Experiment
	if d.lanes == nil || !slices.EqualFunc(wanted, d.lanes.of, sameRace) {
		// Each is on the experiment's own stage, which fits any size.
		comparison, err := lab.NewComparisonOf(s.Lab(s.Lane), nil, make([]engine.Strategy, len(wanted)))
		must(err)
		d.lanes = &lanes{Comparison: comparison, of: wanted, tracks: make([]track, len(wanted))}
		restart = true
	}
	for i, lane := range d.lanes.Lanes {
		must(lane.Configure(s.Lab(wanted[i])))
		if !stepsAlike(wanted[i], d.lanes.of[i]) {
			d.lanes.tracks[i].configured = lane.Loop.Stats().Frames
		}
	}
	d.lanes.of = wanted
	if restart {
		d.lanes.restart()
	}
}

// sameRace reports whether an experiment's score can go on from one lane to the other.
func sameRace(a, b catalog.Lane) bool {
	return a.Loop == b.Loop && a.Rate == b.Rate && a.FrameInput == b.FrameInput
}

// stepsAlike reports whether a frame of one lane is also a frame of the other.
func stepsAlike(a, b catalog.Lane) bool {
	return sameRace(a, b) && a.Cap == b.Cap && a.Backlog == b.Backlog
}

func (l *lanes) restart() {
	l.Reset()
	clear(l.tracks)
}

func (l *lanes) follow(scene *lab.Rig) {
	l.Follow(scene)
	for i, lane := range l.Lanes {
		l.tracks[i].noteFrames(lane.Rig)
	}
}
