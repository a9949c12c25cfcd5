package engine

import (
	"math"
	"time"
)

// listedUpdates is what is left to run of a Plan's Lengths.
type listedUpdates struct {
	lengths *[]float64
	left    int
	// carry is what rounding to nanoseconds has left out so far.
	carry float64
	// latest is the length of the last update that was planned.
	latest time.Duration
}

// beginListed takes on a Plan's Lengths. Time that they leave uncovered counts as Skew,
// since only the strategy knows whether it will be made up. Up to one update's worth
// stays owed all the same, or Speed would flicker with each step.
func (s *Stepper) beginListed(lengths *[]float64) {
	s.listed.lengths = lengths
	s.listed.left = len(*lengths)
	var covered time.Duration
	for preview := s.listed; preview.left > 0; {
		s.listed.latest = preview.next().Dt
		covered += s.listed.latest
	}

	st := &s.stats
	uncovered := max(0, min(st.Owed-covered, s.listed.latest))
	st.Last.Planned = s.listed.left
	st.Lead = 0
	st.Skew += st.Owed - covered - uncovered
	st.Owed = covered + uncovered
}

func (l *listedUpdates) next() Step {
	lengths := *l.lengths
	seconds := max(0, min(lengths[len(lengths)-l.left], maxOwed.Seconds()))
	if math.IsNaN(seconds) {
		seconds = 0
	}
	l.left--
	exact := seconds*float64(time.Second) + l.carry
	rounded := max(0, math.Round(exact))
	l.carry = exact - rounded
	return Step{Seconds: seconds, Dt: time.Duration(rounded)}
}
