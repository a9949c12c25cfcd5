package engine_test

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/isotick/isotick/engine"
)

func TestStepsAddUpExactly(t *testing.T) {
	s := newStepper(t, engine.Config{Strategy: engine.Accumulator{}})
	var sum time.Duration
	for step := range s.Frame(time.Second) {
		sum += step.Dt
		if step.Seconds != 1.0/60 {
			t.Fatalf("a step of %v s", step.Seconds)
		}
	}
	if sum != time.Second {
		t.Errorf("60 steps make %v", sum)
	}
	for range 3599 * 100 {
		frame(s, 10*ms)
	}
	if st := s.Stats(); st.Updates != 216_000 || st.Game != time.Hour || st.Owed != 0 {
		t.Errorf("after an hour: %+v", st)
	}
}

func TestBacklogPolicies(t *testing.T) {
	for backlog, want := range map[engine.Backlog][]int{
		engine.Drop:  {6, 1, 0, 1},
		engine.Carry: {6, 6, 4, 1},
	} {
		s := newStepper(t, engine.Config{Backlog: backlog})
		got := []int{frame(s, 260*ms), frame(s, 10*ms), frame(s, 10*ms), frame(s, 10*ms)}
		if !slices.Equal(got, want) {
			t.Errorf("%v: ran %v, want %v", backlog, got, want)
		}
		if st := s.Stats(); st.Updates+st.DroppedSteps != 17 {
			t.Errorf("%v: %d run and %d dropped of 17", backlog, st.Updates, st.DroppedSteps)
		}
	}
}

func TestZeroAndNegativeDtAreHarmless(t *testing.T) {
	for _, strategy := range engine.Strategies() {
		s := newStepper(t, engine.Config{Strategy: strategy})
		for _, dt := range []time.Duration{0, 0, -time.Second} {
			for step := range s.Frame(dt) {
				if step.Seconds <= 0 {
					t.Errorf("%s: an update of %v", strategy.Name(), step)
				}
			}
		}
		if st := s.Stats(); st.Real != 0 || math.IsNaN(st.FPS+st.UPS+st.Speed+st.Alpha) {
			t.Errorf("%s: %+v", strategy.Name(), st)
		}
	}
}

func TestHugeDtDoesNotOverflow(t *testing.T) {
	s := newStepper(t, engine.Config{Rate: engine.MaxRate, Cap: 6, Backlog: engine.Carry})
	for range 5 {
		n := frame(s, math.MaxInt64)
		if n != 6 {
			t.Fatalf("ran %d steps", n)
		}
	}
}

func TestChangeCausesNoBurst(t *testing.T) {
	slow := engine.Config{Rate: 1}
	owing := engine.Config{Backlog: engine.Carry}
	for name, change := range map[string][2]engine.Config{
		"rate":     {slow, {Rate: 60}},
		"cap":      {owing, {Backlog: engine.Carry, Cap: 100}},
		"strategy": {owing, {Backlog: engine.Carry, Strategy: engine.Accumulator{}}},
	} {
		s := newStepper(t, change[0])
		frame(s, 900*ms)
		configure(t, s, change[1])
		n := frame(s, 17*ms)
		if n != 1 {
			t.Errorf("%s: ran %d steps in the next frame", name, n)
		}
	}
}

func TestChangeNeverMovesThePictureBack(t *testing.T) {
	s := newStepper(t, engine.Config{Strategy: engine.Variable{}, Rate: 4})
	frame(s, 10*ms)
	configure(t, s, engine.Config{Rate: 4})
	n := frame(s, 10*ms)
	if n != 0 || s.Alpha() != 1 {
		t.Errorf("%d updates and alpha %v, want the same picture", n, s.Alpha())
	}
}

func TestBreakLeavesStepsOwed(t *testing.T) {
	s := newStepper(t, engine.Config{})
	for range s.Frame(50 * ms) {
		break
	}
	n := frame(s, 0)
	if n != 2 {
		t.Errorf("%d steps were left, want 2", n)
	}
}

func TestRatesAreCountsNotMeansOfReciprocals(t *testing.T) {
	s := newStepper(t, engine.Config{})
	for range 100 {
		frame(s, ms)
		frame(s, 99*ms)
	}
	if st := s.Stats(); st.FPS != 20 || st.UPS != 60 || math.Abs(st.Speed-1) > 0.02 {
		t.Errorf("FPS %v, UPS %v, speed %v; want 20, 60, 1", st.FPS, st.UPS, st.Speed)
	}
	for range 150 {
		frame(s, 10*ms)
	}
	if fps := s.Stats().FPS; fps != 100 {
		t.Errorf("FPS %v, want the recent 100", fps)
	}
}

func TestAStepperAllocatesNothing(t *testing.T) {
	s := newStepper(t, engine.Config{})
	allocs := testing.AllocsPerRun(100, func() { frame(s, 40*ms) })
	if allocs != 0 {
		t.Errorf("%v allocations a frame", allocs)
	}
}

