package loops

import "github.com/isotick/isotick/engine"

var accumulator = Loop{
	Strategy:    engine.Accumulator{},
	Note:        "This loop saves time up, and spends it in whole steps. Press h for a stall.",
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
