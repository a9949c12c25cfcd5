package lab

import (
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/engine/world"
	"github.com/isotick/isotick/internal/histogram"
)

const (
	// hopeless is the frame time at which a simulation gives up on a spiral.
	hopeless = 10 * time.Second
	// hopelessUpdates is how many updates a simulation runs in frames whose work
	// takes longer than that, for a loop with no limit of its own.
	hopelessUpdates = 1_000_000
)

// newOfflineRig returns a rig that is handed its frames, and that nobody watches.
func newOfflineRig(s Settings) (*Rig, error) {
	s.Clock = &engine.VirtualClock{}
	r, err := NewRig(world.New(nil), s, nil)
	if err == nil {
		r.offline = true
	}
	return r, err
}

// wholeRun returns the evidence of all an offline rig's frames. Call it once.
func (r *Rig) wholeRun() evidence {
	last, scored := r.meter.newestScore() // which nothing replaces
	if scored {
		r.addScore(last)
	}
	st := &r.rendered
	elapsed := st.Real
	before, _ := r.Frame(st.Frames - 1)
	if st.Last.Busy > st.Last.Dt && r.overloaded(&before, &st.Last) {
		elapsed += st.Last.Busy // frames are growing, and the next one owes that already
	}
	// The part of a step in the accumulator, by the loop's own clock, is not lost.
	gain := st.Game + min(st.Owed, r.step-st.Lead) - elapsed
	return evidence{gain: gain, span: elapsed, drift: gain, deviation: r.judge.deviation, frames: r.total, blend: r.picture.blend}
}

// A run is one lane's part in a Simulation.
type run struct {
	*Rig
	result  Result
	overdue int  // updates in frames of hopeless work
	extra   bool // for the advice or a gate, and no part of the Progress
}

func newRun(s Settings) (*run, error) {
	rig, err := newOfflineRig(s)
	if err != nil {
		return nil, err
	}
	rig.judders = &histogram.Histogram{}
	return &run{Rig: rig}, nil
}

// frame runs a frame, or gives up before its first update and returns false.
func (r *run) frame(frame *playedFrame) bool {
	r.lag.logged = frame.logged
	before := r.rendered.Game
	r.Loop.AdvanceUpdate(frame.dt)
	mayOverload := r.loop.CanSpiral && r.settings.UpdateCost() > 0
	if mayOverload && r.givesUpBefore(r.Loop.Stats().Last.Planned) {
		return false
	}
	for r.Loop.InFrame() {
		r.Loop.AdvanceUpdate(0)
	}

	result := &r.result
	result.Leap = max(result.Leap, r.rendered.Game-before)
	result.MaxSteps = max(result.MaxSteps, r.rendered.Last.Updates)
	result.Longest = max(result.Longest, r.rendered.Last.Dt)
	result.Spiralled = mayOverload && r.spiralling(&r.rendered)
	result.GaveUp = result.Spiralled && frame.dt > hopeless
	return true
}

// givesUpBefore decides on a frame of so many updates.
func (r *run) givesUpBefore(updates int) bool {
	cost := r.settings.UpdateCost()
	if updates > int(hopeless/cost) {
		r.overdue += updates
	}
	if r.overdue > hopelessUpdates {
		r.result.Spiralled = cost > r.step
		r.result.GaveUp = true
		r.result.Unrun = updates
	}
	return r.result.GaveUp
}

func (r *run) finish() Result {
	result := r.result
	e := r.wholeRun()
	e.spiralling = result.Spiralled

	result.Strategy = r.settings.Strategy.Name()
	result.Stats = r.rendered
	result.Hash = r.world.Hash()
	result.Trials = r.world.Score().Trials
	result.Failures = r.world.Score().Failures
	result.fill(&e, r.judders)
	return result
}

// fill gives a result what follows from the evidence of its whole run.
func (r *Result) fill(e *evidence, judders *histogram.Histogram) {
	r.Empty = e.frames.empty
	r.Several = e.frames.several
	r.Deviation = e.deviation
	r.JudderMean = e.frames.meanJudder()
	r.JudderP99 = judders.Percentile(99)
	r.JudderMax = judders.Percentile(100)
	r.LagMean = e.frames.meanLag()
	r.Verdict = e.verdict()
	r.Pace = e.pace()
	r.Path = e.path()
	r.Motion = e.motion()
	if e.span > 0 {
		r.MeanSpeed = 1 + float64(e.gain)/float64(e.span)
	}
}
