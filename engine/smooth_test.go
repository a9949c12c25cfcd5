package engine_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
)

// A display refreshes steadily, and gives a program noisy timestamps.
type display struct {
	hz     float64
	noise  time.Duration // the most that a timestamp is off, either way
	missed float64       // the share of refreshes with no new frame

	rng   *rand.Rand
	now   float64 // in seconds
	stamp time.Duration
}

func (d display) seeded(seed int) *display {
	d.rng = rand.New(rand.NewPCG(uint64(seed), 0))
	d.read()
	return &d
}

func (d *display) String() string {
	return fmt.Sprintf("%v Hz, off by %v, %v missed", d.hz, d.noise, d.missed)
}

// next waits for the next frame and returns its dt.
func (d *display) next() time.Duration {
	d.now += 1 / d.hz
	for d.rng.Float64() < d.missed {
		d.now += 1 / d.hz
	}
	return d.read()
}

func (d *display) read() time.Duration {
	before := d.stamp
	d.stamp = time.Duration(d.now*1e9 + (2*d.rng.Float64()-1)*float64(d.noise))
	return d.stamp - before
}

// steadiness describes a run. Its judder is in ms, with interpolation.
type steadiness struct {
	mean, worst float64
	uneven      int           // frames that did not run exactly one step
	drift       time.Duration // the furthest that game time was from real time
}

// shown returns the game time in the picture, plus one step, in seconds.
func shown(s *engine.Stepper) float64 {
	return s.Stats().Game.Seconds() + s.Alpha()/float64(s.Config().Rate)
}

func watch(s *engine.Stepper, d *display, seconds float64) steadiness {
	var result steadiness
	frames := 0
	end := d.now + seconds
	for d.now < end {
		before := shown(s) - d.now*s.TimeScale()
		updates := frame(s, d.next())
		judder := 1000 * math.Abs(shown(s)-d.now*s.TimeScale()-before)
		frames++
		result.mean += (judder - result.mean) / float64(frames)
		result.worst = max(result.worst, judder)
		if updates != 1 {
			result.uneven++
		}
		st := s.Stats()
		result.drift = max(result.drift, (st.Real - st.Skew - st.Dropped - st.Game).Abs())
	}
	return result
}

func (s steadiness) steady() bool { return s.mean <= 0.05 && s.worst <= 0.5 }

func newSmooth(t testing.TB, rate int) *engine.Stepper {
	t.Helper()
	return newStepper(t, engine.Config{Strategy: engine.Smooth{}, Rate: rate})
}

// jittery is the demo's jitter load.
var jittery = display{hz: 60, noise: 2 * ms}

func TestSmoothIsSteadyOnEveryDisplay(t *testing.T) {
	displays := []display{jittery}
	for _, hz := range []float64{50, 59.94, 60, 60.05, 61, 75, 90, 120, 144, 165, 240} {
		for _, noise := range []time.Duration{0, 300 * time.Microsecond, ms} {
			displays = append(displays, display{hz: hz, noise: noise}, display{hz: hz, noise: noise, missed: 0.02})
		}
	}
	seed := 0
	for _, kind := range displays {
		for _, rate := range []int{30, 50, 60, 64, 120} {
			seed++
			d := kind.seeded(seed)
			// The cap is out of the way of a run of missed refreshes.
			s := newStepper(t, engine.Config{Strategy: engine.Smooth{}, Rate: rate, Cap: 20})
			watch(s, d, 1)
			got := watch(s, d, 9)
			if !got.steady() || got.drift > time.Second/time.Duration(rate) {
				t.Errorf("%v, %d steps a second: %+v", d, rate, got)
			}
		}
	}
}

func TestSmoothLeavesAPerfectClockAlone(t *testing.T) {
	for _, hz := range []float64{30, 50, 60, 75, 90, 120, 144, 240} {
		for _, rate := range []int{4, 50, 60, 120} {
			s := newSmooth(t, rate)
			d := display{hz: hz}.seeded(1)
			frame(s, d.next())
			got := watch(s, d, 5)
			if got.worst > 0.05 {
				t.Errorf("%v, %d steps a second: %+v", d, rate, got)
			}
		}
	}
}

func TestSmoothHasNoBeatFromAnyPhase(t *testing.T) {
	const phases = 64
	for p := range phases {
		phase := time.Second / 60 * time.Duration(p) / phases

		s := newSmooth(t, 60)
		d := jittery.seeded(p)
		frame(s, phase+d.next())
		got := watch(s, d, 20)
		if got.uneven != 0 {
			t.Errorf("phase %v in the first frame: %+v", phase, got)
		}

		s = newStepper(t, engine.Config{})
		frame(s, phase)
		configure(t, s, engine.Config{Strategy: engine.Smooth{}})
		frame(s, d.next())
		got = watch(s, d, 20)
		if got.uneven != 0 {
			t.Errorf("phase %v left by catchup: %+v", phase, got)
		}
	}
}

func TestSmoothAlternatesAtTwoFramesToAStep(t *testing.T) {
	const phases = 32
	for p := range phases {
		s := newSmooth(t, 60)
		d := display{hz: 120, noise: ms}.seeded(p)
		frame(s, time.Second/60*time.Duration(p)/phases)
		watch(s, d, 1)
		for range 600 {
			steps := frame(s, d.next()) + frame(s, d.next())
			if steps != 1 {
				t.Fatalf("phase %d: %d steps in two frames at %v", p, steps, d.stamp)
			}
		}
	}
}

