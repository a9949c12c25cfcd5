package lab

import (
	"time"

	"github.com/isotick/isotick/engine"
)

// A trial is how a loop did on the surveyed frames. It needs no physics.
type trial struct {
	motion
	loss
}

type motion struct {
	// judder is the mean, leaving out what dropped time caused.
	judder time.Duration
	lag    time.Duration
}

// A loss is the real time that the game did not cover, out of all that elapsed.
type loss struct{ lost, elapsed time.Duration }

const (
	// mostPhases is even, for a loop that rounds and so has its edge at half a step.
	mostPhases = 14
	// trialFrames bounds the work of all the phases together.
	trialFrames = 100_000
)

// tryMotion returns the most judder of several runs that start evenly spread
// through a step. A game cannot choose its phase, and a log's is luck.
func (v *survey) tryMotion(s Settings) (motion, error) {
	frames := v.frames
	if v.excerpt != nil {
		frames = int64(len(v.excerpt.frames))
	}
	phases := time.Duration(max(1, min(trialFrames/max(1, frames), mostPhases)))
	edge := v.edgePhase(s.Rate)
	step := s.stepTime()

	var result motion
	for i := range phases {
		run, err := newTrialRun(s, (edge+step*i/phases)%step)
		if err != nil {
			return motion{}, err
		}
		if v.excerpt != nil {
			run.playExcerpt(v.excerpt)
		} else {
			err = run.playAll(v.duration)
		}
		if err != nil {
			return motion{}, err
		}
		t := run.totals
		t.finish()
		result.judder = max(result.judder, (t.judder-t.dropJudder)/time.Duration(max(1, t.scored)))
		result.lag += t.meanLag() / phases
	}
	return result, nil
}

// tryLoss plays all the frames, since one hitch can be the whole loss.
func (v *survey) tryLoss(s Settings) (loss, error) {
	if s.UpdateCost() == 0 && keepsUp(s, v.longest+s.stepTime()) {
		return loss{elapsed: v.elapsed}, nil
	}
	run, err := newTrialRun(s, v.edgePhase(s.Rate))
	if err != nil {
		return loss{}, err
	}
	err = run.playAll(v.duration)
	e := run.totals.evidence(&run.stats)
	return loss{lost: max(0, -e.gain), elapsed: e.span}, err
}

// trialRun is a Stepper with no game.
type trialRun struct {
	settings Settings
	stepper  *engine.Stepper
	stats    engine.Stats
	totals   *totals
}

// newTrialRun starts the accumulator at phase.
func newTrialRun(s Settings, phase time.Duration) (*trialRun, error) {
	// Another strategy takes the phase, or a filter would learn it as a frame.
	config := s.Config
	config.Strategy = engine.Accumulator{}
	stepper, err := engine.NewStepper(config)
	if err != nil {
		return nil, err
	}
	runFrame(stepper, phase)

	r := &trialRun{settings: s, stepper: stepper}
	r.totals = newTotals(&r.settings)
	return r, stepper.Configure(s.Config)
}

func (r *trialRun) playAll(duration time.Duration) error {
	cost := r.settings.UpdateCost()
	frames := newPlayback(&r.settings, duration)
	for {
		dt, ok := frames.next(time.Duration(r.stats.Last.Updates) * cost)
		if !ok {
			return frames.err()
		}
		r.frame(dt, frames.logged())
	}
}

func (r *trialRun) playExcerpt(e *excerpt) {
	for i := range e.frames {
		r.frame(e.frames[i].dt, &e.frames[i].logged)
	}
}

func (r *trialRun) frame(dt time.Duration, logged *loggedFrame) {
	runFrame(r.stepper, dt)
	r.stats = r.stepper.Stats()
	r.totals.add(&r.stats, logged)
}

func runFrame(stepper *engine.Stepper, dt time.Duration) {
	for range stepper.Frame(dt) {
		continue // there is no game to update
	}
}

// keepsUp reports whether a loop's limit leaves room for frames of dt.
func keepsUp(s Settings, dt time.Duration) bool {
	s.Backlog = engine.Drop
	stepper, err := engine.NewStepper(s.Config)
	if err != nil {
		return false
	}
	// Enough frames to meet the accumulator at many phases.
	for range 100 {
		runFrame(stepper, dt)
	}
	return stepper.Stats().Dropped == 0
}

// steadierThan reports whether there is less judder than in another trial, by
// enough to be worth a change.
func (m motion) steadierThan(other motion) bool {
	gain := other.judder - m.judder
	return gain >= 100*time.Microsecond && gain >= other.judder/5
}

// smallerThan reports whether less time is lost than in another trial, by enough
// to be seen.
func (l loss) smallerThan(other loss) bool {
	return other.lost-l.lost > min(visibleDrift, other.elapsed/10)
}

// muchSmallerThan is steadierThan for lost time.
func (l loss) muchSmallerThan(other loss) bool {
	return l.smallerThan(other) && other.lost-l.lost >= other.lost/5
}

// crawls reports whether the game is slowed as a whole, not just late.
func (l loss) crawls() bool { return l.lost > l.elapsed/10 }

// beats puts the game's speed first, then judder, then the time lost in hitches.
func (t trial) beats(other trial) bool {
	switch {
	case t.crawls() != other.crawls():
		return other.crawls()
	case t.steadierThan(other.motion):
		return true
	case other.steadierThan(t.motion):
		return false
	}
	return t.muchSmallerThan(other.loss)
}
