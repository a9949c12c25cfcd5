package world_test

import (
	"math"
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/world"
)

var (
	wholeSteps = []engine.Strategy{engine.Accumulator{}, engine.Catchup{}, engine.Smooth{}}

	healthy  = sim.Settings{}
	fast     = sim.Settings{Machine: sim.Machine{FPS: 144, Load: sim.Jitter}}
	fastest  = sim.Settings{Machine: sim.Machine{NoVsync: true}}
	slow     = sim.Settings{Machine: sim.Machine{Load: sim.Slow}}
	stalling = sim.Settings{Machine: sim.Machine{Load: sim.Spikes}}
	costly   = sim.Settings{Machine: sim.Machine{Load: sim.Heavy}}
)

// eachEnd runs an experiment with several seeds, and checks where each trial ended.
func eachEnd(t *testing.T, name string, s sim.Settings, strategy engine.Strategy, check func(failed bool, pastGoal float64) bool) {
	t.Helper()
	s.Loop = loops.Of(strategy)
	s.Experiment = named(t, name)
	for s.Seed = range uint64(seeds) {
		runner, err := sim.NewRunner(world.New(nil), s, &engine.VirtualClock{}, nil)
		if err != nil {
			t.Fatal(err)
		}
		w := runner.World()
		rests := map[int]world.Pose{} // by trial
		runner.OnFrame = func(*sim.Frame) {
			if w.AtRest() {
				rests[w.Pose(1).Trial] = w.Pose(1)
			}
		}
		runner.Loop.RunUntil(20 * time.Second)
		if len(rests) < 2 {
			t.Fatalf("%s, %s, %+v: only %v", name, strategy.Name(), s, rests)
		}
		goal := w.Stage().Goal
		for _, rest := range rests {
			past := rest.Ball.X - goal.X + goal.Y - rest.Ball.Y // one runs along X, and the other against Y
			if !check(rest.Astray, past) {
				t.Fatalf("%s, %s, %+v: %+v", name, strategy.Name(), s, rest)
			}
		}
	}
}

func arrives(failed bool, past float64) bool    { return !failed && math.Abs(past) < 0.05 }
func stopsShort(failed bool, past float64) bool { return failed && past < 0 }
func goesPast(failed bool, past float64) bool   { return failed && past > 0 }

func byFrame(s sim.Settings) sim.Settings {
	s.FrameInput = true
	return s
}

func TestTapsNeverFailWithTheQueue(t *testing.T) {
	for _, strategy := range engine.Strategies() {
		for _, machine := range []sim.Settings{healthy, fast, fastest, slow, stalling, costly} {
			for _, machine.Rate = range []int{1, 8, 60} {
				machine.Loop = loops.Of(strategy)
				machine.Experiment = named(t, "taps")
				simulation := sim.Simulation{Machine: machine.Machine, Experiment: machine.Experiment, Duration: 20 * time.Second}
				result, err := simulation.Run(machine.Config, nil)
				if err != nil || result.Trials < 2 || result.Failures > 0 {
					t.Errorf("%+v: %+v, %v", machine, result.Score, err)
				}
			}
		}
	}
}

func TestTapsReadByFrameFailWithWholeSteps(t *testing.T) {
	mostlyShort := func(failed bool, past float64) bool { return past <= 0 && failed == (past < 0) }
	for _, strategy := range wholeSteps {
		short := 0
		eachEnd(t, "taps", byFrame(fast), strategy, func(failed bool, past float64) bool {
			if failed {
				short++
			}
			return mostlyShort(failed, past)
		})
		if short < 6*seeds { // of 7 trials each
			t.Errorf("%s: %d walks stopped short at 144 FPS", strategy.Name(), short)
		}
		eachEnd(t, "taps", byFrame(fastest), strategy, stopsShort)
		eachEnd(t, "taps", byFrame(slow), strategy, goesPast)
	}
	for _, strategy := range []engine.Strategy{engine.Fixed{}, engine.Variable{}} {
		eachEnd(t, "taps", byFrame(fast), strategy, arrives)
		eachEnd(t, "taps", byFrame(slow), strategy, arrives)
	}
}

func TestATapFromBeforeARestartDoesNotCount(t *testing.T) {
	for _, rate := range []int{1, 60} {
		for at := time.Duration(0); at < 3*time.Second; at += time.Second / 60 {
			runner := newRunner(t, named(t, "taps"), engine.Catchup{}, rate, sim.None, 1)
			runner.Loop.RunUntil(at)
			runner.World().Restart()
			runner.Loop.RunUntil(at + 5*time.Second)
			if score := runner.World().Score(); score.Trials == 0 || score.Failures > 0 {
				t.Fatalf("restarted at %v, at %d a second: %+v", at, rate, score)
			}
		}
	}
}

func TestTheStoneStopsOnTargetOnlyAtTheRateThatItWasTunedFor(t *testing.T) {
	for _, strategy := range []engine.Strategy{engine.Variable{}, engine.Semifixed{}} {
		eachEnd(t, "curling", healthy, strategy, arrives)
		eachEnd(t, "curling", fast, strategy, stopsShort)
		eachEnd(t, "curling", fastest, strategy, stopsShort)
	}
	eachEnd(t, "curling", slow, engine.Variable{}, goesPast)
	for _, strategy := range append(wholeSteps, engine.Fixed{}) {
		for _, machine := range []sim.Settings{healthy, fast, fastest, slow, stalling} {
			eachEnd(t, "curling", machine, strategy, arrives)
		}
	}
	for rate, end := range map[int]func(bool, float64) bool{8: goesPast, 30: goesPast, 50: goesPast, 64: stopsShort, 120: stopsShort} {
		eachEnd(t, "curling", sim.Settings{Config: loops.Config{Rate: rate}}, engine.Catchup{}, end)
	}
}

func TestTheStoneSlidesAsFarAsTheDocsSay(t *testing.T) {
	for rate, want := range map[int]float64{60: 3.98, 144: 1.66, 1000: 0.24} {
		w := newWorld(named(t, "curling"))
		start := w.Pose(1).Ball
		for w.Score().Trials == 0 {
			w.Update(time.Second/time.Duration(rate), 1/float64(rate), nil)
		}
		if slide := w.Pose(1).Ball.Distance(start); math.Abs(slide-want) > 0.005 {
			t.Errorf("%.3f tiles at %d updates a second", slide, rate)
		}
	}
}

func TestNoExperimentCanTellWhichLoopRunsIt(t *testing.T) {
	for _, e := range world.Experiments() {
		var states []uint64
		for _, strategy := range append(wholeSteps, engine.Fixed{}) {
			runner := newRunner(t, e, strategy, 60, sim.Slow, 1)
			runner.Loop.SetPaused(true)
			for runner.Loop.Stats().Updates < 290 {
				runner.StepUpdate()
			}
			states = append(states, runner.World().Hash())
			if states[0] != runner.World().Hash() {
				t.Errorf("%s under %s: states %x", e.Name(), strategy.Name(), states)
			}
		}
	}
}
