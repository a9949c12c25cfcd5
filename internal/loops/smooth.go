package loops

import "github.com/isotick/isotick/engine"

var smooth = Loop{
	Strategy:    engine.Smooth{},
	Note:        "Catchup, on a clock that ignores small jitter. Press l for uneven frames.",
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
