package advice

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/framelog"
	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/sim"
)

// vsyncLog returns the lines of a log of a display at hz, with timestamps that
// are off by up to noise ms.
func vsyncLog(frames int, hz, noise float64) []string {
	random := rand.New(rand.NewPCG(3, 4))
	var lines []string
	var last float64
	for n := 1; n <= frames; n++ {
		now := float64(n)*1000/hz + noise*(2*random.Float64()-1)
		lines = append(lines, fmt.Sprintf("%.6f", now-last))
		last = now
	}
	return lines
}

func variableRefreshLog(frames int) []string {
	random := rand.New(rand.NewPCG(5, 6))
	var lines []string
	for range frames {
		lines = append(lines, fmt.Sprintf("%.3f", 11+10*random.Float64()))
	}
	return lines
}

// A setup runs each chosen loop with the settings of one config.
type setup struct {
	sim.Simulation
	chosen []*loops.Loop
	config loops.Config
}

func newSetup(machine sim.Machine, duration time.Duration) *setup {
	return &setup{
		Simulation: sim.Simulation{Machine: machine, Duration: duration},
		chosen:     loops.Strategies(),
		config:     loops.Config{Rate: 60, Cap: 6, Interpolate: true},
	}
}

func (s *setup) simulation() *sim.Simulation {
	s.Configs = nil
	for _, s.config.Loop = range s.chosen {
		s.Configs = append(s.Configs, s.config)
	}
	return &s.Simulation
}

func overLog(t *testing.T, lines []string) *setup {
	t.Helper()
	log, err := framelog.Read("log", strings.NewReader(strings.Join(lines, "\n")), framelog.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = log.Close() })
	return newSetup(sim.Machine{Trace: log}, 0)
}

func underLoad(load sim.Load) *setup {
	return newSetup(sim.Machine{Load: load, Seed: 1}, 10*time.Second)
}

// useEngine makes s run one engine as it comes.
func useEngine(t *testing.T, s *setup, name string) {
	t.Helper()
	for _, loop := range loops.Engines() {
		if loop.Name() == name {
			s.chosen = []*loops.Loop{loops.Of(loop.Strategy)}
			s.config.Rate = cmp.Or(loop.Engine.Rate, 60)
			s.config.Interpolate = false
			return
		}
	}
	t.Fatalf("no engine %s", name)
}

func advise(t *testing.T, s *setup) (advice Advice, text string) {
	t.Helper()
	survey, err := s.simulation().Survey()
	if err != nil {
		t.Fatal(err)
	}
	advice, err = For(survey)
	if err != nil {
		t.Fatal(err)
	}
	return advice, advice.Summary + "\n" + strings.Join(advice.Points, "\n")
}

// expectAdvice checks the loop recommended, and phrases that must be in the
// advice or, if they start with "!", must not.
func expectAdvice(t *testing.T, s *setup, recommended string, phrases ...string) {
	t.Helper()
	advice, text := advise(t, s)
	if advice.Recommended != recommended {
		t.Errorf("recommends %q, want %q:\n%s", advice.Recommended, recommended, text)
	}
	for _, phrase := range phrases {
		bare, unwanted := strings.CutPrefix(phrase, "!")
		if strings.Contains(text, bare) == unwanted {
			t.Errorf("want %q:\n%s", phrase, text)
		}
	}
}

func runAll(t *testing.T, s *setup) map[string]sim.Result {
	t.Helper()
	results, err := s.simulation().RunAll()
	if err != nil {
		t.Fatal(err)
	}
	byName := map[string]sim.Result{}
	for _, r := range results {
		byName[r.Name] = r
	}
	return byName
}

func TestOnAPerfectDisplayBothLoopsAreSteadyAndTheSimplerWins(t *testing.T) {
	s := underLoad(sim.None)
	s.FPS = 75
	results := runAll(t, s)
	if results["catchup"].JudderMax > time.Microsecond || results["smooth"].JudderP99 > ms/2 {
		t.Errorf("%+v\n%+v", results["catchup"], results["smooth"])
	}
	expectAdvice(t, s, "catchup", "keeps real time", "!Turn on", "!cap")
}

func TestSmoothIsForFixedRefreshOnly(t *testing.T) {
	expectAdvice(t, overLog(t, variableRefreshLog(3600)), "catchup", "smooth is worse with variable refresh")

	s := overLog(t, vsyncLog(3600, 59.94, 1))
	s.Refresh = 59.94
	expectAdvice(t, s, "smooth", "judder falls from 0.7 to 0.0 ms", "with variable refresh, catchup is steadier")
}

