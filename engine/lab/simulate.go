package lab

import (
	"cmp"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/isotick/isotick/engine"
)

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
	// TimingOnly leaves out the physics, to save time. A Result then says nothing
	// of the body: its path, its hash or its trials.
	TimingOnly bool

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
	// Leap is the most game time in one frame.
	Leap time.Duration
}

// SettingsOf returns the settings that a strategy is run with.
func (s *Simulation) SettingsOf(strategy engine.Strategy) Settings {
	settings := s.Settings
	settings.Strategy = cmp.Or[engine.Strategy](strategy, engine.Catchup{})
	if s.Adjust != nil {
		s.Adjust(&settings)
	}
	stepper, err := engine.NewStepper(settings.Config)
	if err == nil { // or else running it gives the error
		settings.Rate = stepper.Config().Rate
		settings.Cap = stepper.Config().Cap
	}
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
	r, err := s.newRun(strategy)
	if err != nil {
		return Result{}, err
	}
	var ended func() error
	if each != nil {
		ended = func() error { return each(&r.rendered) }
	}
	err = s.play(r, ended)
	return r.finish(), err
}

func (s *Simulation) newRun(strategy engine.Strategy) (*run, error) {
	err := s.check()
	if err != nil {
		return nil, err
	}
	r, err := newRun(s.SettingsOf(strategy))
	if err != nil {
		return nil, err
	}
	r.noPhysics = s.TimingOnly
	return r, nil
}

// play takes a run through the frames, and calls ended, unless it is nil, after each.
func (s *Simulation) play(r *run, ended func() error) error {
	frames := newPlayback(&r.settings, s.Duration)
	st := &r.rendered
	var reported time.Duration
	report := func(done time.Duration) {
		if !r.extra {
			s.done.Add(int64(done - reported))
			reported = done
		}
	}

	var err error
	for err == nil && !r.result.GaveUp && frames.next(st.Last.Busy) {
		ran := r.frame(&frames.playedFrame)
		err = r.scriptErr()
		if ran && err == nil && ended != nil {
			err = ended()
		}
		if st.Frames%4096 == 0 {
			report(st.Real)
		}
	}
	report(s.length())
	return cmp.Or(err, frames.err())
}

func (s *Simulation) check() error {
	if s.length() <= 0 && s.Settings.Trace == nil {
		return errors.New("lab: a simulation needs a Duration or a Trace")
	}
	return s.Settings.check()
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
