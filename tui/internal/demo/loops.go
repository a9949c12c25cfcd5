package demo

import (
	"slices"

	"github.com/isotick/isotick/internal/loops"
)

// engineChoices has nil for none.
var engineChoices = append([]*loops.Loop{nil}, loops.Engines()...)

func engineName(loop *loops.Loop) string {
	if loop == nil || loop.Engine == nil {
		return "none"
	}
	return loop.Name()
}

// strategyName keeps a program's own loop apart from one whose name it shares.
func strategyName(loop *loops.Loop) string { return either(loop.Own, ownName, loop.Name()) }

func (s *Settings) strategies() []*loops.Loop {
	if s.own == nil {
		return loops.Strategies()
	}
	return append(slices.Clone(loops.Strategies()), s.own)
}

// Peers returns the loops that the chosen one is compared with, itself included:
// the real engines if it is one, and otherwise the strategies.
func (s *Settings) Peers() []*loops.Loop {
	if s.Loop.Engine != nil {
		return loops.Engines()
	}
	return s.strategies()
}

func (s *Settings) pickEngine(loop *loops.Loop) {
	switch {
	case loop != nil:
		s.pickLoop(loop)
	case s.Loop.Engine != nil:
		s.pickLoop(DefaultSettings().Loop)
	}
}

func (s *Settings) pickLoop(loop *loops.Loop) {
	if s.Loop.Engine == nil {
		s.beforeEngine = s.Lane
	}
	s.Lane = s.laneOf(loop, s.given)
}

// laneOf returns the chosen lane with another loop, and nothing left of an engine
// before it.
func (s *Settings) laneOf(loop *loops.Loop, given loops.Given) loops.Lane {
	lane := s.Lane
	if lane.Loop.Engine != nil && s.beforeEngine.Loop != nil {
		if !given.Rate {
			lane.Rate = s.beforeEngine.Rate
		}
		if !given.Interpolate {
			lane.Interpolate = s.beforeEngine.Interpolate
		}
	}
	return lane.Running(loop, given)
}

// lanes returns those on show in place of the scene, if any. Each engine keeps its
// own rate and interpolation, unless the user has changed those of the chosen one.
func (s *Settings) lanes() []loops.Lane {
	if !s.ShowsLanes() {
		return nil
	}
	if !s.Compare {
		return []loops.Lane{s.pinned, s.Lane}
	}
	preset := s.laneOf(s.Loop, s.given)
	given := loops.Given{
		Rate:        s.given.Rate || s.Rate != preset.Rate,
		Interpolate: s.given.Interpolate || s.Interpolate != preset.Interpolate,
	}
	var lanes []loops.Lane
	for _, loop := range s.Peers() {
		lanes = append(lanes, s.laneOf(loop, given))
	}
	return lanes
}

func (s *Settings) splitSetting() Setting {
	setting := toggle("split", "pin the loop and its settings on the left; keys change the right", &s.Split)
	setSplit := setting.set
	setting.set = func(text string) error {
		err := setSplit(text)
		if !s.Split {
			s.pickVersus(nil)
		}
		return err
	}
	return setting
}

// versusChoices has nil for none.
func (s *Settings) versusChoices() []*loops.Loop {
	return slices.Concat([]*loops.Loop{nil}, s.strategies(), loops.Engines())
}

func versusName(loop *loops.Loop) string {
	if loop == nil {
		return "none"
	}
	return strategyName(loop)
}

func (s *Settings) pickVersus(loop *loops.Loop) {
	s.versus = loop
	s.Split = s.Split || loop != nil
	s.pinned = loops.Lane{}
}

// pin settles the left of a screen that has just been split. It is left until a demo
// takes the settings on, so that flags can come in any order.
func (s *Settings) pin() {
	if !s.Split || s.pinned.Loop != nil {
		return
	}
	s.pinned = s.Lane
	if s.versus != nil {
		s.pinned = s.laneOf(s.versus, s.given)
	}
}
