package engine_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
)

// jittery returns the frame times of a display whose timestamps are each off
// by up to 2 ms either way.
func jittery(hz float64, seed uint64) func() time.Duration {
	rng := rand.New(rand.NewPCG(seed, 0))
	var n float64
	var last time.Duration
	return func() time.Duration {
		n++
		stamp := time.Duration(n*1e9/hz + (rng.Float64()*4-2)*1e6)
		dt := stamp - last
		last = stamp
		return dt
	}
}

func unevenFrames(s *engine.Stepper, next func() time.Duration) (uneven int) {
	for range 3600 {
		if frame(s, next()) != 1 {
			uneven++
		}
	}
	return uneven
}

func TestSmoothHasNoBeatFromAnyPhase(t *testing.T) {
	const phases = 64
	for p := range phases {
		phase := time.Second / 60 * time.Duration(p) / phases

		s, next := newStepper(t, engine.Config{Strategy: engine.Smooth{}}), jittery(60, uint64(p))
		frame(s, phase+next())
		if n := unevenFrames(s, next); n != 0 {
			t.Errorf("phase %v in the first frame: %d uneven frames", phase, n)
		}

		s, next = newStepper(t, engine.Config{}), jittery(60, uint64(p))
		frame(s, phase)
		if err := s.Configure(engine.Config{Strategy: engine.Smooth{}}); err != nil {
			t.Fatal(err)
		}
		frame(s, next())
		if n := unevenFrames(s, next); n != 0 {
			t.Errorf("phase %v left by catchup: %d uneven frames", phase, n)
		}
	}
}

func TestCatchupBeatsWhereSmoothDoesNot(t *testing.T) {
	if n := unevenFrames(newStepper(t, engine.Config{}), jittery(60, 1)); n < 1000 {
		t.Errorf("%d uneven frames of 3600, want about half", n)
	}
}

func TestSmoothStaysWithinAStepForAnHour(t *testing.T) {
	for _, hz := range []float64{59.94, 61, 75, 144} {
		s, next := newStepper(t, engine.Config{Strategy: engine.Smooth{}}), jittery(hz, 1)
		for st := s.Stats(); st.Real < time.Hour; st = s.Stats() {
			if (st.Real - st.Game).Abs() > time.Second/60 {
				t.Fatalf("%v Hz: game time %v at real time %v", hz, st.Game, st.Real)
			}
			frame(s, next())
		}
	}
}

func TestSmoothGlidesAtALowRate(t *testing.T) {
	s := newStepper(t, engine.Config{Strategy: engine.Smooth{}, Rate: 4})
	for range 200 {
		frame(s, 10*ms)
		st := s.Stats()
		shown := st.Game + time.Duration(st.Alpha*float64(250*ms))
		if (shown - st.Real).Abs() > time.Microsecond {
			t.Fatalf("at %v the picture shows %v", st.Real, shown)
		}
	}
}
