package sim

import (
	"cmp"
	"sync"
	"sync/atomic"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/framelog"
	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/world"
)

// Logged stands for the game that wrote a Simulation's Trace, in place of a config. No load
// applies to it.
var Logged loops.Config

// A Simulation runs loops on virtual clocks, with no terminal. Equal settings give
// equal results.
type Simulation struct {
	// Machine's Trace, if set, is played once.
	Machine
	Configs []loops.Config
	// Experiment is nil if the user named none. The ball then runs.
	Experiment *world.Experiment
	// NamedRefresh is the Refresh that the user gave, if FitRefresh has replaced it.
	NamedRefresh float64
	// Duration is the real time to simulate. With a trace, zero means all of it.
	Duration time.Duration
	// TimingOnly leaves out the physics, to save time. A Result then says nothing
	// of the body: its path, its hash or its trials.
	TimingOnly bool
	// Stalls make frames longer, in order. Neither Duration nor WarmUp counts that time.
	Stalls []Stall
	// WarmUp is the part of Duration that a loop's figures leave out.
	WarmUp time.Duration

	done atomic.Int64 // real time simulated, in all runs
}

// A Stall adds its Length to the first frame that ends later than After.
type Stall struct{ After, Length time.Duration }

// BodyMatters reports whether the user has a reason to care how the experiment goes.
// Someone who brings their game's log does not, unless they name one.
func (s *Simulation) BodyMatters() bool {
	hasTrials := s.Experiment != world.Crossing()
	return hasTrials && (s.Trace == nil || s.Experiment != nil)
}

// HasLogged reports whether the trace says anything of the game's own loop.
func (s *Simulation) HasLogged() bool {
	return s.Trace != nil && s.Trace.Game != framelog.GameColumns{}
}

// Subjects returns what a report covers: Logged if the trace has it, and then the Configs.
func (s *Simulation) Subjects() []loops.Config {
	if s.HasLogged() {
		return append([]loops.Config{Logged}, s.Configs...)
	}
	return s.Configs
}

// Known says which figures a run of a config, or of Logged, will have.
func (s *Simulation) Known(config loops.Config) Known {
	if config == Logged {
		return knownOfLog(s.Trace.Game)
	}
	return knownOf(config.Loop)
}

// RunAll runs the Subjects in parallel.
func (s *Simulation) RunAll() ([]Result, error) {
	subjects := s.Subjects()
	return inParallel(len(subjects), func(i int) (Result, error) { return s.Run(subjects[i], nil) })
}

func inParallel(count int, run func(int) (Result, error)) ([]Result, error) {
	results := make([]Result, count)
	errs := make([]error, count)
	var running sync.WaitGroup
	for i := range count {
		running.Go(func() { results[i], errs[i] = run(i) })
	}
	running.Wait()
	return results, cmp.Or(errs...)
}

// Run runs a config, or Logged. Unless each is nil, it gets every record once the frame's
// judder is final, and can end the run with an error.
func (s *Simulation) Run(config loops.Config, each func(*Frame) error) (Result, error) {
	if config == Logged {
		return s.play(newLoggedGame(&s.Machine), &Machine{Trace: s.Trace}, &s.done, each)
	}
	var w *world.World
	if !s.TimingOnly {
		w = world.New(nil)
	}
	settings := Settings{config, s.Machine, s.Experiment}
	settings.FPS = min(s.FPS, engine.MaxRate) // no ticker runs here, so frames can come faster
	r, err := newOffline(w, settings)
	if err != nil {
		return Result{}, err
	}
	return s.play(r, &s.Machine, &s.done, each)
}

// play hands a source the frames of a machine, and adds their time to done.
func (s *Simulation) play(from source, machine *Machine, done *atomic.Int64, each func(*Frame) error) (Result, error) {
	frames := newPlayback(machine, s.Duration)
	var previous *Frame
	var work, reported time.Duration
	var err error
	stalls := s.Stalls
	loop, warming := from.(*offline)
	warming = warming && s.WarmUp > 0
	for err == nil && frames.next(work) {
		if len(stalls) > 0 && frames.elapsed > stalls[0].After {
			frames.dt += stalls[0].Length
			stalls = stalls[1:]
		}
		frame := from.frame(&frames.playedFrame)
		if frame == nil {
			break
		}
		if warming && frames.elapsed >= s.WarmUp {
			warming = false
			loop.forget()
		}
		if each != nil && previous != nil {
			err = each(previous)
		}
		previous = frame
		work = frame.Busy
		frames.lag.timer.held = frame.held
		if frame.Number%4096 == 0 {
			done.Add(int64(frame.Began - reported))
			reported = frame.Began
		}
	}
	if each != nil && previous != nil && err == nil {
		err = each(previous)
	}
	done.Add(int64(s.length() - reported))
	result, stopped := from.finish()
	return result, cmp.Or(err, stopped, frames.err())
}

func (s *Simulation) length() time.Duration {
	if s.Trace != nil && (s.Duration == 0 || s.Trace.Total < s.Duration) {
		return s.Trace.Total
	}
	return s.Duration
}

// Progress returns the share of the Subjects' runs that is done. Any goroutine may ask.
func (s *Simulation) Progress() float64 {
	all := float64(s.length()) * float64(len(s.Subjects()))
	return min(1, float64(s.done.Load())/max(1, all))
}
