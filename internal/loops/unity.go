package loops

import (
	"fmt"
	"time"

	"github.com/isotick/isotick/engine"
)

var unity = Loop{
	Strategy:    limited{name: "unity", limit: time.Second / 3},
	Note:        "Its usual 50 steps a second do not fit 60 Hz. Press i to interpolate.",
	Accumulates: true,
	Repeatable:  true,
	KeepsSpeed:  true,
	Listing:     unityListing,
	Engine: &Engine{
		Title:                "Unity",
		Rate:                 50,
		RateSetting:          "Time.fixedDeltaTime",
		CapSetting:           "Time.maximumDeltaTime",
		InterpolationSetting: "Rigidbody.interpolation or Rigidbody2D.interpolation",
		Steadies:             "Unity has steadied its own deltaTime since 2020.2",
		Raised:               raiseUnity,
		LongestDelta:         func(time.Duration) time.Duration { return time.Second / 3 },
	},
}

func raiseUnity(factor int, _ bool) (engine.Strategy, string) {
	limit := time.Duration(factor) * time.Second / 3
	return limited{name: "unity", limit: limit}, fmt.Sprintf("%.3f s", limit.Seconds())
}

func unityListing(c Config) []Line { return limitedListing(c, "1.0/3") }
