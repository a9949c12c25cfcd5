package sim

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/framelog"
	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/world"
)

const ms = time.Millisecond

func loopOf(strategy engine.Strategy) *loops.Loop {
	return cmp.Or(loops.Of(strategy), &loops.Loop{Strategy: strategy, Own: true})
}

func settings(strategy engine.Strategy, load Load) Settings {
	return Settings{
		Config:  loops.Config{Loop: loopOf(strategy), Interpolate: true},
		Machine: Machine{Load: load, Seed: 1},
	}
}

// compareAll gives each strategy a config with the other settings of s.
func compareAll(t *testing.T, s Settings) *Comparison {
	t.Helper()
	var all []Settings
	for _, s.Loop = range loops.Strategies() {
		all = append(all, s)
	}
	c, err := NewComparison(nil, all)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// recorded keeps each frame of a runner from now on, by its number.
func recorded(r *Runner) map[int64]Frame {
	frames := map[int64]Frame{}
	r.OnFrame = func(f *Frame) {
		frames[f.Number] = *f
		_, kept := frames[f.Number-1]
		if kept { // its judder is final only now
			frames[f.Number-1] = *r.before
		}
	}
	return frames
}

func newRunner(t *testing.T, s Settings) *Runner {
	t.Helper()
	r, err := NewRunner(world.New(nil), s, &engine.VirtualClock{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func simulate(t *testing.T, s Settings, d time.Duration) Result {
	t.Helper()
	result, err := (&Simulation{Machine: s.Machine, Experiment: s.Experiment, Duration: d}).Run(s.Config, nil)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func trace(t testing.TB, r io.Reader) *framelog.Log {
	t.Helper()
	log, err := framelog.Read("log", r, framelog.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return log
}

func TestFixedRunsAtAThirdOfRealSpeedUnderSlow(t *testing.T) {
	r := newRunner(t, settings(engine.Fixed{}, Slow))
	r.Loop.RunUntil(3 * time.Second)
	if got := r.Reading(); got.Game != time.Second || got.FPS != 20 || got.Verdict != Crawling || math.Abs(got.MeanSpeed-1.0/3) > 0.001 {
		t.Errorf("%+v", got)
	}
}

func TestOneHitchThrowsVariableOffForGoodAtAnyMoment(t *testing.T) {
	for at := 100 * ms; at < 3*time.Second; at += 70 * ms {
		r := newRunner(t, settings(engine.Variable{}, None))
		r.Loop.RunUntil(at)
		if got := r.Reading().Verdict; got != Steady {
			t.Fatalf("verdict %d before any hitch", got)
		}
		r.Hitch()
		// In every later second the ball is seen away from its ghost.
		for second := range 10 {
			var gap float64
			for frame := range 60 {
				r.Loop.RunUntil(at + time.Duration(second+1)*time.Second + time.Duration(frame)*16*ms)
				gap = max(gap, r.Pose().Ball.Distance(r.Ghost()))
			}
			if gap < offPath || r.Reading().Verdict != Astray {
				t.Fatalf("hitch at %v: %d s later, the gap is %.2f tiles", at, second+1, gap)
			}
		}
	}
}

func TestSemifixedStaysCloseButIsNotRepeatable(t *testing.T) {
	for _, load := range []Load{Jitter, Spikes} {
		s := settings(engine.Semifixed{}, load)
		first := simulate(t, s, time.Minute)
		s.Seed = 2
		second := simulate(t, s, time.Minute)
		if first.Deviation < Inexact || first.Deviation > 0.15 || first.Deviation == second.Deviation {
			t.Errorf("%v: deviations %v and %v", load, first.Deviation, second.Deviation)
		}
	}

	hashAfterASecond := func(frames string) uint64 {
		s := settings(engine.Semifixed{}, None)
		s.Trace = trace(t, strings.NewReader(frames))
		return simulate(t, s, 0).Hash
	}
	if hashAfterASecond(strings.Repeat("20\n", 50)) == hashAfterASecond(strings.Repeat("25\n", 40)) {
		t.Error("different frame times gave the same state")
	}
}

func TestAccumulatorSpiralsWhileCatchupOnlySlows(t *testing.T) {
	spiral := simulate(t, settings(engine.Accumulator{}, Heavy), time.Hour)
	if !spiral.GaveUp || spiral.Longest < hopeless || spiral.Real > 2*time.Minute {
		t.Errorf("accumulator: %+v", spiral)
	}
	capped := simulate(t, settings(engine.Catchup{}, Heavy), time.Minute)
	if capped.Verdict == Spiralling || capped.Longest != 120*ms || capped.MaxSteps != 6 || math.Abs(capped.MeanSpeed-5.0/6) > 0.01 {
		t.Errorf("catchup: %+v", capped)
	}
}

func TestALongStallIsNoSpiral(t *testing.T) {
	s := settings(engine.Accumulator{}, None)
	s.StepCost = 10 * ms
	s.Trace = trace(t, strings.NewReader("60s\n"+strings.Repeat("16\n", 100)))
	if got := simulate(t, s, 0); got.Verdict == Spiralling || got.Frames != 101 {
		t.Errorf("%+v", got)
	}
}

func TestWholeStepsGiveIdenticalStatesWhateverTheFrameTimes(t *testing.T) {
	hashes := map[int64]uint64{}
	compared := 0
	rng := rand.New(rand.NewPCG(1, 1))
	for _, strategy := range engine.Strategies()[3:] {
		r := newRunner(t, settings(strategy, None))
		for range 3000 {
			r.Loop.Advance(time.Duration(rng.ExpFloat64() * 30e6))
			steps := r.Loop.Stats().Updates
			hash := r.World().Hash()
			if earlier, ok := hashes[steps]; ok && earlier != hash {
				t.Fatalf("%s differs after %d steps", strategy.Name(), steps)
			} else if ok {
				compared++
			}
			hashes[steps] = hash
		}
		if got := r.Reading().Deviation; got != 0 {
			t.Errorf("%s deviates by %v", strategy.Name(), got)
		}
	}
	if compared < 3000 {
		t.Errorf("only %d states met", compared)
	}
}

func TestInterpolationTurnsJumpsIntoAGlide(t *testing.T) {
	for _, interpolate := range []bool{false, true} {
		s := settings(engine.Catchup{}, None)
		s.Rate = 4
		s.Interpolate = interpolate
		r := newRunner(t, s)
		r.Loop.RunUntil(time.Second)
		var moves int
		var longest float64
		for range 120 {
			before := r.Pose().Ball
			r.Loop.Advance(s.TickTime())
			if moved := before.Distance(r.Pose().Ball); moved > 0 {
				moves++
				longest = max(longest, moved)
			}
			if gap := r.Pose().Ball.Distance(r.Ghost()); interpolate && gap > 1e-4 {
				t.Fatalf("the ball is %v from its ghost", gap)
			}
		}
		if interpolate && (moves != 120 || longest > 0.25) || !interpolate && (moves != 8 || longest < 2) {
			t.Errorf("interpolate %v: %d moves, the longest %.2f tiles", interpolate, moves, longest)
		}
	}
}

func TestANewStrategyStartsWithACleanRecord(t *testing.T) {
	r := newRunner(t, settings(engine.Fixed{}, Slow))
	r.Loop.RunUntil(2 * time.Second)
	configure(t, r, settings(engine.Catchup{}, Slow))
	r.Loop.RunUntil(4 * time.Second)
	if got := r.Reading(); got.Verdict != Steady || got.Drift.Abs() > ms || r.Pose().Ball.Distance(r.Ghost()) > 1e-4 {
		t.Errorf("%+v", got)
	}
}

func TestLoadsDelayTheRealLoop(t *testing.T) {
	logged := trace(t, strings.NewReader("5\n15"))
	for want, machine := range map[float64]Machine{20: {Load: Slow}, 100: {Trace: logged}, 50: {Load: Heavy}} {
		synctest.Test(t, func(t *testing.T) {
			r, err := NewRunner(world.New(nil), Settings{Config: loops.Config{Loop: loopOf(engine.Fixed{})}, Machine: machine}, engine.SystemClock(), nil)
			if err != nil {
				t.Fatal(err)
			}
			ctx, cancel := context.WithTimeout(t.Context(), 3*time.Second)
			defer cancel()
			r.Loop.Run(ctx)
			if got := r.Reading().FPS; math.Abs(got-want) > 1 {
				t.Errorf("FPS %v, want %v", got, want)
			}
		})
	}
}

func TestSteppingTakesAHitchApart(t *testing.T) {
	r := newRunner(t, settings(engine.Catchup{}, None))
	r.Loop.SetPaused(true)
	r.Hitch()
	var got []string
	for range 3 {
		r.StepFrame()
		frame := r.last
		got = append(got, fmt.Sprint(frame.Updates, "+", frame.Dropped.Round(ms)))
	}
	if fmt.Sprint(got) != "[1+0s 6+150ms 1+150ms]" {
		t.Error(got)
	}
}

func TestOneConfigsSpiralDoesNotSlowAnother(t *testing.T) {
	c := compareAll(t, settings(nil, Heavy))
	for now := 16 * ms; now < 20*time.Second; now += 16 * ms {
		c.runUntil(now)
	}
	for i, want := range []Verdict{Crawling, Approximate, Spiralling, Spiralling, Crawling, Crawling} {
		config := c.Runners[i]
		if got := config.Reading(); got.Verdict != want || (config.clock.Now()-20*time.Second).Abs() > 50*ms {
			t.Errorf("config %d at %v: %+v", i, config.clock.Now(), got)
		}
	}
}
