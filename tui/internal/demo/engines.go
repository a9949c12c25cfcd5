package demo

import (
	"cmp"

	"github.com/isotick/isotick/engine/lab"
	"github.com/isotick/isotick/internal/catalog"
)

// stepping is the settings that a real engine brings with it.
type stepping struct {
	rate        int
	interpolate bool
}

// engineChoices has nil for none.
func engineChoices() []*catalog.Loop { return append([]*catalog.Loop{nil}, catalog.Engines()...) }

func engineName(loop *catalog.Loop) string {
	if loop == nil || loop.Engine == nil {
		return "none"
	}
	return loop.Name()
}

func (s *Settings) engineName() string { return engineName(s.Loop()) }

func (s *Settings) pickEngine(loop *catalog.Loop) {
	switch {
	case loop != nil:
		s.pickLoop(loop)
	case s.Loop().Engine != nil:
		defaults := DefaultSettings()
		s.pickLoop(defaults.Loop())
	}
}

func (s *Settings) pickLoop(loop *catalog.Loop) {
	wasEngine := s.Strategy != nil && s.Loop().Engine != nil
	if !wasEngine {
		s.beforeEngine = stepping{s.Rate, s.Interpolate}
	}
	s.Strategy = loop.Strategy
	brought := s.broughtBy(loop)
	if !s.rateGiven {
		s.Rate = brought.rate
	}
	if !s.interpolateGiven {
		s.Interpolate = brought.interpolate
	}
}

func (s *Settings) broughtBy(loop *catalog.Loop) stepping {
	own := s.beforeEngine
	own.rate = cmp.Or(own.rate, s.Rate)
	if loop.Engine == nil {
		return own
	}
	return stepping{cmp.Or(loop.Engine.Rate, own.rate), loop.Engine.Interpolates}
}

// forLane returns the settings of one loop's lane. Each engine keeps its own rate
// and interpolation, unless the user has changed those of the chosen one.
func (s *Settings) forLane(loop *catalog.Loop) lab.Settings {
	lane := s.Settings
	if loop.Engine != nil {
		chosen, own := s.broughtBy(s.Loop()), s.broughtBy(loop)
		if !s.rateGiven && s.Rate == chosen.rate {
			lane.Rate = own.rate
		}
		if !s.interpolateGiven && s.Interpolate == chosen.interpolate {
			lane.Interpolate = own.interpolate
		}
	}
	lane.Strategy = loop.With(lane.Interpolate)
	return lane
}
