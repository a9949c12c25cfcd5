package catalog

import "github.com/isotick/isotick/engine"

var smooth = Loop{
	Strategy:    engine.Smooth{},
	Note:        "Catchup that absorbs jitter. Press l for jitter and compare the strip with 5.",
	Accumulates: true,
	Capped:      true,
	Repeatable:  true,
	KeepsSpeed:  true,
}
