package engine_test

import (
	"math"
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
)

func TestATimeScaleChangesSpeedAndNotFPS(t *testing.T) {
	for _, strategy := range engine.Strategies()[1:] {
		for _, scale := range []float64{0, 0.1, 1.0 / 3, 2.5, 50} {
			loop, _ := newLoop(t, engine.Config{Strategy: strategy, Clock: &engine.VirtualClock{}})
			loop.SetTimeScale(scale)
			loop.RunUntil(10 * time.Second)
			st := loop.Stats()
			want := time.Duration(scale * float64(10*time.Second))
			exact := (st.Game+st.Owed-want).Abs() < time.Microsecond && st.Dropped == 0
			measured := math.Abs(st.FPS-60) < 0.001 && math.Abs(st.Speed-scale) < 0.02
			if !exact || !measured || st.Real != 10*time.Second {
				t.Errorf("%s at %v: %+v", strategy.Name(), scale, st)
			}
		}
	}
}

func TestTheCapStillLimitsAStallAtAnyScale(t *testing.T) {
	for scale, want := range map[float64]int{0.25: 6, 1: 6, 1.5: 9, 10: 60} {
		s := newStepper(t, engine.Config{})
		s.SetTimeScale(scale)
		got := frame(s, time.Second)
		if got != want || s.Config().Cap != 6 {
			t.Errorf("at %v: %d steps, want %d", scale, got, want)
		}
	}
}

func TestTheTimeScaleIsKeptAndHeldInRange(t *testing.T) {
	loop, _ := newLoop(t, engine.Config{})
	for _, c := range [][2]float64{{-1, 0}, {math.Inf(1), engine.MaxTimeScale}, {math.NaN(), engine.MaxTimeScale}, {0.5, 0.5}} {
		loop.SetTimeScale(c[0])
		loop.Advance(math.MaxInt64)
		st := loop.Stats()
		if st.Owed < 0 || st.Real != st.Game+st.Owed+st.Dropped+st.Skew {
			t.Errorf("at %v: %+v", c[0], st)
		}
		configure(t, loop, engine.Config{Rate: 1 + loop.Config().Rate})
		loop.Reset()
		if loop.TimeScale() != c[1] {
			t.Errorf("%v became %v, want %v", c[0], loop.TimeScale(), c[1])
		}
	}
}

func TestSmoothStaysSteadyWhileTheScaleEases(t *testing.T) {
	s := newSmooth(t, 60)
	d := display{hz: 60, noise: ms}.seeded(1)
	watch(s, d, 3)
	for i := range 120 {
		s.SetTimeScale(0.55 + 0.45*math.Cos(float64(i)/20))
		got := watch(s, d, 0.001)
		if got.worst > 0.1 {
			t.Fatalf("at a scale of %v: %+v", s.TimeScale(), got)
		}
	}
}