func TestFiftyStepsOnSixtyHertzNeedInterpolation(t *testing.T) {
	s := underLoad(sim.None)
	s.config.Rate = 50
	if got := runAll(t, s)["catchup"]; got.JudderMax > time.Microsecond || got.Motion != sim.Steady {
		t.Errorf("interpolated: %+v", got)
	}
	s.config.Interpolate = false
	got := runAll(t, s)["catchup"]
	if got.Verdict != sim.Juddering || (got.Judder-5556*time.Microsecond).Abs() > ms/20 || got.JudderP99.Round(time.Microsecond) != 16667*time.Microsecond {
		t.Errorf("not interpolated: %+v", got)
	}
	expectAdvice(t, s, "catchup", "Turn on interpolation: judder falls from 5.6 to 0.0 ms, for 10 ms more lag.", "rate to 60")

	useEngine(t, s, "unity")
	expectAdvice(t, s, "unity", "Turn on Rigidbody.interpolation or Rigidbody2D.interpolation: judder falls from 5.6 to 0.0 ms, for 10 ms more lag.", "Time.fixedDeltaTime")
}

func TestAdviceOwnsUpToLostTime(t *testing.T) {
	s := overLog(t, append(vsyncLog(30_000, 60, 0), "1000", "16.667"))
	expectAdvice(t, s, "catchup", "loses 900 ms", "No loop can hide one hitch of 1.0 s", "!keeps real time")
}

func TestAdviceNamesTheCapThatCostsTime(t *testing.T) {
	s := underLoad(sim.None)
	s.config.Rate = 500
	s.config.Cap = 6
	expectAdvice(t, s, "catchup", "Raise the cap to 12: lost time falls from 2.8 s (28%) to none.")
	s.config.Backlog = engine.Carry
	expectAdvice(t, s, "catchup", "Raise the cap to 12")

	useEngine(t, s, "godot")
	s.config.Rate = 600
	expectAdvice(t, s, "godot", "max_physics_steps_per_frame to 16")
	useEngine(t, s, "ebitengine")
	s.FPS = 8
	expectAdvice(t, s, "ebitengine", "cannot be raised", "(33%)", "frames of 125 ms")
}

func TestOnlyALowerRateCuresStepsThatCostTooMuch(t *testing.T) {
	for _, limit := range []int{6, 200} {
		s := underLoad(sim.Heavy)
		s.config.Cap = limit
		_, text := advise(t, s)
		if !strings.Contains(text, "Set the rate to 30") || strings.Contains(text, "Raise the cap") {
			t.Error(text)
		}
		if got := runAll(t, s)["catchup"]; got.Pace != sim.Crawling {
			t.Errorf("cap %d: %+v", limit, got)
		}
	}
}

func TestAdviceDoesNotDependOnWhereALogStarts(t *testing.T) {
	// What to do, without the figures.
	actions := func(lines []string, name string, interpolate bool) string {
		s := overLog(t, lines)
		s.Refresh = 60
		if name != "" {
			useEngine(t, s, name)
		}
		s.config.Interpolate = interpolate
		advice, _ := advise(t, s)
		list := advice.Recommended
		for _, point := range advice.Points {
			action, _, _ := strings.Cut(point, "judder")
			list += "; " + action
		}
		return list
	}
	for _, noise := range []float64{0.05, 0.5} {
		log := vsyncLog(300, 60, noise)
		for _, name := range []string{"", "godot", "phaser"} {
			for _, interpolate := range []bool{false, true} {
				want := actions(log, name, interpolate)
				for _, other := range [][]string{log[1:], log[2:], append([]string{"12.5"}, log...)} {
					got := actions(other, name, interpolate)
					if got != want {
						t.Errorf("noise %v, engine %q, interpolate %v, %d frames:\n%s\nnot\n%s", noise, name, interpolate, len(other), got, want)
					}
				}
			}
		}
	}
}

func TestOnlySoundLoopsAreRecommended(t *testing.T) {
	for strategy, reason := range map[engine.Strategy]string{
		engine.Fixed{}:       "follows the frame rate",
		engine.Variable{}:    "variable is not repeatable",
		engine.Accumulator{}: "accumulator can spiral",
		engine.Smooth{}:      "catchup is simpler than smooth",
	} {
		s := underLoad(sim.None)
		s.chosen = []*loops.Loop{loops.Of(strategy)}
		expectAdvice(t, s, "catchup", reason, "!exact")
	}
	s := underLoad(sim.None)
	useEngine(t, s, "love")
	expectAdvice(t, s, "catchup", "LOVE's own is not repeatable")
}

func TestGodotIsSteadierWithItsJitterFixThanInterpolated(t *testing.T) {
	s := underLoad(sim.Jitter)
	useEngine(t, s, "godot")
	expectAdvice(t, s, "godot", "leave Godot's settings", "keeps real time")
	s.config.Interpolate = true
	expectAdvice(t, s, "godot", "Turn off physics/common/physics_interpolation")
}

