package sim

import (
	"cmp"
	"math"
	"sync/atomic"
	"time"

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

// A start is how a run begins. The zero start is the log's own.
type start struct {
	phase time.Duration
	// settling is how many frames pass before the loop's jumps count.
	settling int64
}

// Loss is Worst for a caller who needs no judder, which is quicker.
func (v *Survey) Loss(config loops.Config) (Result, error) { return v.worstWithin(config, quickBudget) }

// Worst runs a loop over all the frames, as they come and from other starting phases. The
// result's judder, Lost, Longest and Leap are each the worst of any, and it GaveUp if any did.
func (v *Survey) Worst(config loops.Config) (Result, error) {
	loss, lossErr := v.Loss(config)
	worst, err := v.worstWithin(config, thoroughBudget)
	worst.Lost = loss.Lost
	return worst, cmp.Or(lossErr, err)
}

func (v *Survey) worstWithin(config loops.Config, budget int64) (Result, error) {
	starts := []start{{}}
	if config.Loop.Accumulates || config.Loop.Scripted {
		starts = append(starts, v.starts(config, max(2, budget/max(1, v.Frames)))...)
	}
	results, err := v.runFrom(config, starts, v.playAll)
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

// Sample is a quick look at a loop's judder: a result for each of several starting
// phases, over an excerpt if there are very many frames.
func (v *Survey) Sample(config loops.Config) ([]Result, error) {
	if v.excerpt != nil {
		return v.runFrom(config, v.starts(config, quickBudget/int64(len(v.excerpt.frames))), v.excerpt.play)
	}
	return v.runFrom(config, v.starts(config, quickBudget/v.Frames), v.playAll)
}

// runFrom plays frames to a loop from each start, in parallel.
func (v *Survey) runFrom(config loops.Config, starts []start, play func(*offline) (Result, error)) ([]Result, error) {
	return inParallel(len(starts), func(i int) (Result, error) {
		r, err := newOfflineAt(starts[i], Settings{Config: config, Machine: v.Machine})
		if err != nil {
			return Result{}, err
		}
		return play(r)
	})
}

// playAll is no part of the Simulation's Progress.
func (v *Survey) playAll(r *offline) (Result, error) {
	return v.play(r, &v.Machine, new(atomic.Int64), nil)
}

// starts returns at most so many, with phases evenly spread through a step.
func (v *Survey) starts(config loops.Config, most int64) []start {
	count := time.Duration(max(1, min(most, mostPhases)/2*2))
	step := time.Second / time.Duration(config.IdealRate())
	edge := v.edgePhase(config.IdealRate())
	var starts []start
	for i := range count {
		starts = append(starts, start{phase: (edge + step*i/count) % step, settling: min(settlingFrames, v.Frames/4)})
	}
	return starts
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
