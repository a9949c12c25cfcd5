package sim

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/world"
)

// vsyncLog returns the lines of a log of a display at 60 Hz, with timestamps that
// are off by up to noise ms.
func vsyncLog(frames int, noise float64) []string {
	random := rand.New(rand.NewPCG(3, 4))
	var lines []string
	var last float64
	for n := 1; n <= frames; n++ {
		now := float64(n)*1000/60 + noise*(2*random.Float64()-1)
		lines = append(lines, fmt.Sprintf("%.6f", now-last))
		last = now
	}
	return lines
}

func overLog(t *testing.T, lines []string) *Simulation {
	t.Helper()
	sim := &Simulation{Machine: Machine{Trace: trace(t, strings.NewReader(strings.Join(lines, "\n")))}}
	for _, loop := range loops.Strategies() {
		sim.Configs = append(sim.Configs, loops.Config{Loop: loop, Rate: 60, Interpolate: true})
	}
	return sim
}

func runAll(t *testing.T, sim *Simulation) map[string]Result {
	t.Helper()
	results, err := sim.RunAll()
	if err != nil {
		t.Fatal(err)
	}
	byName := map[string]Result{}
	for _, r := range results {
		byName[r.Name] = r
	}
	return byName
}

func worst(t *testing.T, sim *Simulation, config loops.Config) Result {
	t.Helper()
	survey, err := sim.Survey()
	if err != nil {
		t.Fatal(err)
	}
	result, err := survey.Worst(config)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestASimulationGivesUpBeforeAHopelessFrame(t *testing.T) {
	cases := []struct {
		log    string
		cost   time.Duration
		spiral bool
	}{
		{"16 3600000 16 16", 250 * ms, true},
		{"360000000", 2 * ms, true},
		{strings.Repeat("16 ", 100), 250 * ms, true},
		// Steps that cost all that they cover, or nearly, never catch up either.
		{"60000 " + strings.Repeat("1 ", 10_000), ms, false},
		{"600000 " + strings.Repeat("1 ", 10_000), ms - time.Microsecond, false},
	}
	for _, c := range cases {
		for _, strategy := range []engine.Strategy{engine.Semifixed{}, engine.Accumulator{}} {
			sim := overLog(t, strings.Fields(c.log))
			sim.StepCost = c.cost
			sim.Configs = []loops.Config{{Loop: loopOf(strategy), Rate: 1000}}
			got := runAll(t, sim)[strategy.Name()]
			if !got.GaveUp || got.Unrun == 0 || (got.Verdict == Spiralling) != c.spiral || got.Updates > hopelessUpdates {
				t.Errorf("%.20s at %v a step: %+v", c.log, c.cost, got)
			}
			if !worst(t, sim, sim.Configs[0]).GaveUp {
				t.Error("it went on from another phase")
			}
		}
	}
}

func TestASimulationIsARunnerWithoutALoop(t *testing.T) {
	for _, strategy := range engine.Strategies() {
		for _, load := range Loads() {
			s := settings(strategy, load)
			s.Experiment = world.Experiments()[1]
			want := simulate(t, s, 5*time.Second)
			r := newRunner(t, s)
			r.Loop.RunUntil(want.Real)
			for r.last.Number < want.Frames {
				r.StepFrame()
			}
			score := r.World().Score()
			if r.World().Hash() != want.Hash || score.Trials != want.Trials || score.Failures != want.Failures || want.Trials == 0 {
				t.Errorf("%s under %v: the runner has %+v, and the simulation %+v", strategy.Name(), load, r.Reading(), want)
			}
		}
	}
}

func TestTimingOnlyChangesNothingButTheBody(t *testing.T) {
	for _, load := range Loads() {
		sim := overLog(t, strings.Fields(strings.Repeat("16 17 3 250 16.7 ", 20)))
		sim.Load = load
		whole := runAll(t, sim)

		quick := &Simulation{Machine: sim.Machine, Configs: sim.Configs, TimingOnly: true}
		for name, got := range runAll(t, quick) {
			want := whole[name]
			if got.Hash == want.Hash {
				t.Errorf("%s under %v moved the body", name, load)
			}
			got.Hash = want.Hash
			got.Deviation = want.Deviation
			got.Path = want.Path
			got.Verdict = want.Verdict
			got.Trials = want.Trials
			got.Failures = want.Failures
			if got != want {
				t.Errorf("%s under %v: got %+v, want %+v", name, load, got, want)
			}
		}
		if quick.Progress() != 1 {
			t.Errorf("under %v it ended at %v", load, quick.Progress())
		}
	}
}

func TestFixedRacesThroughALogOfZeros(t *testing.T) {
	results := runAll(t, overLog(t, []string{"0", "0"}))
	if results["fixed"].Pace != Racing || results["catchup"].Pace != Steady {
		t.Errorf("%+v", results)
	}
}

func TestALuckyPhaseDoesNotPass(t *testing.T) {
	// Half a step in, noise never carries a frame over a step's edge.
	sim := overLog(t, append([]string{"25"}, vsyncLog(600, 0.5)...))
	sim.Refresh = 60
	sim.Configs = []loops.Config{{Loop: loopOf(engine.Catchup{}), Rate: 60}}
	lucky := runAll(t, sim)["catchup"].JudderP99
	unlucky := worst(t, sim, sim.Configs[0]).JudderP99
	if lucky > ms || unlucky < 16*ms {
		t.Errorf("%v by luck, %v at worst", lucky, unlucky)
	}

	sim = overLog(t, append([]string{"25"}, vsyncLog(600, 0)...))
	sim.Refresh = 60
	settling := worst(t, sim, loops.Config{Loop: loops.Engines()[1], Rate: 60}).JudderMax
	if settling > ms {
		t.Errorf("Godot's settling into a phase counted: %v", settling)
	}
}

func TestTheFirstFramesCountInTheRunAsItCame(t *testing.T) {
	log := vsyncLog(600, 0)
	log[3] = "500"
	sim := overLog(t, log)
	got := worst(t, sim, sim.Configs[4]).JudderMax
	if got < 380*ms {
		t.Errorf("the worst judder is %v", got)
	}
}

func TestADisplayKeepsToRealTime(t *testing.T) {
	for _, dt := range []time.Duration{3 * ms, 9 * ms, 17 * ms, 24 * ms, 26 * ms, 41 * ms} {
		screen := display{refresh: 60}
		var shown time.Duration
		for range 1000 {
			stay, _ := screen.show(dt, &loggedFrame{})
			shown += stay
		}
		if (shown - 1000*dt).Abs() > 17*ms {
			t.Errorf("frames of %v were displayed for %v", dt, shown)
		}
	}
}

func TestOnlyAVeryLongLogGetsAnExcerpt(t *testing.T) {
	for frames, want := range map[int]bool{190_000: false, 210_000: true} {
		survey, err := overLog(t, vsyncLog(frames, 0)).Survey()
		if err != nil || (survey.excerpt != nil) != want {
			t.Errorf("%d frames: %v", frames, err)
		}
	}
}
