package sim

import (
	"context"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/world"
	"github.com/isotick/isotick/mapgrid"
)

func configure(t *testing.T, r *Runner, s Settings) {
	t.Helper()
	err := r.Configure(s)
	if err != nil {
		t.Fatal(err)
	}
}

// runFor runs a runner on a virtual clock, paused or not.
func runFor(r *Runner, d time.Duration) { r.Loop.RunUntil(r.lag.Now() + d) }

func TestSpikesComeByTimeAtAnyFrameRate(t *testing.T) {
	for _, frameTime := range []string{"4", "16.667", "40"} {
		s := settings(engine.Catchup{}, Spikes)
		s.Trace = trace(t, strings.NewReader(frameTime))
		r := newRunner(t, s)
		var calm time.Duration
		for range 10_000 {
			r.StepFrame()
			frame := r.last
			calm += min(frame.Dt, s.Trace.Total)
			if calm > longestSpikeGap+s.Trace.Total || frame.Dt >= shortestSpike && calm < shortestSpikeGap {
				t.Fatalf("frames of %s ms: one of %v after %v without a spike", frameTime, frame.Dt, calm)
			}
			if frame.Dt >= shortestSpike {
				calm = 0
			}
		}
	}
}

func TestAPauseNeitherShortensNorLengthensALoadsFrame(t *testing.T) {
	r, err := NewRunner(world.New(nil), settings(engine.Catchup{}, None), &engine.VirtualClock{}, &observer{})
	if err != nil {
		t.Fatal(err)
	}
	frames := recorded(r)
	r.Hitch()
	runFor(r, 100*ms) // into the hitch
	r.Loop.SetPaused(true)
	runFor(r, time.Second)
	r.Loop.SetPaused(false)
	runFor(r, time.Second)
	frame := frames[2]
	if frame.Dt != HitchTime {
		t.Errorf("%+v", frame)
	}
}

func TestSteppingByUpdatesDrainsAHitch(t *testing.T) {
	for _, renders := range []bool{false, true} {
		r := newRunner(t, settings(engine.Accumulator{}, None))
		r.Loop.RunUntil(time.Second)
		r.Loop.SetPaused(true)
		r.Hitch()
		for updates := range 16 {
			if renders {
				runFor(r, 50*ms)
			}
			if r.last.Number != 60 {
				t.Fatalf("the frame ended after %d updates", updates)
			}
			r.StepUpdate()
			got := r.Reading()
			want := HitchTime - time.Duration(updates)*time.Second/60
			if (got.Owed-want).Abs() > time.Microsecond || got.Last.Updates != updates || got.Last.Planned != 15 {
				t.Fatalf("after %d updates: %+v", updates, got)
			}
		}
		frame := r.last
		if r.Loop.InFrame() || frame.Updates != 15 {
			t.Errorf("%+v", frame)
		}
	}
}

func TestStepFrameFinishesAnOpenFrameAndNoMore(t *testing.T) {
	r := newRunner(t, settings(engine.Catchup{}, Slow))
	r.Loop.SetPaused(true)
	r.StepUpdate()
	r.StepUpdate()
	r.StepFrame()
	if got := r.Reading(); got.Frames != 1 || got.Updates != 3 || r.Loop.InFrame() {
		t.Errorf("%+v", got)
	}
}

func hundredHours(t *testing.T, strategy engine.Strategy) Settings {
	t.Helper()
	s := settings(strategy, None)
	s.Rate = 1000
	s.Trace = trace(t, strings.NewReader("360000000"))
	return s
}

func TestAHundredHourFrameIsRunALittleAtATime(t *testing.T) {
	for _, strategy := range engine.Strategies() {
		r := newRunner(t, hundredHours(t, strategy))
		r.Loop.SetPaused(true)
		for calls := range int64(3) {
			r.StepFrame()
			r.Ghost()
			r.Present()
			got := r.Reading()
			if got.Updates == 0 || got.Updates > (calls+1)*updateBudget || got.Verdict == Steady {
				t.Errorf("%s: %+v", strategy.Name(), got)
			}
		}
	}

	c := compareAll(t, hundredHours(t, nil))
	c.runUntil(101 * time.Hour)
	for _, config := range c.Runners {
		got := config.Reading()
		if got.Updates == 0 || got.Updates > updateBudget {
			t.Errorf("config: %+v", got)
		}
	}
}

type observer struct{ rendered, delayed func() }

func (o *observer) Rendered() {
	if o.rendered != nil {
		o.rendered()
	}
}

func (o *observer) Delayed() {
	if o.delayed != nil {
		o.delayed()
	}
}

func TestARunningLoopReportsOnAFrameOfManyUpdates(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	r, err := NewRunner(world.New(nil), hundredHours(t, engine.Accumulator{}), &engine.VirtualClock{}, &observer{delayed: cancel})
	if err != nil {
		t.Fatal(err)
	}
	r.StepUpdate()
	r.Loop.Run(ctx)
	if got := r.Reading().Updates; got != updateBudget {
		t.Errorf("stopped after %d updates", got)
	}
}

