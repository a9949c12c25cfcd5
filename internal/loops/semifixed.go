package loops

import "github.com/isotick/isotick/engine"

var semifixed = Loop{
	Strategy:   engine.Semifixed{},
	Note:       "A long frame is cut into slices of at most one step. Press h for one.",
	KeepsSpeed: true,
	CanSpiral:  true,
	Listing:    semifixedListing,
}

func semifixedListing(c Config) []Line {
	return []Line{
		{"left := dt", Add},
		{"for left > 0 {", Repeat},
		{"    slice := min(left, step)", Slice},
		{"    " + c.update("slice"), Update},
		{"    left -= slice", Drain},
		closeBlock,
		{"render()", Render},
	}
}
