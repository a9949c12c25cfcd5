package catalog

import (
	"time"

	"github.com/isotick/isotick/engine"
)

// describe finds out what a strategy does, from a few made-up frames.
func describe(strategy engine.Strategy) *Loop {
	const ms = time.Millisecond
	loop := &Loop{Strategy: strategy, Note: "This program's own loop. Press c to see it beside the others.", Own: true}
	usual := engine.Config{Strategy: strategy}

	slow, slowSteps := probe(usual, 100, 47*ms)
	fast, fastSteps := probe(usual, 1000, 4*ms)
	loop.Accumulates = slow.Accumulating
	loop.Repeatable = slowSteps && fastSteps
	loop.KeepsSpeed = (slow.Game-slow.Real).Abs() < 200*ms && (fast.Game-fast.Real).Abs() < 200*ms

	capped, _ := probe(engine.Config{Strategy: strategy, Cap: 1}, 100, 47*ms)
	loop.Capped = capped.Updates < slow.Updates

	// With no limit, the updates in a frame keep growing with its length.
	long, _ := probe(usual, 1, 5*time.Second)
	longer, _ := probe(usual, 1, 10*time.Second)
	loop.CanSpiral = longer.Updates > long.Updates*3/2
	return loop
}

// probe runs a loop through equal frames with no game. It also reports whether every
// update was one whole step.
func probe(cfg engine.Config, frames int, dt time.Duration) (st engine.Stats, wholeSteps bool) {
	stepper, err := engine.NewStepper(cfg)
	if err != nil {
		panic(err) // a lane's settings have been checked
	}
	wholeStep := 1 / float64(stepper.Config().Rate)
	wholeSteps = true
	for range frames {
		for step := range stepper.Frame(dt) {
			wholeSteps = wholeSteps && step.Seconds == wholeStep
		}
	}
	return stepper.Stats(), wholeSteps
}
