package demo

import (
	"errors"
	"slices"
	"strings"

	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/loops/lualoop"
	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/tui/internal/script"
)

// ownName is what scripts call the user's own loop, whatever its file is called.
const ownName = "own"

// UseOwn chooses a loop that the user has brought, and gives it a key.
func (s *Settings) UseOwn(loop *loops.Loop) {
	s.own = loop
	s.Loop = loop
}

// takeStrategy turns a program's Strategy into the chosen loop.
func (s *Settings) takeStrategy() error {
	strategy := s.Strategy
	if strategy == nil {
		return nil
	}
	s.Strategy = nil
	s.Loop = loops.Of(strategy)
	if s.Loop != nil {
		return nil
	}
	s.UseOwn(&loops.Loop{Strategy: strategy, Note: "This program's own loop. Press c to see it beside the others.", Own: true})
	return sim.Describe(s.own)
}

// LuaLoop returns the user's own loop, if that is in Lua.
func (s *Settings) LuaLoop() *lualoop.Loop {
	if s.own == nil {
		return nil
	}
	loop, _ := s.own.Strategy.(*lualoop.Loop)
	return loop
}

// replaceOwn puts a new version of the user's loop wherever the old one was.
func (s *Settings) replaceOwn(next *loops.Loop) {
	old := s.own
	for _, loop := range []**loops.Loop{&s.own, &s.Loop, &s.versus, &s.pinned.Loop} {
		if *loop == old {
			*loop = next
		}
	}
}

// checkOwn refuses a script that picks the user's own loop, if there is none.
func (s *Settings) checkOwn(played *script.Script) error {
	picksOwn := func(cue script.Cue) bool {
		return cue.Kind == script.Set && strings.EqualFold(cue.Value, ownName) || cue.Kind == script.Key && cue.Text == ownKey
	}
	if s.own == nil && played != nil && slices.ContainsFunc(played.Cues, picksOwn) {
		return errors.New("the script picks a loop of your own, so it needs --loop FILE")
	}
	return nil
}