func TestSomeLogsGiveNoAdvice(t *testing.T) {
	expectAdvice(t, overLog(t, []string{"0", "0", "0"}), "", "no time passes")
	expectAdvice(t, overLog(t, []string{"16"}), "", "fewer than two")
	sampled := overLog(t, vsyncLog(100, 60, 0))
	sampled.Trace.Sampled = true
	expectAdvice(t, sampled, "", "samples")
}

func TestTheRefreshRateIsSuggestedAndDoubted(t *testing.T) {
	for _, hz := range []float64{30, 59.94, 75, 144} {
		s := overLog(t, vsyncLog(600, hz, 0.5))
		advice, _ := advise(t, s)
		if !strings.Contains(advice.Hint, fmt.Sprintf("--refresh %.0f.", hz)) || advice.Warning != "" {
			t.Errorf("%v Hz: %+v", hz, advice)
		}
		s.Refresh = hz
		advice, _ = advise(t, s)
		if advice.Hint != "" || advice.Warning != "" {
			t.Errorf("at its own %v Hz: %+v", hz, advice)
		}
		s.Refresh = hz * 1.03
		advice, _ = advise(t, s)
		if !strings.Contains(advice.Warning, "3% less") {
			t.Errorf("over %v Hz: %+v", hz, advice)
		}
	}
	advice, _ := advise(t, overLog(t, variableRefreshLog(600)))
	if advice.Hint != "" {
		t.Error(advice.Hint)
	}
}

func TestFramesThatWereNeverDisplayedAreRunButNotScored(t *testing.T) {
	// 90 frames a second on a 60 Hz display.
	lines := []string{"Application,ProcessID,MsBetweenPresents,MsBetweenDisplayChange"}
	for range 100 {
		lines = append(lines, "game.exe,1,11.1111,NA", "game.exe,1,11.1111,16.6667", "game.exe,1,11.1111,16.6667")
	}
	s := overLog(t, lines)
	got := runAll(t, s)["variable"]
	if got.Frames != 300 || (got.Judder-5556*time.Microsecond).Abs() > time.Microsecond || got.JudderMax > 5557*time.Microsecond {
		t.Errorf("%+v", got)
	}
	expectAdvice(t, s, "catchup", "100 of 300 frames (33%) that were never displayed", "remaining 5.6 ms of judder")
}

func TestJudderAgreesWithPresentMonsAnimationError(t *testing.T) {
	for _, name := range []string{"test_case_5.csv", "test_case_5_v1.csv", "test_case_5_v2.csv"} {
		file, err := os.Open("../../../shared/presentmon/" + name)
		if err != nil {
			t.Skip("PresentMon's captures are not here")
		}
		log, err := framelog.Read(name, file, framelog.Options{})
		_ = file.Close()
		if err != nil {
			t.Fatal(err)
		}
		s := newSetup(sim.Machine{Trace: log}, 0)
		const own = 5510 * time.Microsecond
		if got := runAll(t, s)["variable"].Judder; (got - own).Abs() > own*3/100 {
			t.Errorf("%s: %v", name, got)
		}
		expectAdvice(t, s, "catchup", "never displayed")
	}
}

func TestAnExcerptFindsTroubleInAnyPartOfALongLog(t *testing.T) {
	log := vsyncLog(120_000, 60, 0)
	log = append(log, "5000")
	log = append(log, vsyncLog(120_000, 60, 1)...)
	s := overLog(t, log)
	s.Refresh = 60
	// Half of the log has 0.67 ms of judder.
	expectAdvice(t, s, "smooth", "judder falls from 0.3 to 0.0 ms", "loses 4.9 s")
}

func TestALongStallDoesNotHideTheOtherRemedies(t *testing.T) {
	s := overLog(t, append(vsyncLog(600, 60, 0), "600000", "16.667"))
	s.config.Rate = 500
	s.config.Cap = 6
	expectAdvice(t, s, "catchup", "Raise the cap to 12:")
	s.StepCost = 4 * ms
	expectAdvice(t, s, "catchup", "Set the rate to 120", "!cannot be raised")

	s.StepCost = 0
	s.config.Rate = 50
	s.config.Interpolate = false
	expectAdvice(t, s, "catchup", "Turn on interpolation: judder falls from 5.")
}

func TestSlowStepsDoNotMakeAVariableStepLate(t *testing.T) {
	s := underLoad(sim.None)
	s.StepCost = 250 * ms
	if got := runAll(t, s)["variable"]; got.Pace != sim.Steady {
		t.Errorf("%+v", got)
	}
}
