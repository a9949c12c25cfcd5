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

func (d *Demo) newLanes(of []loops.Lane) *lanes {
	var settings []sim.Settings
	for _, lane := range of {
		settings = append(settings, d.settings.running(lane))
	}
	comparison, err := sim.NewComparison(d.opts.Map, settings)
	must(err)
	l := &lanes{Comparison: comparison, of: of, tracks: make([]track, len(of))}
	for i, lane := range l.Lanes {
		lane.OnFrame = func(f *sim.Frame) { d.noteFrame(&l.tracks[i], lane.Rig, f) }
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
		d.lanes = d.newLanes(wanted)
		restart = true
	}
	// The timelines all start over together, so that they show the same frames.
	changed := !slices.Equal(wanted, d.lanes.of) || s.Machine != old.Machine
	announce := s.Compare || spendsTimeAnew(old.Lane, s.Lane)
	for i, lane := range d.lanes.Lanes {
		must(lane.Configure(s.running(wanted[i])))
		if changed {
			d.changeTrack(&d.lanes.tracks[i], lane.Rig, d.lanes.of[i], wanted[i], announce)
		}
	}
	d.lanes.of = wanted
	if restart {
		d.restartLanes(announce)
	}
}

// spendsTimeAnew reports whether a change of lane is one that a long frame would show.
func spendsTimeAnew(from, to loops.Lane) bool {
	from.FrameInput = to.FrameInput
	from.Interpolate = to.Interpolate
	return !from.StepsAlike(to)
}

func (d *Demo) restartLanes(announce bool) {
	l := d.lanes
	l.Reset()
	clear(l.tracks)
	for i, lane := range l.Lanes {
		d.startTimeline(&l.tracks[i], l.of[i], lane.Rig, announce)
	}
}