func TestCatchupBeatsAndJuddersWhereSmoothDoesNot(t *testing.T) {
	d := jittery.seeded(1)
	d.stamp = 0
	got := watch(newStepper(t, engine.Config{}), d, 60)
	if got.uneven < 1000 || got.mean < 1 {
		t.Errorf("%+v, want about half of 3600 frames uneven", got)
	}
}

func TestSmoothStaysWithinAStepForAnHour(t *testing.T) {
	for _, hz := range []float64{59.94, 61, 75, 144} {
		s := newSmooth(t, 60)
		d := display{hz: hz, noise: 2 * ms}.seeded(1)
		watch(s, d, 1)
		got := watch(s, d, 3600)
		if got.drift > time.Second/60 || !got.steady() {
			t.Errorf("%v Hz: %+v", hz, got)
		}
		// An hour at 59.94 Hz has 216 more steps than frames.
		if hz == 59.94 && got.uneven > 217 {
			t.Errorf("%d uneven frames, want 216", got.uneven)
		}
	}
}

func TestSmoothRecoversFromAStall(t *testing.T) {
	for i := range 100 {
		s := newSmooth(t, 60)
		d := display{hz: 60, noise: ms}.seeded(i)
		watch(s, d, 8)
		d.now += 0.3 * d.rng.Float64() // which leaves the refreshes at a new phase
		during := watch(s, d, 1)
		after := watch(s, d, 5)
		if !after.steady() || after.uneven > 1 || max(during.drift, after.drift) > time.Second/60 {
			t.Errorf("seed %d: %+v, then %+v", i, during, after)
		}
	}
}

func TestSmoothFollowsAChangeOfRefreshRate(t *testing.T) {
	rates := []float64{30, 50, 59.94, 60, 61, 75, 120, 144, 240}
	for i, from := range rates {
		for j, to := range rates {
			s := newSmooth(t, 60)
			d := display{hz: from, noise: ms}.seeded(i*len(rates) + j)
			watch(s, d, 8)
			d.hz = to
			during := watch(s, d, 2)
			after := watch(s, d, 5)
			if !after.steady() || max(during.drift, after.drift) > time.Second/60 {
				t.Errorf("%v to %v Hz: %+v, then %+v", from, to, during, after)
			}
		}
	}
}

func TestSmoothKeepsTimeButJuddersUnderVariableRefresh(t *testing.T) {
	for _, spread := range []float64{2, 10, 60} {
		var got [2]steadiness
		for i, strategy := range []engine.Strategy{engine.Catchup{}, engine.Smooth{}} {
			s := newStepper(t, engine.Config{Strategy: strategy})
			d := display{}.seeded(1)
			watch(s, &display{hz: 90, rng: d.rng}, 1)
			for range 3000 {
				d.hz = 90 - spread*d.rng.Float64()
				one := watch(s, d, 1e-9)
				got[i].mean += one.mean / 3000
				got[i].worst = max(got[i].worst, one.worst)
				got[i].drift = max(got[i].drift, one.drift)
			}
		}
		catchup := got[0]
		smooth := got[1]
		if catchup.mean > 0.001 || smooth.mean < catchup.mean || smooth.mean > 3 || smooth.drift > time.Second/60 {
			t.Errorf("over %v Hz: catchup %+v, smooth %+v", spread, catchup, smooth)
		}
	}
}

func TestSmoothLeadsByLittleAtALowRate(t *testing.T) {
	s := newSmooth(t, 4)
	d := display{hz: 100}.seeded(1)
	for range 200 {
		frame(s, d.next())
		lead := shown(s) - d.now
		if lead < 0 || lead > 1.0/60 {
			t.Fatalf("at %v the picture leads by %v s", d.stamp, lead)
		}
	}
}

// logged embeds Smooth and asks it twice, as a wrapper might.
type logged struct {
	engine.Smooth
	plans *[]engine.Plan
}

func (l logged) Plan(f engine.Frame) engine.Plan {
	*l.plans = append(*l.plans, l.Smooth.Plan(f))
	return l.Smooth.Plan(f)
}

func TestAWrappedSmoothIsAsSteady(t *testing.T) {
	var plans []engine.Plan
	s := newStepper(t, engine.Config{Strategy: logged{plans: &plans}})
	got := watch(s, jittery.seeded(1), 5)
	want := watch(newSmooth(t, 60), jittery.seeded(1), 5)
	if got != want || int64(len(plans)) != s.Stats().Frames {
		t.Errorf("%+v in %d plans, want %+v", got, len(plans), want)
	}
}

func TestSmoothPlansAFrameMadeByHandAsCatchupDoes(t *testing.T) {
	const step = time.Second / 60
	for due := range 10 {
		frame := engine.Frame{Dt: step, Step: step, Owed: float64(due) + 0.9, Due: due, Cap: 6}
		got, want := engine.Smooth{}.Plan(frame), engine.Catchup{}.Plan(frame)
		if got != want {
			t.Errorf("%d steps due: %+v, want %+v", due, got, want)
		}
	}
}
