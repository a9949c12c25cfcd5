package demo

import (
	"slices"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/loops"
)

// At full speed a long frame is over before it can be read, so the code pane keeps
// showing its values for a while.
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

	Open     bool // the frame has not been rendered yet
	Held     bool // the frame is a recent long one, not the latest
	LimitsDt bool // the listing drops time before its updates, not after them
	Stepped  bool // the loop is paused or in slow motion

	engine.FrameStats
	Step   time.Duration
	Full   time.Duration // the accumulator once dt is added; in a loop without one, just dt
	Acc    time.Duration // the accumulator now
	ToDrop time.Duration // the part of Full that the listing drops after its updates
	Alpha  float64
}

// listing is a loop's code, as the code pane shows it.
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
		Acc:        max(0, st.Owed+st.Lead), // by the strategy's own clock
		Alpha:      st.Alpha,
	}
	if open {
		code.Current = loops.Update
	}
	if !st.Accumulating {
		return code
	}
	timeOf := func(n int) time.Duration { return time.Duration(float64(n) / float64(rate) * float64(time.Second)) }
	// The engine drops steps as a frame begins, and most listings do so at its end.
	if !code.LimitsDt {
		code.ToDrop = timeOf(st.Last.Dropped)
	}
	code.Full = code.Acc + code.ToDrop + timeOf(st.Last.Updates)
	return code
}

// fillCode gives the code pane the latest frame, or else a recent long one.
func (m *monitor) fillCode(s *Snapshot, lines listing, framePhase phase, stepped bool) {
	st := &s.Subject().Reading.Stats
	// A loop on a virtual clock waits at the start of its next frame, which is nothing to show.
	open := framePhase != rendered || st.Last.Updates < st.Last.Planned
	s.Source.fill(m.runner, open)

	if st.Frames <= m.lastStaleFrame {
		s.Code = Code{Lines: lines, Current: loops.Tick}
		return
	}
	recent := m.longFrame.Frames > m.lastStaleFrame && st.Real-m.longFrame.Real < longFrameHold
	if !stepped && recent && st.Last.Dt < longFrameTime {
		s.Code = lines.values(&m.longFrame, m.config.Rate, false)
		s.Code.Held = true
		return
	}

	s.Code = lines.values(st, m.config.Rate, open)
	s.Code.Stepped = stepped
	// A frame that has just begun stands at the last of these lines that the loop has.
	for _, role := range [...]loops.Role{loops.Tick, loops.Measure, loops.Add} {
		if framePhase == begun && lines.has(role) {
			s.Code.Current = role
		}
	}
}
