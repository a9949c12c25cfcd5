package lab

import (
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/engine/world"
	"github.com/isotick/isotick/internal/catalog"
)

const (
	// hopeless is the frame time at which a simulation gives up on a spiral.
	hopeless = 10 * time.Second
	// hopelessUpdates is how many updates a simulation runs in frames whose work
	// takes longer than that, for a loop with no limit of its own.
	hopelessUpdates = 1_000_000
)

// A run is one strategy's part in a Simulation. It has a Stepper where a Rig has
// a Loop, since nothing is drawn and no key can interrupt it.
type run struct {
	settings  Settings
	cost      time.Duration
	canSpiral bool
	stepper   *engine.Stepper
	stats     engine.Stats // at the end of the last frame
	totals    *totals

	world     *world.World
	reference world.Reference
	deviation float64
	// For as long as every update is a whole step, the world is the ideal run.
	wholeSteps bool

	spiralled, gaveUp bool
	overdue           int // updates in frames of hopeless work
	unrun             int
}

func newRun(s Settings) (*run, error) {
	err := s.check()
	if err != nil {
		return nil, err
	}
	stepper, err := engine.NewStepper(s.Config)
	if err != nil {
		return nil, err
	}
	r := &run{
		settings:   s,
		cost:       s.UpdateCost(),
		canSpiral:  catalog.Of(s.Strategy).CanSpiral,
		stepper:    stepper,
		world:      world.New(nil),
		wholeSteps: true,
	}
	r.world.SetExperiment(s.Experiment)
	r.reference = r.world.Reference(s.Rate)
	r.totals = newTotals(&r.settings)
	r.totals.judders = &histogram{}
	return r, nil
}

// frame runs a frame, or gives up before its first update and returns false.
func (r *run) frame(dt time.Duration, logged *loggedFrame) bool {
	wholeStep := 1 / float64(r.settings.Rate)
	updates := r.stepper.Frame(dt)
	mayOverload := r.cost > 0 && r.canSpiral
	if mayOverload && r.givesUpBefore(r.stepper.Stats().Last.Planned) {
		return false
	}
	for step := range updates {
		r.world.Update(step.Dt, step.Seconds, nil)
		if step.Seconds != wholeStep {
			r.wholeSteps = false
		}
	}

	r.stats = r.stepper.Stats()
	r.stats.Last.Busy = time.Duration(r.stats.Last.Updates) * r.cost
	r.totals.add(&r.stats, logged)
	if !r.wholeSteps {
		r.deviation = max(r.deviation, r.reference.Deviation(r.stats.Game))
	}
	if mayOverload {
		r.spiralled = r.settings.spiralling(&r.totals.before, &r.stats.Last)
		r.gaveUp = r.spiralled && dt > hopeless
	}
	return true
}

// givesUpBefore decides on a frame of so many updates.
func (r *run) givesUpBefore(updates int) bool {
	if updates > int(hopeless/r.cost) {
		r.overdue += updates
	}
	if r.overdue > hopelessUpdates {
		r.spiralled = r.cost > r.settings.stepTime()
		r.gaveUp = true
		r.unrun = updates
	}
	return r.gaveUp
}

func (r *run) result() Result {
	t := r.totals
	t.finish()
	e := t.evidence(&r.stats)
	e.spiralling = r.spiralled
	e.deviation = r.deviation
	score := r.world.Score()

	result := Result{
		Strategy:   r.settings.Strategy.Name(),
		Stats:      r.stats,
		MaxSteps:   t.maxSteps,
		Empty:      t.empty,
		Several:    t.several,
		Longest:    t.longest,
		Deviation:  e.deviation,
		Hash:       r.world.Hash(),
		Spiralled:  r.spiralled,
		GaveUp:     r.gaveUp,
		Unrun:      r.unrun,
		Trials:     score.Trials,
		Failures:   score.Failures,
		JudderMean: t.meanJudder(),
		JudderP99:  t.judders.percentile(99),
		JudderMax:  t.judders.percentile(100),
		LagMean:    t.meanLag(),
		Verdict:    e.verdict(),
		Pace:       e.pace(),
		Path:       e.path(),
		Motion:     e.motion(),
	}
	if e.span > 0 {
		result.MeanSpeed = 1 + float64(e.gain)/float64(e.span)
	}
	return result
}
