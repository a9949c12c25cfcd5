package sim

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/world"
)

func TestTheScreenAndTheReportAgreeOnWhatIsDisplayed(t *testing.T) {
	cases := []struct {
		name        string
		strategy    engine.Strategy
		load        Load
		rate        int
		noVsync     bool
		interpolate bool
		want        Verdict
	}{
		{"a beat", engine.Catchup{}, Jitter, 60, false, false, Beating},
		{"a beat that interpolation hides", engine.Catchup{}, Jitter, 60, false, true, Steady},
		{"smooth has no beat", engine.Smooth{}, Jitter, 60, false, false, Steady},
		{"50 on 60", engine.Catchup{}, None, 50, false, false, Juddering},
		{"50 on 60, interpolated", engine.Catchup{}, None, 50, false, true, Steady},
		{"64 on 60", engine.Catchup{}, None, 64, false, false, Juddering},
		{"a low rate", engine.Catchup{}, None, 8, false, false, Juddering},
		{"the lowest rate, without vsync", engine.Catchup{}, None, 1, true, false, Juddering},
		{"a low rate, interpolated", engine.Catchup{}, None, 1, false, true, Steady},
		{"few frames", engine.Catchup{}, Slow, 60, false, false, Steady},
		{"fixed with few frames", engine.Fixed{}, Slow, 60, false, true, Crawling},
		{"fixed without vsync", engine.Fixed{}, None, 60, true, true, Racing},
	}
	for _, c := range cases {
		s := settings(c.strategy, c.load)
		s.Rate = c.rate
		s.NoVsync = c.noVsync
		s.Interpolate = c.interpolate
		r, err := NewRunner(nil, s, &engine.VirtualClock{}, nil) // the lowest rates would throw the ball off
		if err != nil {
			t.Fatal(err)
		}
		for now := 3 * time.Second; now < 6*time.Second; now += 100 * ms {
			r.Loop.RunUntil(now)
			got := r.Reading()
			if got.Verdict != c.want {
				t.Errorf("%s, at %v: %+v", c.name, now, got)
				break
			}
		}
	}
}

func TestJudderAndLagOfFiftyStepsOnSixtyHertz(t *testing.T) {
	s := settings(engine.Catchup{}, None)
	s.Rate = 50
	s.Interpolate = false
	r := newRunner(t, s)
	frames := recorded(r)
	r.Loop.RunUntil(3 * time.Second)

	// Five frames in six move 20 ms, and the sixth stands still.
	var got []string
	for n := r.last.Number - 5; n <= r.last.Number; n++ {
		got = append(got, frames[n].Judder.Round(100*time.Microsecond).String())
	}
	if strings.Join(got, " ") != "16.7ms 3.3ms 3.3ms 3.3ms 3.3ms 3.3ms" {
		t.Error(got)
	}
	expect := func(judder, lag time.Duration) {
		t.Helper()
		read := r.Reading()
		if (read.Judder-judder).Abs() > ms/5 || (read.Lag-lag).Abs() > ms/5 {
			t.Errorf("judder %v and lag %v, want %v and %v", read.Judder, read.Lag, judder, lag)
		}
	}
	expect(5556*time.Microsecond, 8333*time.Microsecond)

	s.Interpolate = true
	configure(t, r, s)
	r.Loop.RunUntil(4 * time.Second)
	expect(0, 20*ms)
	if (r.last.Shown - 3980*ms).Abs() > time.Microsecond {
		t.Errorf("interpolation shows %v", r.last.Shown)
	}

	s.Extrapolate = true
	configure(t, r, s)
	r.Loop.RunUntil(5 * time.Second)
	expect(0, 0)
}

func TestAPictureThatIsReplacedUnseenHasNoJudder(t *testing.T) {
	r := newRunner(t, settings(engine.Catchup{}, None))
	frames := recorded(r)
	const tick = time.Second / 60
	for _, dt := range []time.Duration{tick, tick, tick + 10*ms, tick - 10*ms, tick} {
		r.Loop.Advance(dt)
	}
	for n := range r.last.Number + 1 {
		if frames[n].Judder > time.Microsecond {
			t.Errorf("frame %d has judder %v", n, frames[n].Judder)
		}
	}
}

func TestAnOrdinaryTimerLeavesTheVerdictSteady(t *testing.T) {
	for _, strategy := range []engine.Strategy{engine.Catchup{}, engine.Smooth{}} {
		r := newRunner(t, settings(strategy, None))
		random := rand.New(rand.NewPCG(1, 2))
		var tick, last time.Duration
		for frame := range 6000 {
			tick += time.Second / 60
			if frame%200 == 199 {
				continue // a missed tick
			}
			late := time.Duration(random.Int64N(int64(ms)))
			if random.IntN(30) == 0 {
				late *= 6
			}
			r.Loop.Advance(tick + late - last)
			last = tick + late
			got := r.Reading()
			if got.Verdict != Steady {
				t.Fatalf("%s: %+v", strategy.Name(), got)
			}
		}
	}
}

// idle never updates, like a loop that is yet to be written.
type idle struct{}

func (idle) Name() string                  { return "idle" }
func (idle) Plan(engine.Frame) engine.Plan { return engine.Plan{} }

func TestAGameThatStandsStillIsTooSlow(t *testing.T) {
	r := newRunner(t, settings(idle{}, None))
	r.Loop.RunUntil(2 * time.Second)
	got := r.Reading()
	if got.Verdict != Crawling {
		t.Errorf("%+v", got)
	}
}

