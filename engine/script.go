package engine

import (
	"math"
	"time"
)

// A script is a strategy that runs someone's own code, whose updates can each have
// a length of their own. That is more than a Plan can say.
type script interface {
	// Lengths returns the updates of the frame just planned, in seconds, until the next is.
	Lengths() []float64
}

// scriptedFrame is what a script's frame has yet to run.
type scriptedFrame struct {
	code script // not its slice, or a Stepper could not be compared
	left int
	// carry is what rounding to nanoseconds has left out so far.
	carry float64
	// latest is the length of the last update that was planned.
	latest time.Duration
}

// beginScript takes on a script's updates. Its accumulator, if it has one, cannot be
// seen. Up to one update's worth of uncovered time stays owed all the same, or Speed
// would flicker with each step.
func (s *Stepper) beginScript(code script) {
	s.script.code = code
	s.script.left = len(code.Lengths())
	var covered time.Duration
	for preview := s.script; preview.left > 0; {
		s.script.latest = preview.next().Dt
		covered += s.script.latest
	}

	st := &s.stats
	uncovered := max(0, min(st.Owed-covered, s.script.latest))
	st.Last.Planned = s.script.left
	st.Lead = 0
	st.Skew += st.Owed - covered - uncovered
	st.Owed = covered + uncovered
}

func (f *scriptedFrame) next() Step {
	lengths := f.code.Lengths()
	seconds := lengths[len(lengths)-f.left]
	f.left--
	exact := seconds*float64(time.Second) + f.carry
	rounded := max(0, math.Round(exact))
	f.carry = exact - rounded
	return Step{Seconds: seconds, Dt: time.Duration(rounded)}
}
