package demo

import (
	"slices"

	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/sim"
)

// lanes run side by side, each on a virtual clock. The scene's loop paces them, so
// that pausing and stepping it works on them too.
type lanes struct {
	*sim.Comparison
	of     []loops.Lane
	tracks []track
}

// newLanes puts each on the experiment's own stage, which fits any size.
func newLanes(s *Settings, of []loops.Lane) *lanes {
	var settings []sim.Settings
	for _, lane := range of {
		settings = append(settings, s.running(lane))
	}
	comparison, err := sim.NewComparison(settings)
	must(err)
	l := &lanes{Comparison: comparison, of: of, tracks: make([]track, len(of))}
	for i, lane := range l.Lanes {
		lane.OnFrame = func(f *sim.Frame) { l.tracks[i].noteFrame(f, lane.Rig) }
	}
	return l
}

func (d *Demo) configureLanes(old *Settings) {
	s := &d.settings
	wanted := s.lanes()
	if wanted == nil {
		d.lanes = nil
		return
	}
	restart := s.Load != old.Load || s.StepCost != old.StepCost || s.Seed != old.Seed || s.Experiment != old.Experiment
	if d.lanes == nil || !slices.EqualFunc(wanted, d.lanes.of, loops.Lane.SameRace) {
		d.lanes = newLanes(s, wanted)
		restart = true
	}
	for i, lane := range d.lanes.Lanes {
		must(lane.Configure(s.running(wanted[i])))
		if !stepsAlike(wanted[i], d.lanes.of[i]) {
			d.lanes.tracks[i].configured = lane.Loop.Stats().Frames
		}
	}
	d.lanes.of = wanted
	if restart {
		d.lanes.restart()
	}
}

// stepsAlike reports whether a frame of one lane is also a frame of the other.
func stepsAlike(a, b loops.Lane) bool {
	return a.SameRace(b) && a.Cap == b.Cap && a.Backlog == b.Backlog
}

func (l *lanes) restart() {
	l.Reset()
	clear(l.tracks)
}
