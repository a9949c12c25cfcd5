package engine

import "time"

// A Strategy decides which updates a frame runs. It only plans them, so that
// the loop can stop between any two.
type Strategy interface {
	// Name identifies the strategy. Two with one name count as the same.
	Name() string
	// Plan is called once a frame.
	Plan(Frame) Plan
}

// A Stateful strategy remembers something from frame to frame. The value in a
// Config stays unchanged, so that many loops can share it: each calls Start, and
// plans with the result.
type Stateful interface {
	Strategy
	// Start is called for a new loop, on Reset, and on a change of rate or to
	// an unequal strategy. Owed is the part of a step left in the accumulator.
	Start(owed time.Duration) Strategy
}

// Strategies returns the built-in strategies, from the simplest on.
func Strategies() []Strategy {
	return []Strategy{
		Fixed{},
		Variable{},
		Semifixed{},
		Accumulator{},
		Catchup{},
		Smooth{},
	}
}

// Frame is what a Strategy knows when a frame begins.
type Frame struct {
	// Dt is the real time since the frame before, times the time scale.
	Dt time.Duration
	// Step is the length of one step, rounded up to a nanosecond.
	Step time.Duration
	// Rate steps take Per, which is a second unless the Config says otherwise.
	Rate int
	Per  time.Duration
	// Owed is the accumulator with Dt added, in steps.
	Owed float64
	// Due is the number of whole steps in Owed.
	Due int
	// First is set on the first frame of this strategy, rate and cap.
	First bool
	// Cap and Backlog are those of the Config. A time scale over 1 raises Cap.
	Cap     int
	Backlog Backlog

	clock *smoothClock
}

// Plan is the work of one frame: Steps first, then Span.
type Plan struct {
	// Steps is the number of updates of exactly one step.
	Steps int
	// Span is game time to cover in updates of any length.
	Span time.Duration
	// Slice is the longest update that Span is cut into. Zero leaves it whole.
	Slice time.Duration
	// Accumulate keeps the time that the updates do not cover for later frames,
	// and gives the renderer its fraction. Otherwise that time is forgotten.
	Accumulate bool
	// Drop is the number of steps to discard from the accumulator.
	Drop int
	// Discard is time to discard as well, which need not be whole steps.
	Discard time.Duration
	// Lead is for a strategy that keeps a clock of its own: how far that is
	// ahead of real time. The renderer's fraction follows that clock.
	Lead time.Duration
	// Lengths, if set, replaces all the other fields. It lists the frame's updates in
	// seconds, for a strategy that keeps its own account of time. The list must not
	// change until the next Plan. It is a pointer so that Plans can be compared.
	Lengths *[]float64
}

// updates returns how many updates the plan has left.
func (p *Plan) updates() int {
	switch {
	case p.Span <= 0:
		return p.Steps
	case p.Slice <= 0:
		return p.Steps + 1
	}
	return p.Steps + int((p.Span-1)/p.Slice) + 1
}
