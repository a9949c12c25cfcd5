package lab

import (
	"time"

	"github.com/isotick/isotick/engine"
)

// A trial is how a loop did on the surveyed frames. It needs no physics.
type trial struct {
	settings Settings
	// judder is the mean, leaving out what dropped time caused.
	judder time.Duration
	lag    time.Duration
	// lost is the real time that the game did not cover, out of elapsed.
	lost, elapsed time.Duration
}

const (
	mostPhases = 12
	// trialFrames bounds the work of all the phases together. A log too long for
	// more than one has drifted through the others by itself.
	trialFrames = 200_000
)

// tryPhases returns the trial with the most judder, of several that start evenly
// spread through a step. A game cannot choose its phase, and a log's is luck.
func (v *survey) tryPhases(s Settings, duration time.Duration) (trial, error) {
	phases := time.Duration(max(1, min(trialFrames/v.frames, mostPhases)))
	edge := v.edgePhase(s.Rate)
	step := s.stepTime()
	var worst trial
	for i := range phases {
		t, err := runTrial(s, duration, (edge+step*i/phases)%step)
		if err != nil {
			return trial{}, err
		}
		if i == 0 || t.judder > worst.judder+time.Microsecond {
			worst = t
		}
	}
	return worst, nil
}

// runTrial plays the frames to a Stepper whose accumulator starts at phase.
func runTrial(s Settings, duration, phase time.Duration) (trial, error) {
	// Another strategy takes the phase, or a filter would learn it as a frame.
	config := s.Config
	config.Strategy = engine.Accumulator{}
	stepper, err := engine.NewStepper(config)
	if err != nil {
		return trial{}, err
	}
	runFrame(stepper, phase)
	err = stepper.Configure(s.Config)
	if err != nil {
		return trial{}, err
	}

	cost := s.UpdateCost()
	sum := newTotals(&s)
	frames := newPlayback(newLagClock(&s), duration)
	var st engine.Stats
	for {
		dt, ok := frames.next()
		if !ok {
			break
		}
		runFrame(stepper, dt)
		st = stepper.Stats()
		sum.add(&st, &frames.lag.logged)
		if cost > 0 {
			frames.lag.Sleep(time.Duration(st.Last.Updates)*cost, nil)
		}
	}
	sum.finish()

	e := sum.evidence(&st)
	return trial{
		settings: s,
		judder:   (sum.judder - sum.dropJudder) / time.Duration(max(1, sum.scored)),
		lag:      sum.meanLag(),
		lost:     max(0, -e.gain),
		elapsed:  e.span,
	}, frames.err()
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
	// Enough frames to meet any phase of the accumulator.
	for range 100 {
		runFrame(stepper, dt)
	}
	return stepper.Stats().Dropped == 0
}
