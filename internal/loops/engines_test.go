package loops_test

import (
	"encoding/csv"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/loops"
)

func TestPresetsStepAsTheirEnginesDo(t *testing.T) {
	for _, trace := range traces {
		rows, err := csv.NewReader(strings.NewReader(read(t, "testdata/"+trace+".csv"))).ReadAll()
		if err != nil {
			t.Fatal(err)
		}
		times := frameTimes(t, trace)
		variants := 0
		for run := range slices.Chunk(rows[1:], len(times)) {
			name, interpolate := strings.CutSuffix(run[0][0], "-interp")
			loop := named(t, name)
			s := newStepper(t, engine.Config{Strategy: loops.Config{Loop: loop, Interpolate: interpolate}.Strategy(), Rate: loop.Engine.Rate})
			for i, row := range run {
				steps := frame(s, times[i])
				alpha, err := strconv.ParseFloat(row[3], 64)
				wrongAlpha := row[3] != "" && (err != nil || math.Abs(alpha-s.Alpha()) > 0.0001)
				if strconv.Itoa(steps) != row[2] || wrongAlpha {
					t.Errorf("%s, %v: %d steps, alpha %v", trace, row, steps, s.Alpha())
					break
				}
			}
			variants++
		}
		if variants != 7 {
			t.Errorf("%s has %d engines", trace, variants)
		}
	}
}

func TestLoopsSharingAStrategyKeepTheirOwnState(t *testing.T) {
	times := frameTimes(t, "stalls")
	for _, loop := range allLoops() {
		cfg := engine.Config{Strategy: loop.Strategy}
		want := play(newStepper(t, cfg), times)

		s := newStepper(t, cfg)
		other := newStepper(t, cfg)
		var got []int
		for _, dt := range times {
			frame(other, 3*dt)
			configure(t, s, cfg) // which changes nothing
			got = append(got, frame(s, dt))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s beside another: %v, want %v", loop.Name(), got, want)
		}

		other.Reset()
		got = play(other, times)
		if !slices.Equal(got, want) || other.Stats() != s.Stats() {
			t.Errorf("%s after Reset: %+v, want %+v", loop.Name(), other.Stats(), s.Stats())
		}
	}
}

func TestConfigureTakesGodotsOtherConfig(t *testing.T) {
	godot := named(t, "godot")
	times := frameTimes(t, "jitter-60hz")
	for _, interpolate := range []bool{false, true} {
		cfg := engine.Config{Strategy: loops.Config{Loop: godot, Interpolate: interpolate}.Strategy()}
		want := play(newStepper(t, cfg), times)
		s := newStepper(t, engine.Config{Strategy: loops.Config{Loop: godot, Interpolate: !interpolate}.Strategy()})
		configure(t, s, cfg)
		got := play(s, times)
		if !slices.Equal(got, want) {
			t.Errorf("interpolating %v: %v, want %v", interpolate, got, want)
		}
	}
}

func TestAStallIsDroppedUnlessTheLimitIsRaised(t *testing.T) {
	const stall = 900 * ms
	calm := slices.Repeat([]time.Duration{time.Second / 60}, 30)
	times := slices.Concat(calm, []time.Duration{stall}, calm)
	limits := map[string]time.Duration{
		"unity": 333 * ms, "godot": 133 * ms, "bevy": 250 * ms,
		"ebitengine": 83 * ms, "phaser": 17 * ms, "love": stall,
	}
	for name, kept := range limits {
		loop := named(t, name)
		s := newStepper(t, engine.Config{Strategy: loop.Strategy})
		play(s, times)
		st := s.Stats()
		inSteps := time.Duration(st.DroppedSteps) * time.Second / 60
		if (st.Dropped+kept-stall).Abs() > 18*ms || (st.Dropped-inSteps).Abs() > 17*ms || st.Owed.Abs() > 17*ms {
			t.Errorf("%s: %+v", name, st)
		}

		if (loop.Engine.Raised == nil) != (loop.Engine.CapSetting == "") {
			t.Fatalf("%s: Raised and CapSetting go together", name)
		}
		if loop.Engine.Raised == nil {
			continue
		}
		for _, interpolate := range []bool{false, true} {
			same, limit := loop.Engine.Raised(1, interpolate)
			if same != (loops.Config{Loop: loop, Interpolate: interpolate}).Strategy() {
				t.Errorf("%s raised by 1: %v, with a limit of %s", name, same, limit)
			}
			raised, limit := loop.Engine.Raised(8, interpolate)
			s = newStepper(t, engine.Config{Strategy: raised})
			play(s, times)
			if s.Stats().Dropped != 0 || raised.Name() != name {
				t.Errorf("%s with a limit of %s: %+v", name, limit, s.Stats())
			}
		}
	}
}

func TestPresetsSurviveAnyFramesAndChanges(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	all := allLoops()
	longest := []time.Duration{1, time.Microsecond, 20 * ms, 20 * ms, 400 * ms, 100 * time.Hour}
	for range 300 {
		s := newStepper(t, engine.Config{})
		for range 4 {
			loop := all[rng.IntN(len(all))]
			if loop.CanSpiral {
				continue
			}
			rate := []int{1, 60, 1 + rng.IntN(engine.MaxRate), engine.MaxRate}[rng.IntN(4)]
			configure(t, s, engine.Config{Strategy: loops.Config{Loop: loop, Interpolate: rng.IntN(2) == 0}.Strategy(), Rate: rate})
			for range 50 {
				dt := time.Duration(rng.Int64N(int64(longest[rng.IntN(len(longest))])))
				updates := frame(s, dt)
				st := s.Stats()
				balanced := st.Real == st.Game+st.Owed+st.Dropped+st.Skew
				// Phaser's mean trails by four and a half frames of up to 200 ms.
				onTime := st.Owed.Abs() < 2*time.Second/time.Duration(rate)+900*ms
				if !balanced || !onTime || updates > 334 || !(st.Alpha >= 0 && st.Alpha <= 1) {
					t.Fatalf("%s at %d a second: %+v", loop.Name(), rate, st)
				}
			}
		}
	}
}

func TestNoLoopAllocatesInAFrame(t *testing.T) {
	for _, loop := range allLoops() {
		s := newStepper(t, engine.Config{Strategy: loop.Strategy})
		allocs := testing.AllocsPerRun(100, func() { frame(s, 17*ms) })
		if allocs != 0 {
			t.Errorf("%s: %v allocations", loop.Name(), allocs)
		}
	}
}
