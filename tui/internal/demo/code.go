package demo

import (
	"slices"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/loops"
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
func (m *monitor) fillCode(s *Snapshot, code listing, at phase, stepped bool) {
	st := &s.Subject().Reading.Stats
	// A loop on a virtual clock waits at the start of its next frame, which is nothing to show.
	open := at != rendered || st.Last.Updates < st.Last.Planned
	s.Source.fill(m.runner, open)

	if st.Frames <= m.configured {
		s.Code = Code{Lines: code, Current: loops.Tick}
		return
	}
	recent := m.longFrame.Frames > m.configured && st.Real-m.longFrame.Real < longFrameHold
	if !stepped && recent && st.Last.Dt < longFrameTime {
		s.Code = code.values(&m.longFrame, m.config.Rate, false)
		s.Code.Held = true
		return
	}

	s.Code = code.values(st, m.config.Rate, open)
	s.Code.Stepped = stepped
	for _, role := range [...]loops.Role{loops.Tick, loops.Measure, loops.Add} {
		if at == begun && code.has(role) { // the last of these that the loop has
			s.Code.Current = role
		}
	}
}
