package engine

import "math"

// Smooth is Catchup with timing jitter absorbed. When frames and steps share a
// rate, a plain accumulator can hover at a step's edge, and jitter turns
// 1 1 1 1 into 0 2 0 2. Rounding only moves that edge; hysteresis removes it.
//
// The game may run up to half a step ahead of real time, and stays less than
// one step behind.
type Smooth struct{}

// Name returns "smooth".
func (Smooth) Name() string { return "smooth" }

// Plan implements Strategy.
func (Smooth) Plan(f Frame) Plan {
	// The remainder may stray this far from home, in steps. The band ends at
	// one step, so that a low rate still sweeps the renderer's whole fraction.
	const home, slack = 0.25, 0.75

	// Rounding up from two thirds keeps frames of half a step off the edge.
	expected := math.Floor(float64(f.Dt)/float64(f.Step) + 1.0/3)
	strayed := math.Abs(f.Owed-expected-home) >= slack

	f.Due = int(expected)
	if strayed || f.First && expected > 0 {
		f.Due = max(0, int(math.Floor(f.Owed-home+0.5)))
	}
	return Catchup{}.Plan(f)
}
