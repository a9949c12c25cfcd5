package lab

import (
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/engine/world"
)

// Deviations from the ideal run, in tiles.
const (
	// OffPath is a deviation that anyone can see.
	OffPath = 0.5
	// Inexact is a deviation beyond what rounding to nanoseconds explains.
	Inexact = 1e-5
)

// judge compares a rig with an ideal run. It starts over with each strategy and
// rate, so that none is blamed for the one before.
type judge struct {
	reference  world.Reference
	real, game time.Duration // at the start
	frame      int64
	deviation  float64 // the largest since
	stale      bool
}

func (j *judge) start(r *Rig) {
	st := &r.rendered
	*j = judge{reference: r.world.Reference(r.settings.Rate), real: st.Real - st.Owed, game: st.Game, frame: st.Frames}
}

func (j *judge) observe(r *Rig) {
	if j.stale {
		j.start(r)
		return
	}
	j.deviation = max(j.deviation, j.reference.Deviation(r.rendered.Game-j.game))
}

func (r *Rig) stepTime() time.Duration { return time.Second / time.Duration(r.settings.Rate) }

// Ghost returns where an ideal clock had the ball at the last render.
func (r *Rig) Ghost() world.Point { return r.ghostAt(r.rendered.Real) }

func (r *Rig) ghostAt(at time.Duration) world.Point {
	if r.judge.stale {
		return r.pose.Ball
	}
	// Blending shows the past, one step ago, so the ghost must too.
	if r.rendered.Accumulating && r.settings.Interpolate {
		at -= r.stepTime()
	}
	return r.judge.reference.Ghost(at - r.judge.real)
}

// Verdict is the worst that a Reading's numbers say about a loop.
type Verdict int

// The verdicts, from best to worst.
const (
	Steady      Verdict = iota // on time and on the ideal path
	Beating                    // the same, but with 0 and 2 steps where 1 would do
	Shifted                    // on the path, but late or early
	Approximate                // near the path, and so not repeatable
	Astray                     // visibly off the path
	Racing                     // faster than real time
	Crawling                   // slower than real time
	Spiralling                 // each frame's updates make the next frame longer
)

// Reading is how a Rig is doing.
type Reading struct {
	engine.Stats
	// Drift is how far game time has got ahead of real time, and Deviation the
	// ball's largest distance from the ideal run, under this strategy and rate.
	Drift     time.Duration
	Deviation float64
	Verdict   Verdict
}

// Reading takes a reading, even in the middle of a frame.
func (r *Rig) Reading() Reading {
	read := Reading{Stats: r.Loop.Stats()}
	if read.Frames > r.rendered.Frames && read.Last.Updates == 0 {
		read.Stats = r.rendered // the new frame has done nothing to judge yet
	}
	if !r.judge.stale {
		// The part of a step in the accumulator is not lateness.
		game := read.Game - r.judge.game + min(read.Owed, r.stepTime())
		read.Drift = game - (read.Real + read.Last.Busy - r.judge.real)
		read.Deviation = r.judge.deviation
	}
	switch {
	case r.spiralling(&read.Stats):
		read.Verdict = Spiralling
	case read.Speed > 0 && read.Speed < 0.9:
		read.Verdict = Crawling
	case read.Speed > 1.1:
		read.Verdict = Racing
	case read.Deviation > OffPath:
		read.Verdict = Astray
	case read.Deviation > Inexact:
		read.Verdict = Approximate
	case read.Drift.Abs() > 40*time.Millisecond:
		read.Verdict = Shifted
	case r.beating():
		read.Verdict = Beating
	}
	return read
}

// spiralling reports a frame with more updates than the cap would allow, owed
// to the cost of the frame before, whose updates cost more than they covered.
func (r *Rig) spiralling(st *engine.Stats) bool {
	before, ok := r.Frame(st.Frames - 1)
	return ok && !r.judge.stale && st.Last.Planned > r.settings.Cap &&
		before.Busy >= st.Last.Dt*9/10 && before.Busy > time.Duration(before.Updates)*r.stepTime()
}

func (r *Rig) beating() bool {
	var none, several int
	for n := max(r.Frames()-120, r.judge.frame) + 1; n <= r.Frames(); n++ {
		if frame, ok := r.Frame(n); ok && frame.Updates == 0 {
			none++
		} else if frame.Updates > 1 {
			several++
		}
	}
	return min(none, several) >= 4
}
