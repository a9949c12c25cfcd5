package demo

import (
	"slices"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/loops/lualoop"
	"github.com/isotick/isotick/internal/sim"
)

// At full speed a long frame is over before it can be read, so the pane holds on
// to one for a while.
const (
	longFrameTime = 60 * time.Millisecond
	longFrameHold = 3 * time.Second
)

// Code is a loop's listing, and the values of one frame of it.
type Code struct {
	Lines []loops.Line
	// Ran is set once this loop has begun a frame. Until then there are no values.
	Ran bool
	// Current is the role of the line that ran last.
	Current loops.Role
	// Open is set until the frame has been rendered. Held means that it is not the
	// latest frame but a recent long one.
	Open, Held bool
	// LimitsDt means that time is dropped before the updates, not after them.
	LimitsDt bool
	// Stepped is set while the loop is paused or slowed.
	Stepped bool

	engine.FrameStats
	Step time.Duration
	// Full is the accumulator with the frame's time in it, and Acc what is still
	// owed. ToDrop is the part of Full that the listing drops after its updates. A
	// loop with no accumulator has the frame's time in its place.
	Full, Acc, ToDrop time.Duration
	Alpha             float64
}

// listing is the chosen loop's.
type listing []loops.Line

func (l listing) lineOf(role loops.Role) int {
	return slices.IndexFunc(l, func(line loops.Line) bool { return line.Role == role })
}

func (l listing) has(role loops.Role) bool { return l.lineOf(role) >= 0 }

// values works the listing's variables out from a loop's statistics.
func (l listing) values(st *engine.Stats, rate int, open bool) Code {
	code := Code{
		Lines:      l,
		Ran:        true,
		Current:    loops.Render,
		Open:       open,
		LimitsDt:   l.lineOf(loops.Drop) < l.lineOf(loops.Update),
		FrameStats: st.Last,
		Step:       time.Second / time.Duration(rate),
		Full:       st.Last.Dt,
		Acc:        max(0, st.Owed+st.Lead),
		Alpha:      st.Alpha,
	}
	if open {
		code.Current = loops.Update
	}
	if !st.Accumulating {
		return code
	}
	steps := func(n int) time.Duration { return time.Duration(float64(n) / float64(rate) * float64(time.Second)) }
	// The engine drops steps as a frame begins, and most listings do so at its end.
	if !code.LimitsDt {
		code.ToDrop = steps(st.Last.Dropped)
	}
	code.Full = code.Acc + code.ToDrop + steps(st.Last.Updates)
	return code
}

// fillCode describes the frame of the chosen loop that is worth looking at.
func (d *Demo) fillCode(s *Snapshot) {
	run := s.Subject()
	st := &run.Reading.Stats
	phase := d.phase
	rig := d.scene
	t := &d.sceneTrack
	if d.lanes != nil {
		phase = rendered // it is the pacer's
		rig = d.lanes.Lanes[s.Chosen].Rig
		t = &d.lanes.tracks[s.Chosen]
	}
	// A lane waits at the start of its next frame, which is nothing to show.
	open := phase != rendered || st.Last.Updates < st.Last.Planned
	s.Source.fill(rig, open)

	if st.Frames <= t.configured {
		s.Code = Code{Lines: d.code, Current: loops.Tick}
		return
	}
	stepped := d.scene.Loop.Paused()
	recent := t.longFrame.Frames > t.configured && st.Real-t.longFrame.Real < longFrameHold
	if !stepped && recent && st.Last.Dt < longFrameTime {
		s.Code = d.code.values(&t.longFrame, run.Rate, false)
		s.Code.Held = true
		return
	}

	s.Code = d.code.values(st, run.Rate, open)
	s.Code.Stepped = stepped
	for _, role := range [...]loops.Role{loops.Tick, loops.Measure, loops.Add} {
		if phase == begun && d.code.has(role) { // the last of these that the loop has
			s.Code.Current = role
		}
	}
}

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
	// Done of the frame's Updates have run.
	Done, Updates int
	Printed       string
}

// fill describes the rig's latest frame.
func (s *Source) fill(rig *sim.Rig, open bool) {
	run, isLua := rig.Loop.Planner().(*lualoop.Run)
	if !isLua {
		*s = Source{}
		return
	}
	lines := run.Loop().Lines()
	if !slices.Equal(s.Lines, lines) {
		*s = Source{Lines: lines}
	}
	s.Open = open
	s.Updates = rig.Loop.Stats().Last.Planned
	s.Done = rig.Loop.Stats().Last.Updates
	s.Printed = run.Printed()

	calls := run.Calls()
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
