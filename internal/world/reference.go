package world

import (
	"math"
	"time"
)

// ghostBudget is the most steps that one look at a ghost runs. A ghost that is
// further behind than that catches up over the following looks.
const ghostBudget = 8192

// A Reference is an ideal run of a world's body, from one moment on: whole steps, none
// missed. It is asked for times that do not go back by more than a step. It is kept
// apart from the World so that drawing changes no game state.
type Reference struct {
	world *World
	rate  int
	start time.Duration // the world's game time

	changes int           // the world's, as of the first state
	origin  time.Duration // the time of that state, since start
	steps   int64
	states  [3]body // the state after n steps is at n%3
	partial body    // room for a part of a step, which would otherwise be allocated
}

// Reference starts an ideal run, at rate steps a second, from the body as it is.
func (w *World) Reference(rate int) Reference {
	r := Reference{world: w, rate: rate, start: w.game}
	r.startOver()
	return r
}

func (r *Reference) startOver() {
	w := r.world
	r.changes = w.changes
	r.origin = w.game - r.start
	r.steps = 0
	r.states = [3]body{w.now.body, w.now.body, w.now.body}
}

// Ghost returns where an ideal clock has the body after some real time, interpolated.
func (r *Reference) Ghost(elapsed time.Duration) Point {
	before, after, share := r.around(elapsed, ghostBudget)
	return r.world.experiment.blend(before, after, share)
}

// Deviation returns how far the body is, in tiles, from the ideal run after the
// same game time. A body that is only late or early has none. One Reference
// serves for this or for Ghost, not for both.
func (r *Reference) Deviation() float64 {
	w := r.world
	before, _, share := r.around(w.game-r.start, math.MaxInt64)
	r.partial = *before
	if share > 0 {
		w.experiment.advance(&r.partial, share/float64(r.rate), nil)
	}
	return r.partial.at.Distance(w.now.body.at)
}

// around returns the states on either side of t, and how far t is between them.
// It runs at most budget steps to get there.
func (r *Reference) around(t time.Duration, budget int64) (before, after *body, share float64) {
	if r.changes != r.world.changes { // the ideal run could not foresee them
		r.startOver()
	}
	exact := max(0, float64(t-r.origin)) * float64(r.rate) / float64(time.Second)
	// Game time is rounded to nanoseconds; that near a step is on it.
	if nearest := math.Round(exact); math.Abs(exact-nearest) < 1e-5 {
		exact = nearest
	}
	whole := int64(exact)
	for ; r.steps <= whole && budget > 0; budget-- {
		next := &r.states[(r.steps+1)%3]
		*next = r.states[r.steps%3]
		r.world.experiment.advance(next, 1/float64(r.rate), nil)
		r.steps++
	}
	share = exact - float64(whole)
	if known := max(r.steps-2, min(whole, r.steps-1)); known != whole {
		whole = known
		share = 0
	}
	return &r.states[whole%3], &r.states[(whole+1)%3], share
}
