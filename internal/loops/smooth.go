package loops

import "github.com/isotick/isotick/engine"

var smooth = Loop{
	Strategy:    engine.Smooth{},
	Note:        "Catchup, on a clock that ignores jitter. Press l (as in load) to see.",
	Accumulates: true,
	Capped:      true,
	Repeatable:  true,
	KeepsSpeed:  true,
	Listing:     smoothListing,
}

func smoothListing(c Config) []Line {
	lines := catchupListing(c)
	lines[0].Code = "acc += filter(dt)"
	return lines
}
