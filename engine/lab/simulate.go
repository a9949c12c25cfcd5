package lab

import (
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/engine/world"
)

// hopeless is the frame time at which a simulation gives up on a spiral.
const hopeless = 10 * time.Second

// A Simulation runs strategies on virtual clocks, with no terminal. Equal
// settings give equal results.
type Simulation struct {
	// Settings.Trace, if set, is played once.
	Settings   Settings
	Strategies []engine.Strategy
	// Duration is the real time to simulate. With a trace, zero means all of it.
	Duration time.Duration

	done atomic.Int64 // real time simulated, in all strategies
}

// Result is what one strategy did.
type Result struct {
	Strategy string
	// Stats are the books at the end.
	engine.Stats
	// MaxSteps is the most updates in one frame. Empty counts the frames with
	// none, and Several those with more than one.
	MaxSteps       int
	Empty, Several int64
	Longest        time.Duration
	// Deviation is the ball's largest distance from the ideal run, in tiles.
	Deviation float64
	Hash      uint64
	// Spiralled is set if the run ended in a spiral, and GaveUp if that ended it.
	Spiralled, GaveUp bool
}

// Run runs all the strategies, in parallel.
func (s *Simulation) Run() ([]Result, error) {
	results, errs := make([]Result, len(s.Strategies)), make([]error, len(s.Strategies))
	var running sync.WaitGroup
	for i, strategy := range s.Strategies {
		running.Go(func() { results[i], errs[i] = s.RunOne(strategy, nil) })
	}
	running.Wait()
	return results, errors.Join(errs...)
}

// RunOne runs one strategy. Unless each is nil, it gets the books after every
// frame, and can end the run with an error.
func (s *Simulation) RunOne(strategy engine.Strategy, each func(*engine.Stats) error) (Result, error) {
	if s.length() <= 0 && s.Settings.Trace == nil {
		return Result{}, errors.New("lab: a simulation needs a Duration or a Trace")
	}
	clock, settings := &engine.VirtualClock{}, s.Settings
	settings.Strategy, settings.Clock = strategy, clock
	r, err := NewRig(world.New(nil), settings, nil)
	if err != nil {
		return Result{}, err
	}
	r.lag.timer.playOnce = true
	r.batch = true
	hz, st := settings.TickRate(), &r.rendered
	result, reported := Result{Strategy: strategy.Name()}, time.Duration(0)

	r.lag.Tick(hz, nil) // starts the clock
	for err == nil && !result.GaveUp && (s.Duration == 0 || st.Real < s.Duration) {
		if r.lag.Tick(hz, nil); r.lag.timer.ended {
			err = r.lag.timer.trace.Err()
			break
		}
		r.Loop.Advance(clock.Now() - st.Real)
		result.count(&st.Last)
		result.Spiralled = r.spiralling(st)
		result.GaveUp = result.Spiralled && st.Last.Dt > hopeless
		if st.Frames%4096 == 0 {
			s.done.Add(int64(st.Real - reported))
			reported = st.Real
		}
		if each != nil {
			err = each(st)
		}
	}
	s.done.Add(int64(s.length() - reported))
	result.Stats, result.Deviation, result.Hash = *st, r.judge.deviation, r.world.Hash()
	return result, err
}

func (r *Result) count(frame *engine.FrameStats) {
	r.MaxSteps, r.Longest = max(r.MaxSteps, frame.Updates), max(r.Longest, frame.Dt)
	if frame.Updates == 0 {
		r.Empty++
	} else if frame.Updates > 1 {
		r.Several++
	}
}

func (s *Simulation) length() time.Duration {
	if trace := s.Settings.Trace; trace != nil && (s.Duration == 0 || trace.Total < s.Duration) {
		return trace.Total
	}
	return s.Duration
}

// Progress returns the share of the work that is done. Any goroutine may ask.
func (s *Simulation) Progress() float64 {
	return min(1, float64(s.done.Load())/max(1, float64(s.length())*float64(len(s.Strategies))))
}
