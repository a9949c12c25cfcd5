package demo

import (
	"slices"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/catalog"
)

// At full speed a long frame is over before it can be read, so the pane holds on
// to one for a while.
const (
	longFrameTime = 60 * time.Millisecond
	longFrameHold = 3 * time.Second
)

// Code is a loop's listing, and the values of one frame of it.
type Code struct {
	Lines []catalog.Line
	// Current is the role of the line that ran last.
	Current catalog.Role
	// Open is set until the frame has been rendered. Held means that it is not the
	// latest frame but a recent long one.
	Open, Held bool
	// LimitsDt means that time is dropped before the updates, not after them.
	LimitsDt bool

	engine.FrameStats
	Step time.Duration
	// Full is the accumulator with the frame's time in it, and Acc what is still
	// owed. ToDrop is the part of Full that the listing drops after its updates. A
	// loop with no accumulator has the frame's time in its place.
	Full, Acc, ToDrop time.Duration
	Alpha             float64
}

// codePane keeps what a Code needs beyond a loop's statistics.
type codePane struct {
	lines []catalog.Line
	// stepped is the line that stepping by updates has reached, or else Plain.
	stepped catalog.Role
}

func (c *codePane) list(s *Settings) {
	c.lines = nil
	if listing := s.Loop.Listing; listing != nil {
		c.lines = listing(s.Lane)
	}
}

func (c *codePane) lineOf(role catalog.Role) int {
	return slices.IndexFunc(c.lines, func(line catalog.Line) bool { return line.Role == role })
}

func (c *codePane) has(role catalog.Role) bool { return c.lineOf(role) >= 0 }

// values works the listing's variables out from a loop's statistics.
func (c *codePane) values(st *engine.Stats, rate int, open bool) Code {
	code := Code{
		Lines:      c.lines,
		Current:    catalog.Render,
		Open:       open,
		LimitsDt:   c.lineOf(catalog.Drop) < c.lineOf(catalog.Update),
		FrameStats: st.Last,
		Step:       time.Second / time.Duration(rate),
		Full:       st.Last.Dt,
		Acc:        max(0, st.Owed+st.Lead),
		Alpha:      st.Alpha,
	}
	if open {
		code.Current = catalog.Update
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
func (d *Demo) fillCode(s *Snapshot, t *track) {
	run := s.Subject()
	stepping := d.scene.Loop.Paused()
	open := run.Reading.Last.Updates < run.Reading.Last.Planned
	s.Code = d.code.values(&run.Reading.Stats, run.Rate, open)

	switch {
	case !stepping:
		d.code.stepped = catalog.Plain
		recent := t.longFrame.Frames > 0 && run.Reading.Real-t.longFrame.Real < longFrameHold
		if recent && run.Reading.Last.Dt < longFrameTime {
			s.Code = d.code.values(&t.longFrame, run.Rate, false)
			s.Code.Held = true
		}
	case d.code.stepped != catalog.Plain && d.lanes == nil:
		s.Code.Current = d.code.stepped
	}
}