func TestBadConfigIsRefusedByName(t *testing.T) {
	for field, cfg := range map[string]engine.Config{
		"Rate": {Rate: 1001}, "Cap": {Cap: -1}, "FPS": {FPS: -60}, "Backlog": {Backlog: 2},
	} {
		_, err := engine.New(&probe{}, cfg)
		if err == nil || !strings.Contains(err.Error(), field) {
			t.Errorf("%s: got %v", field, err)
		}
		s := newStepper(t, engine.Config{Rate: 30})
		err = s.Configure(cfg)
		if err == nil || s.Config().Rate != 30 {
			t.Errorf("%s: Configure gave %v and left %+v", field, err, s.Config())
		}
	}
}

func TestTimeBalancesThroughAnyFramesAndChanges(t *testing.T) {
	capped := map[string]bool{"catchup": true, "smooth": true}
	config := rapid.Custom(func(t *rapid.T) engine.Config {
		return engine.Config{
			Strategy: rapid.SampledFrom(engine.Strategies()).Draw(t, "strategy"),
			Rate:     rapid.IntRange(1, engine.MaxRate).Draw(t, "rate"),
			Cap:      rapid.IntRange(1, 10).Draw(t, "cap"),
			Backlog:  engine.Backlog(rapid.IntRange(0, 1).Draw(t, "backlog")),
		}
	})
	rapid.Check(t, func(r *rapid.T) {
		s := newStepper(t, config.Draw(r, "config"))
		r.Repeat(map[string]func(*rapid.T){
			"frame": func(r *rapid.T) {
				n := frame(s, time.Duration(rapid.Int64Range(0, 2e9).Draw(r, "dt")))
				cfg := s.Config()
				limit := math.Ceil(float64(cfg.Cap) * max(1, s.TimeScale()))
				if n > int(limit) && capped[cfg.Strategy.Name()] {
					r.Fatalf("%d steps under a cap of %d", n, cfg.Cap)
				}
			},
			"scale": func(r *rapid.T) {
				s.SetTimeScale(rapid.Float64Range(0, 3).Draw(r, "scale"))
			},
			"change": func(r *rapid.T) {
				configure(t, s, config.Draw(r, "config"))
			},
			"": func(r *rapid.T) {
				if st := s.Stats(); st.Real != st.Game+st.Owed+st.Dropped+st.Skew || st.Alpha < 0 || st.Alpha > 1 {
					r.Fatalf("%+v", st)
				}
			},
		})
	})
}

func TestSkewHoldsWhatFixedDidNotCover(t *testing.T) {
	s := newStepper(t, engine.Config{Strategy: engine.Fixed{}, Rate: 50})
	frame(s, 50*ms)
	configure(t, s, engine.Config{Rate: 50})
	frame(s, 50*ms)
	st := s.Stats()
	if st.Skew != 30*ms || st.Game != 60*ms || st.Owed != 10*ms || st.Dropped != 0 {
		t.Errorf("%+v", st)
	}
}

func TestAChangeOfSettingsDropsNothingOnAHealthyMachine(t *testing.T) {
	changes := [][2]engine.Config{
		{{Cap: 6}, {Cap: 5}},
		{{Rate: 50}, {Rate: 60}},
		{{Rate: 60}, {Rate: 30}},
		{{Rate: 60}, {Rate: 120}},
		{{Rate: 1}, {Rate: 2}},
		{{}, {Strategy: engine.Smooth{}}},
		{{Rate: 500, Strategy: engine.Accumulator{}}, {Rate: 500, Strategy: engine.Accumulator{}, Cap: 1}},
	}
	for _, change := range changes {
		for frames := range 70 {
			s := newStepper(t, change[0])
			for range frames {
				frame(s, 16*ms)
			}
			s.Frame(16 * ms) // begun, and not run
			configure(t, s, change[1])
			if s.Stats().Dropped > 0 {
				t.Fatalf("%+v, after %d frames: %+v", change, frames, s.Stats())
			}
		}
	}
}

// measuring has a method that means nothing to the engine.
type measuring struct{ engine.Catchup }

func (measuring) Lengths() []float64 { return []float64{0.02} }

func TestOnlyAPlanCanListLengths(t *testing.T) {
	s := newStepper(t, engine.Config{Strategy: measuring{}, Rate: 50})
	updates := frame(s, 25*ms)
	if updates != 1 || s.Stats().Owed != 5*ms {
		t.Errorf("%d updates: %+v", updates, s.Stats())
	}
}

type listing struct{ lengths []float64 }

func (*listing) Name() string { return "listing" }

func (l *listing) Plan(engine.Frame) engine.Plan { return engine.Plan{Lengths: &l.lengths, Steps: 3} }

func TestListedLengthsAreRunAsGivenAndKeepTheAccount(t *testing.T) {
	s := newStepper(t, engine.Config{Strategy: &listing{[]float64{0.01, math.NaN(), -1, 0.004}}})
	var got []time.Duration
	for step := range s.Frame(20 * ms) {
		got = append(got, step.Dt)
	}
	st := s.Stats()
	if !slices.Equal(got, []time.Duration{10 * ms, 0, 0, 4 * ms}) || st.Owed != 4*ms || st.Skew != 2*ms {
		t.Errorf("%v: %+v", got, st)
	}
}
