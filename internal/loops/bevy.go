package loops

import (
	"fmt"
	"time"

	"github.com/isotick/isotick/engine"
)

const bevyLimit = 250 * time.Millisecond

var bevy = Loop{
	Strategy:    limited{name: "bevy", limit: bevyLimit},
	Note:        "Its usual 64 steps a second do not fit 60 Hz. Press i to interpolate.",
	Accumulates: true,
	Repeatable:  true,
	KeepsSpeed:  true,
	Listing:     bevyListing,
	Engine: &Engine{
		Title:        "Bevy",
		Rate:         64,
		RateSetting:  "Time::<Fixed>::from_hz",
		CapSetting:   "Time<Virtual>'s max_delta",
		Alpha:        "overstep_fraction",
		Raised:       raiseBevy,
		LongestDelta: func(time.Duration) time.Duration { return bevyLimit },
	},
}

func raiseBevy(factor int, _ bool) (engine.Strategy, string) {
	limit := time.Duration(factor) * bevyLimit
	return limited{name: "bevy", limit: limit}, fmt.Sprintf("%d ms", limit.Milliseconds())
}

func bevyListing(c Config) []Line { return limitedListing(c, "0.25") }
