package world

import (
	"math"
	"time"
)

// ideal is the ball as a perfect loop would move it: whole steps, none missed.
// It is asked for times that do not go back by more than a step.
type ideal struct {
	rate   int
	steps  int64
	recent [3]ball // after steps-2, steps-1 and steps
}

func newIdeal(from ball, rate int) ideal {
	return ideal{rate: rate, recent: [3]ball{from, from, from}}
}

// around returns the states on either side of t, and how far t is between them.
func (r *ideal) around(t time.Duration) (before, after *ball, share float64) {
	exact := max(0, float64(t)) * float64(r.rate) / float64(time.Second)
	// Game time is rounded to nanoseconds; that near a step is on it.
	if nearest := math.Round(exact); math.Abs(exact-nearest) < 1e-5 {
		exact = nearest
	}
	whole := int64(exact)
	for ; r.steps <= whole; r.steps++ {
		r.recent[0], r.recent[1] = r.recent[1], r.recent[2]
		r.recent[2].step(1 / float64(r.rate))
	}
	if whole < r.steps-2 {
		return &r.recent[0], &r.recent[1], 0
	}
	i := whole - r.steps + 2
	return &r.recent[i], &r.recent[i+1], exact - float64(whole)
}

// drawn returns where an interpolating renderer shows the ball at t.
func (r *ideal) drawn(t time.Duration) Point {
	before, after, share := r.around(t)
	return before.at.toward(after.at, share)
}

// exact returns where the physics has the ball at t.
func (r *ideal) exact(t time.Duration) Point {
	before, _, share := r.around(t)
	b := *before
	if share > 0 {
		b.step(share / float64(r.rate))
	}
	return b.at
}