func TestACorrectLoopSitsOnItsGhost(t *testing.T) {
	for _, strategy := range []engine.Strategy{engine.Catchup{}, engine.Smooth{}} {
		for i := range 2 * len(world.Experiments()) {
			extrapolate := i%2 == 1
			s := settings(strategy, Jitter)
			s.Rate = 8
			s.Extrapolate = extrapolate
			s.Experiment = world.Experiments()[i/2]
			if s.Experiment.Name() == "taps" {
				continue // no clock can foresee a tap
			}
			r := newRunner(t, s)
			var fromPresent float64
			for frame := range 300 {
				r.StepFrame()
				gap := r.Pose().Ball.Distance(r.Ghost())
				if frame > 20 && gap > 1e-3 {
					t.Fatalf("%s, %s, extrapolate %v: frame %d is %v from its ghost", strategy.Name(), s.Experiment.Name(), extrapolate, frame, gap)
				}
				fromPresent = max(fromPresent, r.Pose().Ball.Distance(r.Present()))
			}
			if i < 2 && fromPresent < offPath {
				t.Errorf("%s, extrapolate %v: never more than %v from the present", strategy.Name(), extrapolate, fromPresent)
			}
		}
	}
}

func TestThePresentIsTheIdealRunLessWhatWasDropped(t *testing.T) {
	r := newRunner(t, settings(engine.Catchup{}, None))
	r.Loop.Advance(time.Second)
	if gap := r.Present().Distance(r.World().Pose(1).Ball); gap > 1e-4 {
		t.Errorf("the present is %v from the last state", gap)
	}
}

func TestTheGhostRunsOnInASpiral(t *testing.T) {
	r := newRunner(t, settings(engine.Accumulator{}, Heavy))
	ideal := world.New(nil).Reference(60)
	for now := 5 * time.Second; now < 8*time.Second; now += 100 * ms {
		r.Loop.RunUntil(now)
		if gap := r.Ghost().Distance(ideal.Ghost(r.lag.Now() - r.step)); gap > 0.25 {
			t.Fatalf("at %v the ghost is %v from the ideal run", now, gap)
		}
	}
}

func TestConfigsFollowAPacerThroughPausesAndSteps(t *testing.T) {
	own := settings(engine.Catchup{}, None)
	own.Rate = 30
	c, err := NewComparison(nil, []Settings{settings(engine.Fixed{}, None), own})
	if err != nil {
		t.Fatal(err)
	}

	watcher := &observer{}
	pacer, err := NewRunner(world.New(nil), settings(engine.Catchup{}, None), &engine.VirtualClock{}, watcher)
	if err != nil {
		t.Fatal(err)
	}
	watcher.rendered = func() { c.Follow(pacer) }
	expect := func(frames int64) {
		t.Helper()
		slower := c.Runners[1].Reading()
		if c.Runners[0].last.Number != frames || slower.Frames != frames || slower.Updates != frames/2 {
			t.Errorf("want %d frames: %d, and %+v", frames, c.Runners[0].last.Number, slower)
		}
	}

	start := c.Runners[0].Pose().Cursor
	for _, config := range c.Runners {
		config.Send(mapgrid.Up)
	}
	runFor(pacer, time.Second)
	expect(60)
	for _, config := range c.Runners {
		if config.Pose().Cursor == start {
			t.Error("a config's cursor did not move")
		}
	}

	pacer.Loop.SetPaused(true)
	runFor(pacer, time.Second)
	expect(60)
	pacer.StepFrame()
	expect(61)
	pacer.Loop.Advance(time.Minute) // the process was stopped
	expect(62)
	c.Reset()
	pacer.StepFrame()
	expect(1)
}

func TestANewExperimentResetsARunner(t *testing.T) {
	s := settings(engine.Catchup{}, None)
	r := newRunner(t, s)
	r.Loop.RunUntil(time.Second)

	// The ball by name is the same experiment as nil.
	for i, wantFrames := range []int64{60, 0} {
		s.Experiment = world.Experiments()[i]
		configure(t, r, s)
		if r.last.Number != wantFrames || r.World().Experiment() != s.Experiment {
			t.Errorf("%s: %d frames of %s", s.Experiment.Name(), r.last.Number, r.World().Experiment().Name())
		}
	}
}

func TestEveryRecordAddsUp(t *testing.T) {
	for _, loop := range slices.Concat(loops.Strategies(), loops.Engines()) {
		for _, load := range Loads() {
			r := newRunner(t, settings(loop.Strategy, load))
			var before Frame
			r.OnFrame = func(f *Frame) {
				updates, seconds := 0, 0.0
				for _, batch := range f.Lengths {
					updates += batch.Count
					seconds += float64(batch.Count) * batch.Seconds
				}
				listed := updates == f.Updates && math.Abs(seconds-f.Covered.Seconds()) < 1e-6
				follows := f.Began == before.Began+f.Dt && f.Game == before.Game+f.Covered
				if !listed || !follows || f.Began != f.Game+f.Acc+f.Dropped+f.Skipped {
					t.Fatalf("%s under %v: %+v after %+v", loop.Name(), load, f, before)
				}
				before = *f
			}
			r.Hitch()
			r.Loop.RunUntil(3 * time.Second)
		}
	}
}
