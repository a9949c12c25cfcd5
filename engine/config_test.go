package engine_test

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
)

const ntsc = 1001 * ms

func TestAnUnsetCapKeepsRealTimeAtAnyRate(t *testing.T) {
	for rate := 1; rate <= engine.MaxRate; rate++ {
		for _, per := range []time.Duration{0, ntsc, time.Duration(rate) * ms} {
			s := newStepper(t, engine.Config{Rate: rate, Per: per})
			for range 20 {
				frame(s, 100*ms)
			}
			if s.Stats().Dropped > 0 {
				t.Fatalf("%+v dropped %v", s.Config(), s.Stats().Dropped)
			}
		}
	}
	for rate, want := range map[int]int{1: 6, 60: 6, 61: 7, 500: 50} {
		got := newStepper(t, engine.Config{Rate: rate}).Config().Cap
		if got != want {
			t.Errorf("at %d the cap is %d, want %d", rate, got, want)
		}
	}
}

func TestNTSCIsExact(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, strategy := range []engine.Strategy{engine.Accumulator{}, engine.Catchup{}, engine.Smooth{}} {
		s := newStepper(t, engine.Config{Strategy: strategy, Per: ntsc})
		for left := 1000 * ntsc; left > 0; {
			dt := min(left, time.Duration(rng.Int64N(int64(50*ms))))
			left -= dt
			for step := range s.Frame(dt) {
				if step.Seconds != ntsc.Seconds()/60 {
					t.Fatalf("%s: a step of %v", strategy.Name(), step)
				}
			}
		}
		st := s.Stats()
		if st.Updates != 60_000 || st.Game != st.Real || st.Owed != 0 {
			t.Errorf("%s: %+v", strategy.Name(), st)
		}
	}
}

func TestTheAccountStaysExactAsPerChanges(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	s := newStepper(t, engine.Config{})
	for range 300 {
		cfg := engine.Config{Strategy: engine.Strategies()[rng.IntN(6)], Rate: 1 + rng.IntN(200)}
		cfg.Per = time.Duration(math.Pow(10, 8.5+4*rng.Float64()))
		configure(t, s, cfg)
		for range 20 {
			frame(s, time.Duration(rng.ExpFloat64()*1e8))
			st := s.Stats()
			if st.Real != st.Game+st.Owed+st.Dropped+st.Skew || st.Alpha < 0 || st.Alpha > 1 {
				t.Fatalf("%+v: %+v", cfg, st)
			}
		}
	}
}

func TestAPerOutOfRangeIsRefused(t *testing.T) {
	for _, per := range []time.Duration{-time.Second, 59 * ms, 2 * time.Hour} {
		_, err := engine.NewStepper(engine.Config{Per: per})
		if err == nil || !strings.Contains(err.Error(), "want 60ms to 1h") {
			t.Errorf("%v: %v", per, err)
		}
	}
}
