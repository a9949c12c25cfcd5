package lab

import (
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/engine/world"
)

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
			sim.Settings.Rate = 1000
			sim.Settings.StepCost = c.cost
			sim.Strategies = []engine.Strategy{strategy}
			got := runAll(t, sim)[strategy.Name()]
			if !got.GaveUp || got.Unrun == 0 || got.Spiralled != c.spiral || got.Updates > hopelessUpdates {
				t.Errorf("%.20s at %v a step: %+v", c.log, c.cost, got)
			}
			advise(t, sim) // which must end too
		}
	}
}

func TestASimulationIsARigWithoutALoop(t *testing.T) {
	for _, strategy := range engine.Strategies() {
		for _, load := range Loads() {
			s := settings(strategy, load)
			s.Experiment = world.Experiments()[1]
			want := simulate(t, s, 5*time.Second)
			r := newRig(t, s)
			r.Loop.RunUntil(want.Real + want.Last.Busy)
			for r.Frames() < want.Frames {
				r.StepFrame()
			}
			score := r.World().Score()
			if r.World().Hash() != want.Hash || score.Trials != want.Trials || score.Failures != want.Failures || want.Trials == 0 {
				t.Errorf("%s under %v: the rig has %+v, and the simulation %+v", strategy.Name(), load, r.Reading(), want)
			}
		}
	}
}

func TestTimingOnlyChangesNothingButTheBody(t *testing.T) {
	for _, load := range Loads() {
		sim := overLog(t, strings.Fields(strings.Repeat("16 17 3 250 16.7 ", 20)))
		sim.Settings.Load = load
		whole := runAll(t, sim)

		quick := &Simulation{Settings: sim.Settings, Strategies: sim.Strategies, TimingOnly: true}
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
