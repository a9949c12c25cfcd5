package demo

import (
	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/engine/lab"
	"github.com/isotick/isotick/internal/catalog"
)

// lanes are the compare view. The scene's loop is their clock, so that pausing and
// stepping it works on them too.
type lanes struct {
	*lab.Comparison
	loops  []*catalog.Loop
	tracks []track
}

// Peers returns the loops that the chosen one is compared with, itself included:
// the real engines if it is one, and otherwise the strategies.
func (s *Settings) Peers() []*catalog.Loop {
	if s.Loop().Engine != nil {
		return catalog.Engines()
	}
	return catalog.Strategies()
}

// newLanes puts each lane on the experiment's own stage, which fits any size.
func newLanes(s *Settings) *lanes {
	l := &lanes{loops: s.Peers()}
	l.tracks = make([]track, len(l.loops))
	var strategies []engine.Strategy
	for _, loop := range l.loops {
		strategies = append(strategies, loop.Strategy)
	}
	var err error
	l.Comparison, err = lab.NewComparisonOf(s.Settings, nil, strategies)
	must(err)
	return l
}

func (d *Demo) configureLanes(old *Settings) {
	s := &d.settings
	if !s.Compare {
		d.lanes = nil
		return
	}
	restart := s.Load != old.Load || s.StepCost != old.StepCost || s.Seed != old.Seed || s.experiment() != old.experiment()
	if d.lanes == nil || d.lanes.loops[0] != s.Peers()[0] {
		d.lanes = newLanes(s)
		restart = true
	}
	for i, lane := range d.lanes.Lanes {
		settings := s.forLane(d.lanes.loops[i])
		restart = restart || settings.Rate != lane.Settings().Rate
		must(lane.Configure(settings))
	}
	if restart {
		d.lanes.restart()
	}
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
