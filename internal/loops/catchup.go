package loops

import "github.com/isotick/isotick/engine"

var catchup = Loop{
	Strategy:    engine.Catchup{},
	Note:        "This loop has a cap on the updates in one frame. Press h to hit the cap.",
	Accumulates: true,
	Capped:      true,
	Repeatable:  true,
	KeepsSpeed:  true,
	Listing:     catchupListing,
}

func catchupListing(c Config) []Line {
	lines := []Line{
		{"acc += dt", Add},
		{"for n := 0; acc >= step && n < cap; n++ {", Repeat},
		{"    " + c.update("step"), Update},
		{"    acc -= step", Drain},
		closeBlock,
	}
	if c.Backlog == engine.Carry {
		return append(lines, c.render("min(acc/step, 1)"))
	}
	return append(lines, dropWholeSteps, c.render("acc/step"))
}
