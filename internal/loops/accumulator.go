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

func accumulatorListing(c Config) []Line {
	return []Line{
		{"acc += dt", Add},
		{"for acc >= step {", Repeat},
		{"    " + c.update("step"), Update},
		{"    acc -= step", Drain},
		closeBlock,
		c.render("acc/step"),
	}
}
