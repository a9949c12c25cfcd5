package lab

import (
	"cmp"
	"sync"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/advice"
	"github.com/isotick/isotick/internal/catalog"
	"github.com/isotick/isotick/internal/histogram"
)

// RunAtWorst is RunOne for a verdict that luck has no part in. A game cannot choose where
// in a step its frames fall, so this tries many starting phases, with no physics. The
// result's judder, Dropped and Longest are each the worst of any, and it GaveUp if any did.
func (s *Simulation) RunAtWorst(strategy engine.Strategy) (Result, error) {
	err := s.check()
	if err != nil {
		return Result{}, err
	}
	survey, err := s.survey()
	if err != nil {
		return Result{}, err
	}
	settings := s.SettingsOf(strategy)
	r, err := startAt(settings, 0)
	if err != nil {
		return Result{}, err
	}
	var phases []time.Duration
	if r.loop.Accumulates || r.loop.Scripted {
		const budget = 1_000_000 // frames
		phases = survey.Phases(r.rate, max(2, budget/max(1, survey.Frames())))
	}

	others := make([]Result, len(phases))
	errs := make([]error, len(phases))
	var running sync.WaitGroup
	for i, phase := range phases {
		running.Go(func() { others[i], errs[i] = s.runFrom(settings, phase) })
	}
	err = s.play(r, nil)
	running.Wait()

	worst := r.finish()
	for i := range others {
		worst.takeWorse(&others[i])
	}
	if r.loop.Scripted { // it does not say what it drops, and may be holding a step
		worst.Dropped = max(0, worst.Skew-r.step)
	}
	return worst, cmp.Or(err, cmp.Or(errs...))
}

// runFrom leaves out the judder of settling into a phase, which no game is started at.
func (s *Simulation) runFrom(settings Settings, phase time.Duration) (Result, error) {
	r, err := startAt(settings, phase)
	if err != nil {
		return Result{}, err
	}
	err = s.play(r, func() error {
		if r.Frames() == settlingFrames {
			r.total = tally{}
			r.judders = &histogram.Histogram{}
		}
		return nil
	})
	return r.finish(), err
}

func (r *Result) takeWorse(other *Result) {
	r.JudderMean = max(r.JudderMean, other.JudderMean)
	r.JudderP99 = max(r.JudderP99, other.JudderP99)
	r.JudderMax = max(r.JudderMax, other.JudderMax)
	r.Dropped = max(r.Dropped, other.Dropped)
	r.Skew = max(r.Skew, other.Skew)
	r.Longest = max(r.Longest, other.Longest)
	if other.GaveUp && !r.GaveUp {
		r.GaveUp = true
		r.Spiralled = other.Spiralled
		r.Frames = other.Frames
	}
}

// startAt returns a run with no physics, whose accumulator already holds phase.
func startAt(settings Settings, phase time.Duration) (*run, error) {
	settings.Experiment = nil
	// Another strategy takes the phase, or a filter would learn it as a frame. A
	// script keeps its own accumulator, which nothing but a frame can reach.
	first := Settings{Config: engine.Config{Strategy: engine.Accumulator{}, Rate: settings.Rate}}
	if catalog.Of(settings.Strategy).Scripted {
		first = Settings{Config: settings.Config}
	}
	r, err := newRun(first)
	if err != nil {
		return nil, err
	}
	r.noPhysics = true
	r.extra = true
	if phase > 0 {
		r.Loop.Advance(phase)
	}
	err = r.Configure(settings)
	r.restartJudder()
	return r, err
}

// timeLane runs a lane for the advice, over an excerpt or else over every frame.
func (s *Simulation) timeLane(lane catalog.Lane, phase time.Duration, part *excerpt) (advice.Run, error) {
	settings := s.SettingsOf(lane.Loop.Strategy)
	settings.Config = lane.Config(settings.Config)
	settings.Interpolate = lane.Interpolate
	r, err := startAt(settings, phase)
	if err != nil {
		return advice.Run{}, err
	}
	if part != nil {
		part.play(r)
	} else {
		err = s.play(r, nil)
	}

	e := r.wholeRun()
	t := &e.frames
	return advice.Run{
		Judder:  (t.judder - t.dropJudder) / time.Duration(max(1, t.scored)),
		Lag:     t.meanLag(),
		Jumps:   t.laterJumps,
		Jump:    t.laterJumpJudder / time.Duration(max(1, t.laterJumps)),
		Lost:    max(0, -e.gain),
		Elapsed: e.span,
		Leap:    r.result.Leap,
	}, err
}