func TestALongFirstFrameIsNoStandstill(t *testing.T) {
	r := newRunner(t, settings(engine.Accumulator{}, None))
	r.Loop.Advance(3 * time.Second)
	got := r.Reading()
	if got.Verdict != Steady {
		t.Errorf("%+v", got)
	}
}

func TestALoopIsNotBlamedForTheSpeedOfTheOneBefore(t *testing.T) {
	for _, load := range []Load{None, Slow} {
		s := settings(engine.Fixed{}, load)
		s.NoVsync = true
		r := newRunner(t, s)
		r.Loop.RunUntil(3 * time.Second)
		before := r.Reading().Verdict
		if before != Racing && before != Crawling {
			t.Fatalf("fixed under %v: %v", load, before)
		}

		s.Loop = loops.Of(engine.Catchup{})
		err := r.Configure(s)
		if err != nil {
			t.Fatal(err)
		}
		for now := 3 * time.Second; now < 6*time.Second; now += 10 * ms {
			r.Loop.RunUntil(now)
			got := r.Reading()
			if got.Verdict != Steady {
				t.Fatalf("under %v, at %v: %+v", load, now, got)
			}
		}
	}
}

func TestASpiralDoesNotDependOnACapThatTheLoopIgnores(t *testing.T) {
	s := settings(engine.Accumulator{}, Heavy)
	s.Cap = 200
	if simulate(t, s, 10*time.Second).Verdict != Spiralling {
		t.Error("accumulator did not spiral")
	}
	s.Loop = loops.Of(engine.Catchup{})
	if simulate(t, s, time.Minute).Verdict == Spiralling {
		t.Error("catchup spiralled")
	}
}

func TestJudderIsForgottenAfterAFewSeconds(t *testing.T) {
	s := settings(engine.Catchup{}, Jitter)
	s.Interpolate = false
	r := newRunner(t, s)
	runFor(r, 5*time.Second)
	before := r.Reading()
	s.Load = None
	s.Trace = trace(t, strings.NewReader("50")) // three steps exactly
	s.Refresh = 60
	configure(t, r, s)
	runFor(r, 3*time.Second)
	after := r.Reading()
	if before.Verdict != Beating || after.Judder > time.Microsecond {
		t.Errorf("%+v\nand then %+v", before, after)
	}
}

func TestAnUpdateTooLongToFollowIsMeasuredAgainstThePath(t *testing.T) {
	r := newRunner(t, settings(engine.Variable{}, None))
	r.Loop.Advance(100 * time.Hour)
	ball := r.Pose().Ball
	want := math.Hypot(ball.X, ball.Y) - world.Orbit
	if got := r.Reading(); math.Abs(got.Deviation-want) > 0.05 || got.Verdict != Astray {
		t.Errorf("the ball is %v from its ring: %+v", want, got)
	}
}

func TestALoopThatMakesUpForAStallIsRacing(t *testing.T) {
	for _, stall := range []time.Duration{900 * ms, 2 * time.Second, 5 * time.Second} {
		s := settings(engine.Catchup{}, None)
		s.Backlog = engine.Carry
		r := newRunner(t, s)
		r.Loop.RunUntil(3 * time.Second)
		r.Loop.Advance(stall)
		for r.last.Acc > 200*ms {
			r.Loop.Advance(s.TickTime())
			got := r.Reading()
			if got.Verdict != Racing || math.Abs(got.MeanSpeed-6) > 0.1 {
				t.Fatalf("after %v: %+v", stall, got)
			}
		}
	}
}

func TestSteppedFramesShowTheirJudderAtOnce(t *testing.T) {
	for rate, frames := range map[int]int{50: 7, 64: 16} {
		s := settings(engine.Catchup{}, None)
		s.Rate = rate
		s.Interpolate = false
		r := newRunner(t, s)
		r.Loop.SetPaused(true)
		for n := range 200 {
			r.StepFrame()
			if n >= frames && r.Reading().Verdict != Juddering {
				t.Fatalf("at %d a second, frame %d: %+v", rate, n, r.Reading())
			}
		}
	}
}

func TestFailedTrialsGetOneVerdictLiveAndSimulated(t *testing.T) {
	s := settings(engine.Catchup{}, None)
	s.Rate = 8
	s.Experiment = world.Experiments()[1]
	r := newRunner(t, s)
	r.Loop.RunUntil(10 * time.Second)
	live, whole := r.Reading(), simulate(t, s, 10*time.Second)
	if live.Verdict != Failing || whole.Verdict != Failing || live.Score != whole.Score {
		t.Errorf("%+v\n%+v", live, whole)
	}
}

func TestARunsP99OfJudderIsThatOfItsWorstHundredth(t *testing.T) {
	for jumps, want := range map[int64]time.Duration{5: 0, 20: 8 * time.Millisecond} {
		m := meter{slope: slope{step: time.Second / 60}, last: &Frame{}}
		m.judgeWholeRun(0)
		const dt = 16 * time.Millisecond
		for n := int64(1); n <= 1000; n++ {
			f := &Frame{Number: n, Dt: dt, Began: m.last.Began + dt, Shown: m.last.Shown + dt}
			if n > 1000-jumps {
				f.Shown += 8 * time.Millisecond
			}
			m.add(f)
		}
		result := m.overall(Outcome{})
		if (result.JudderP99-want).Abs() > time.Millisecond/10 || result.JudderMax < 7*time.Millisecond {
			t.Errorf("with %d jumps in 1000 frames, p99 is %v and the most %v", jumps, result.JudderP99, result.JudderMax)
		}
	}
}
