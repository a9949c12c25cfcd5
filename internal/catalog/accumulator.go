package catalog

import "github.com/isotick/isotick/engine"

var accumulator = Loop{
	Strategy:    engine.Accumulator{},
	Note:        "Whole steps, as many as are owed: repeatable. Press l until heavy: a spiral.",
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
		{"    update(step)", Update},
		{"    acc -= step", Drain},
		{"}", Plain},
		l.render("acc/step"),
	}
}
