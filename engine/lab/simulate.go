package lab

import (
	"cmp"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/engine/world"
)

const (
	// hopeless is the frame time at which a simulation gives up on a spiral.
	hopeless = 10 * time.Second
	// hopelessUpdates is how many updates a simulation runs in frames whose work
	// takes longer than that, for a loop with no limit of its own.
	hopelessUpdates = 1_000_000
)

var errNoLength = errors.New("lab: a simulation needs a Duration or a Trace")

// A Simulation runs strategies on virtual clocks, with no terminal. Equal
// settings give equal results.
type Simulation struct {
	// Settings.Trace, if set, is played once.
	Settings   Settings
	Strategies []engine.Strategy
	// Duration is the real time to simulate. With a trace, zero means all of it.
	Duration time.Duration
	// Adjust, if set, gets each run's settings, with its Strategy, and may change
	// how it steps and draws: to give each engine its own rate, for example.
	Adjust func(*Settings)

	done atomic.Int64 // real time simulated, in all strategies
}

// Result is what one strategy did.
type Result struct {
	Strategy string
	// Stats are those at the end of the last frame.
	engine.Stats
	// MaxSteps is the most updates in one frame. Empty counts the frames with
	// none, and Several those with more than one.
	MaxSteps       int
	Empty, Several int64
	Longest        time.Duration
	// Deviation is the body's largest distance from the ideal run, in tiles.
	Deviation float64
	Hash      uint64
	// Spiralled is set if the run ended in a spiral, and GaveUp if it was stopped
	// early. Unrun counts the updates of a frame that it was stopped before.
	Spiralled, GaveUp bool
	Unrun             int

	// Trials and Failures are the experiment's score.
	Trials, Failures int
	// Judder and lag are of the frames that were displayed.
	JudderMean, JudderP99, JudderMax, LagMean time.Duration

	// Verdict is Spiralling, or else the worst of the other three. Unless they are
	// Steady, Pace is Shifted, Racing or Crawling, Path is Approximate or Astray,
	// and Motion is Beating or Juddering.
	Verdict, Pace, Path, Motion Verdict
	// MeanSpeed is game time over real time, or zero if no time passed.
	MeanSpeed float64
}

// SettingsOf returns the settings that a strategy is run with.
func (s *Simulation) SettingsOf(strategy engine.Strategy) Settings {
	settings := s.Settings
	settings.Strategy = cmp.Or(strategy, defaults.Strategy)
	if s.Adjust != nil {
		s.Adjust(&settings)
	}
	settings.Rate = cmp.Or(settings.Rate, defaults.Rate)
	settings.Cap = cmp.Or(settings.Cap, defaults.Cap)
	return settings
}

// Run runs all the strategies, in parallel.
func (s *Simulation) Run() ([]Result, error) {
	results := make([]Result, len(s.Strategies))
	errs := make([]error, len(s.Strategies))
	var running sync.WaitGroup
	for i, strategy := range s.Strategies {
		running.Go(func() { results[i], errs[i] = s.RunOne(strategy, nil) })
	}
	running.Wait()
	return results, errors.Join(errs...)
}

// RunOne runs one strategy. Unless each is nil, it gets the statistics after
// every frame, and can end the run with an error.
func (s *Simulation) RunOne(strategy engine.Strategy, each func(*engine.Stats) error) (Result, error) {
	if s.length() <= 0 && s.Settings.Trace == nil {
		return Result{}, errNoLength
	}
	settings := s.SettingsOf(strategy)
	settings.Clock = &engine.VirtualClock{}
	rig, err := NewRig(world.New(nil), settings, nil)
	if err != nil {
		return Result{}, err
	}
	rig.totals = newTotals(&rig.settings)

	run := simulatedRun{Rig: rig}
	frames := newPlayback(&rig.lag, s.Duration)
	var reported time.Duration
	for err == nil && !run.gaveUp {
		dt, ok := frames.next()
		if !ok {
			err = frames.err()
			break
		}
		ran := run.frame(dt)
		if ran && each != nil {
			err = each(&rig.rendered)
		}
		if rig.Frames()%4096 == 0 {
			s.done.Add(int64(rig.rendered.Real - reported))
			reported = rig.rendered.Real
		}
	}
	s.done.Add(int64(s.length() - reported))
	return run.result(), err
}

func (s *Simulation) length() time.Duration {
	trace := s.Settings.Trace
	if trace != nil && (s.Duration == 0 || trace.Total < s.Duration) {
		return trace.Total
	}
	return s.Duration
}

// Progress returns the share of the work that is done. Any goroutine may ask.
func (s *Simulation) Progress() float64 {
	all := float64(s.length()) * float64(len(s.Strategies))
	return min(1, float64(s.done.Load())/max(1, all))
}

// simulatedRun is one strategy's run, which gives up where the loop never would.
type simulatedRun struct {
	*Rig
	spiralled, gaveUp bool
	overdue           int // updates in frames of hopeless work
	unrun             int
}

// frame runs a frame, or gives up before its first update and returns false.
func (r *simulatedRun) frame(dt time.Duration) bool {
	cost := r.settings.UpdateCost()
	if cost == 0 || !r.canSpiral {
		r.Loop.Advance(dt)
		return true
	}

	r.Loop.AdvanceUpdate(dt)
	planned := r.Loop.Stats().Last.Planned
	if planned > int(hopeless/cost) {
		r.overdue += planned
	}
	if r.overdue > hopelessUpdates {
		r.spiralled = cost > r.step
		r.gaveUp = true
		r.unrun = planned
		return false
	}
	for r.Loop.InFrame() {
		r.Loop.AdvanceUpdate(0)
	}
	r.spiralled = r.spiralling(&r.rendered)
	r.gaveUp = r.spiralled && dt > hopeless
	return true
}

func (r *simulatedRun) result() Result {
	t := r.totals
	t.finish()
	e := t.evidence(&r.rendered)
	e.spiralling = r.spiralled
	e.deviation = r.judge.deviation
	score := r.world.Score()

	result := Result{
		Strategy:   r.settings.Strategy.Name(),
		Stats:      r.rendered,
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
