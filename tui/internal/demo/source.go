package demo

import (
	"slices"

	"github.com/isotick/isotick/internal/loops/lualoop"
	"github.com/isotick/isotick/internal/sim"
)

// Source is the user's own code, and where a frame of it has got to.
type Source struct {
	// Lines is empty unless the chosen loop is in Lua.
	Lines []string
	// Call is about to run if the frame is Open, and otherwise ran last. Its Line is 0
	// until the loop has made one.
	lualoop.Call
	Open bool
	// Old is set if the file has a mistake, and these are the lines of a version before.
	Old bool
	// LastLine is the furthest down that the frame calls from.
	LastLine int
	// Done of the frame's Updates have lua.
	Done, Updates int
	Printed       string
}

// fill describes the runner's latest frame.
func (s *Source) fill(runner *sim.Runner, open bool) {
	lua, isLua := runner.Loop.Planner().(*lualoop.Instance)
	if !isLua {
		*s = Source{}
		return
	}
	lines := lua.Loop().Lines()
	if !slices.Equal(s.Lines, lines) {
		*s = Source{Lines: lines}
	}
	s.Open = open
	s.Updates = runner.Loop.Stats().Last.Planned
	s.Done = runner.Loop.Stats().Last.Updates
	s.Printed = lua.Printed()

	calls := lua.Calls()
	if len(calls) == 0 {
		s.Values = s.Values[:0] // the line stays, so that the pane keeps still
		return
	}
	current := len(calls) - 1
	if open {
		current = min(current, callAfter(calls, s.Done))
	}
	s.Line = calls[current].Line
	s.Update = calls[current].Update
	s.Values = append(s.Values[:0], calls[current].Values...)
	s.LastLine = max(s.Line, calls[0].Line, calls[len(calls)-1].Line)
}

// callAfter returns the index of the call that follows so many updates.
func callAfter(calls []lualoop.Call, updates int) int {
	i := 0
	for ; updates > 0 && i < len(calls); i++ {
		if calls[i].Update {
			updates--
		}
	}
	return i
}
