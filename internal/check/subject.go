package check

import (
	"math"
	"time"

	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/sim"
)

// A subject is the loop being checked, and what it did at each frame rate, with jitter.
type subject struct {
	config loops.Config
	err    error // of the first run that failed

	trials            []trial
	shortest, longest float64 // of all its updates, in seconds
	frames, drawnWell int
	badDrawing        Result // the first frame that was not drawn well
	stalled           Result // of the stall check, which the speed check needs first
}

// A trial is a run at one frame rate.
type trial struct {
	sim.Result
	fps int
	// The longest time with no update was idle, and began at idleFrom.
	idle, idleFrom, lastUpdate time.Duration
}

// fastestFPS is past the millisecond that many clocks count in.
const fastestFPS = 2000

func (s *subject) runAtEachFrameRate() {
	keptUp := false // with the frame rate before
	for _, fps := range []int{30, 60, 75, 144, 240, fastestFPS} {
		span := 10 * time.Second
		switch {
		case fps == 30:
			span = 90 * time.Second // a 16-bit count of milliseconds wraps after 65.5 s
		case fps == fastestFPS && keptUp:
			span = 3 * time.Second // to save time, unless the loop holds its frames back
		}
		t := trial{fps: fps}
		t.Result = s.simulate(sim.Machine{FPS: fps, Load: sim.Jitter}, span, s.offTheEdge(), func(f *sim.Frame) {
			t.note(f)
			s.note(f, fps)
		})
		s.trials = append(s.trials, t)
		keptUp = 6*t.Frames > 5*int64(fps)*int64(span.Seconds())
	}
}

// offTheEdge makes the first frame longer by half a step, or by 1/120 s if that is less.
// Without it, 60 FPS frames would all begin just as a 1/60 s step is due. A real game's do
// that only by bad luck.
func (s *subject) offTheEdge() map[int64]time.Duration {
	return map[int64]time.Duration{1: time.Second / time.Duration(2*max(60, s.config.IdealRate()))}
}

func (t *trial) note(f *sim.Frame) {
	if f.Began-t.lastUpdate > t.idle {
		t.idle = f.Began - t.lastUpdate
		t.idleFrom = t.lastUpdate
	}
	if f.Covered > 0 {
		t.lastUpdate = f.Began
	}
}

func (t *trial) keptTime() bool { return math.Abs(t.MeanSpeed-1) <= 0.01 }

func (s *subject) note(f *sim.Frame, fps int) {
	for _, batch := range f.Lengths {
		s.shortest = min(s.shortest, batch.Seconds)
		s.longest = max(s.longest, batch.Seconds)
	}
	s.frames++
	symptom, cause := drawingFault(f)
	if symptom == "" {
		s.drawnWell++
	} else if s.badDrawing.Symptom == "" {
		s.badDrawing = Result{Symptom: symptom, Cause: cause}
		s.badDrawing.showAt(fps, "--load jitter --code on --slow-motion")
	}
}

// simulate runs the loop as the simulate command would.
func (s *subject) simulate(machine sim.Machine, span time.Duration, stalls map[int64]time.Duration, each func(*sim.Frame)) sim.Result {
	if s.err != nil {
		return sim.Result{}
	}
	machine.Seed = 1 // the demo's
	simulation := sim.Simulation{Machine: machine, Duration: span, Stalls: stalls, TimingOnly: true}
	result, err := simulation.Run(s.config, func(f *sim.Frame) error {
		each(f)
		return nil
	})
	s.err = err
	return result
}

// stallFrame is the one that a stall falls in.
const stallFrame = 121

// afterStall passes on the stalled frame and those of the next span, with the real time
// that has passed since the stall.
func (s *subject) afterStall(stall, span time.Duration, each func(f *sim.Frame, since time.Duration)) {
	runUp := stallFrame * s.trials[0].Longest // a loop may hold itself to any frame rate
	var ended time.Duration
	s.simulate(sim.Machine{}, runUp+span, map[int64]time.Duration{stallFrame: stall}, func(f *sim.Frame) {
		if f.Number == stallFrame {
			ended = f.Began
		}
		if f.Number >= stallFrame && f.Began-ended <= span {
			each(f, f.Began-ended)
		}
	})
}
