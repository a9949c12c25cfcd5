package sim

import (
	"cmp"
	"math"
	"sync/atomic"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/histogram"
	"github.com/isotick/isotick/internal/loops"
)

// A loop's starting phase is how full its accumulator is when the frames begin. A game
// cannot choose it, and in a log it is luck. So the advice and the gate try many.

const (
	// mostPhases is even, for a loop that rounds and so has its edge at half a step.
	mostPhases = 14
	// settlingFrames is how long a loop that learns its frames may take over a phase that
	// we have put it in. Its jumps in that time are our doing, and are not counted. Godot's
	// timer, for one, learns the frames anew. The run that starts as the log does counts them all.
	settlingFrames = 30
	// Fewer phases are tried on a long log, to keep to about so many frames in all.
	quickBudget, thoroughBudget = 100_000, 1_000_000
)

// Loss is Worst for a caller who needs no judder, which is quicker.
func (v *Survey) Loss(lane loops.Lane) (Result, error) { return v.worstWithin(lane, quickBudget) }

// Worst runs a lane over all the frames, as they come and from other starting phases. The
// result's judder, Lost, Longest and Leap are each the worst of any, and it GaveUp if any did.
func (v *Survey) Worst(lane loops.Lane) (Result, error) {
	loss, lossErr := v.Loss(lane)
	worst, err := v.worstWithin(lane, thoroughBudget)
	worst.Lost = loss.Lost
	return worst, cmp.Or(lossErr, err)
}

func (v *Survey) worstWithin(lane loops.Lane, budget int64) (Result, error) {
	phases := []time.Duration{0}
	if lane.Loop.Accumulates || lane.Loop.Scripted {
		phases = append(phases, v.phases(lane, max(2, budget/max(1, v.Frames)))...)
	}
	results, err := inParallel(len(phases), func(i int) (Result, error) {
		r, err := v.startAt(lane, phases[i])
		if err != nil {
			return Result{}, err
		}
		if i == 0 {
			r.meter.settling = 0
		}
		return v.playAll(r)
	})
	worst := results[0]
	for i := range results {
		worst.takeWorse(&results[i])
	}
	return worst, err
}

func (r *Result) takeWorse(other *Result) {
	r.Judder = max(r.Judder, other.Judder)
	r.JudderP99 = max(r.JudderP99, other.JudderP99)
	r.JudderMax = max(r.JudderMax, other.JudderMax)
	r.Lost = max(r.Lost, other.Lost)
	r.Longest = max(r.Longest, other.Longest)
	r.Leap = max(r.Leap, other.Leap)
	if other.GaveUp && !r.GaveUp {
		r.GaveUp = true
		r.Verdict = other.Verdict
		r.Frames = other.Frames
	}
}

// Sample is a quick look at a lane's judder: a result for each of several starting
// phases, over an excerpt if there are very many frames.
func (v *Survey) Sample(lane loops.Lane) ([]Result, error) {
	frames := v.Frames
	if v.excerpt != nil {
		frames = int64(len(v.excerpt.frames))
	}
	phases := v.phases(lane, quickBudget/frames)
	return inParallel(len(phases), func(i int) (Result, error) {
		r, err := v.startAt(lane, phases[i])
		switch {
		case err != nil:
			return Result{}, err
		case v.excerpt != nil:
			return v.excerpt.play(r)
		}
		return v.playAll(r)
	})
}

// playAll is no part of the Simulation's Progress.
func (v *Survey) playAll(r *run) (Result, error) {
	return v.play(r, &v.Machine, new(atomic.Int64), nil)
}

// phases returns at most so many, evenly spread through a step.
func (v *Survey) phases(lane loops.Lane, most int64) []time.Duration {
	count := time.Duration(max(1, min(most, mostPhases)/2*2))
	step := time.Second / time.Duration(lane.IdealRate())
	edge := v.edgePhase(lane.IdealRate())
	var phases []time.Duration
	for i := range count {
		phases = append(phases, (edge+step*i/count)%step)
	}
	return phases
}

// edgePhase returns what an accumulator must start with for the last frames to
// begin on the edge of a step, where noise does the most harm. Where a log
// starts is an accident, so a phase is counted back from its end.
func (v *Survey) edgePhase(rate int) time.Duration {
	// A mean of angles, since 0.01 and 0.99 of a step are close together.
	var x, y float64
	for _, began := range v.ending[:min(v.Frames, int64(len(v.ending)))] {
		steps := (began % time.Second).Seconds() * float64(rate)
		sin, cos := math.Sincos(2 * math.Pi * steps)
		x += cos
		y += sin
	}
	pastEdge := math.Atan2(y, x) / (2 * math.Pi)
	toEdge := math.Ceil(pastEdge) - pastEdge
	return time.Duration(toEdge / float64(rate) * float64(time.Second))
}

// startAt returns a run with no physics, whose accumulator already holds phase.
func (v *Survey) startAt(lane loops.Lane, phase time.Duration) (*run, error) {
	// Another loop takes the phase, or a filter would learn it as a frame. A script
	// keeps its own accumulator, which nothing but a frame can reach.
	first := Settings{Lane: lane, Machine: v.Machine}
	if !lane.Loop.Scripted {
		first = Settings{Lane: loops.Lane{Loop: loops.Of(engine.Accumulator{}), Rate: lane.Rate}}
	}
	r, err := newRun(nil, first)
	if err != nil {
		return nil, err
	}
	if phase > 0 {
		r.Loop.Advance(phase)
	}
	err = r.Configure(Settings{Lane: lane, Machine: v.Machine})
	r.changed = false
	r.startMeter()
	r.meter.judders = &histogram.Histogram{}
	r.meter.settling = min(settlingFrames, v.Frames/4)
	return r, err
}
