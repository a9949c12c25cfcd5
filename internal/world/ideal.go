package world

import (
	"math"
	"time"
)

// ghostBudget is the most steps that one look at a ghost runs. A ghost that is
// further behind than that catches up over the following looks.
const ghostBudget = 8192

// ideal is the body as a perfect loop would move it: whole steps, none missed.
// It is asked for times that do not go back by more than a step.
type ideal struct {
	experiment *Experiment
	rate       int
	origin     time.Duration // the time of its first state
	steps      int64
	states     [3]body // the state after n steps is at n%3
	partial    body    // room for a part of a step, which would otherwise be allocated
}

func newIdeal(e *Experiment, from *body, rate int, origin time.Duration) ideal {
	return ideal{experiment: e, rate: rate, origin: origin, states: [3]body{*from, *from, *from}}
}

// around returns the states on either side of t, and how far t is between them.
// It runs at most budget steps to get there.
func (r *ideal) around(t time.Duration, budget int64) (before, after *body, share float64) {
	exact := max(0, float64(t-r.origin)) * float64(r.rate) / float64(time.Second)
	// Game time is rounded to nanoseconds; that near a step is on it.
	if nearest := math.Round(exact); math.Abs(exact-nearest) < 1e-5 {
		exact = nearest
	}
	whole := int64(exact)
	for ; r.steps <= whole && budget > 0; budget-- {
		next := &r.states[(r.steps+1)%3]
		*next = r.states[r.steps%3]
		r.experiment.advance(next, 1/float64(r.rate), nil)
		r.steps++
	}
	share = exact - float64(whole)
	if known := max(r.steps-2, min(whole, r.steps-1)); known != whole {
		whole = known
		share = 0
	}
	return &r.states[whole%3], &r.states[(whole+1)%3], share
}

// interpolated returns where an interpolating renderer shows the body at t.
func (r *ideal) interpolated(t time.Duration) Point {
	before, after, share := r.around(t, ghostBudget)
	return r.experiment.blend(before, after, share)
}

// exact returns where the physics has the body at t.
func (r *ideal) exact(t time.Duration) Point {
	before, _, share := r.around(t, math.MaxInt64)
	if share == 0 {
		return before.at
	}
	r.partial = *before
	r.experiment.advance(&r.partial, share/float64(r.rate), nil)
	return r.partial.at
}
