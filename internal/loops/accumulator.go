package loops

import "github.com/isotick/isotick/engine"

var accumulator = Loop{
	Strategy:    engine.Accumulator{},
	Note:        "The \"fixed timestep\": saved time, in whole steps. Press h for a long frame.",
	Accumulates: true,
	Repeatable:  true,
	KeepsSpeed:  true,
	CanSpiral:   true,
	Listing:     accumulatorListing,
}

func accumulatorListing(l Lane) []Line {
	return []Line{
		{"acc += dt", Add},
		{"for acc >= step {", Repeat},
		{"    " + l.update("step"), Update},
		{"    acc -= step", Drain},
		closeBlock,
		l.render("acc/step"),
	}
}
