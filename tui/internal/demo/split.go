package demo

import (
	"slices"

	"github.com/isotick/isotick/internal/loops"
)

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
