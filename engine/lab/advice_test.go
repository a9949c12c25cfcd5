package lab

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/engine/lab/framelog"
	"github.com/isotick/isotick/internal/catalog"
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

func overLog(t *testing.T, lines []string) *Simulation {
	t.Helper()
	log := trace(t, strings.NewReader(strings.Join(lines, "\n")))
	t.Cleanup(func() { _ = log.Close() })
	return &Simulation{Settings: Settings{Trace: log, Interpolate: true}, Strategies: engine.Strategies()}
}

func underLoad(load Load) *Simulation {
	return &Simulation{Settings: settings(nil, load), Strategies: engine.Strategies(), Duration: 10 * time.Second}
}

// useEngine makes sim run one engine as it comes.
func useEngine(t *testing.T, sim *Simulation, name string) {
	t.Helper()
	for _, loop := range catalog.Engines() {
		if loop.Name() == name {
			sim.Strategies = []engine.Strategy{loop.Strategy}
			sim.Settings.Rate = loop.Engine.Rate
			sim.Settings.Interpolate = false
			return
		}
	}
	t.Fatalf("no engine %s", name)
}

func advise(t *testing.T, sim *Simulation) (advice Advice, text string) {
	t.Helper()
	advice, err := sim.Advise()
	if err != nil {
		t.Fatal(err)
	}
	return advice, advice.Summary + "\n" + strings.Join(advice.Points, "\n")
}

// expectAdvice checks the loop recommended, and phrases that must be in the
// advice or, if they start with "!", must not.
func expectAdvice(t *testing.T, sim *Simulation, recommended string, phrases ...string) {
	t.Helper()
	advice, text := advise(t, sim)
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

func runAll(t *testing.T, sim *Simulation) map[string]Result {
	t.Helper()
	results, err := sim.Run()
	if err != nil {
		t.Fatal(err)
	}
	byName := map[string]Result{}
	for _, r := range results {
		byName[r.Strategy] = r
	}
	return byName
}

func TestOnAPerfectDisplayBothLoopsAreSteadyAndTheSimplerWins(t *testing.T) {
	sim := underLoad(None)
	sim.Settings.FPS = 75
	results := runAll(t, sim)
	if results["catchup"].JudderMax > time.Microsecond || results["smooth"].JudderP99 > ms/2 {
		t.Errorf("%+v\n%+v", results["catchup"], results["smooth"])
	}
	expectAdvice(t, sim, "catchup", "keeps real time", "!Turn on", "!cap")
}

func TestSmoothIsForFixedRefreshOnly(t *testing.T) {
	expectAdvice(t, overLog(t, variableRefreshLog(3600)), "catchup", "smooth is worse with variable refresh")

	sim := overLog(t, vsyncLog(3600, 59.94, 1))
	sim.Settings.Refresh = 59.94
	expectAdvice(t, sim, "smooth", "judder falls from 0.7 to 0.0 ms", "with variable refresh, catchup is steadier")
}

func TestFiftyStepsOnSixtyHertzNeedInterpolation(t *testing.T) {
	sim := underLoad(None)
	sim.Settings.Rate = 50
	if got := runAll(t, sim)["catchup"]; got.JudderMax > time.Microsecond || got.Motion != Steady {
		t.Errorf("interpolated: %+v", got)
	}
	sim.Settings.Interpolate = false
	got := runAll(t, sim)["catchup"]
	if got.Verdict != Juddering || (got.JudderMean-5556*time.Microsecond).Abs() > ms/20 || got.JudderP99.Round(time.Microsecond) != 16667*time.Microsecond {
		t.Errorf("not interpolated: %+v", got)
	}
	expectAdvice(t, sim, "catchup", "Turn on interpolation: judder falls from 5.6 to 0.0 ms, for 10 ms more lag.", "rate to 60")

	useEngine(t, sim, "unity")
	expectAdvice(t, sim, "unity", "Turn on Rigidbody.interpolation or Rigidbody2D.interpolation: judder falls from 5.6 to 0.0 ms, for 10 ms more lag.", "Time.fixedDeltaTime")
}

func TestAdviceOwnsUpToLostTime(t *testing.T) {
	sim := overLog(t, append(vsyncLog(30_000, 60, 0), "1000", "16.667"))
	expectAdvice(t, sim, "catchup", "loses 900 ms", "No loop can hide one hitch of 1.0 s", "!keeps real time")
}

func TestAdviceNamesTheCapThatCostsTime(t *testing.T) {
	sim := underLoad(None)
	sim.Settings.Rate = 500
	sim.Settings.Cap = 6
	expectAdvice(t, sim, "catchup", "Raise the cap to 12: lost time falls from 2.8 s (28%) to none.")
	sim.Settings.Backlog = engine.Carry
	expectAdvice(t, sim, "catchup", "Raise the cap to 12")

	useEngine(t, sim, "godot")
	sim.Settings.Rate = 600
	expectAdvice(t, sim, "godot", "max_physics_steps_per_frame to 16")
	useEngine(t, sim, "ebitengine")
	sim.Settings.FPS = 8
	expectAdvice(t, sim, "ebitengine", "cannot be raised", "(33%)", "frames of 125 ms")
}

func TestOnlyALowerRateCuresStepsThatCostTooMuch(t *testing.T) {
	for _, limit := range []int{6, 200} {
		sim := underLoad(Heavy)
		sim.Settings.Cap = limit
		_, text := advise(t, sim)
		if !strings.Contains(text, "Set the rate to 30") || strings.Contains(text, "Raise the cap") {
			t.Error(text)
		}
		if got := runAll(t, sim)["catchup"]; got.Pace != Crawling {
			t.Errorf("cap %d: %+v", limit, got)
		}
	}
}

func TestAdviceDoesNotDependOnWhereALogStarts(t *testing.T) {
	// What to do, without the figures.
	actions := func(lines []string, name string, interpolate bool) string {
		sim := overLog(t, lines)
		sim.Settings.Refresh = 60
		if name != "" {
			useEngine(t, sim, name)
		}
		sim.Settings.Interpolate = interpolate
		advice, _ := advise(t, sim)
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
		sim := underLoad(None)
		sim.Strategies = []engine.Strategy{strategy}
		expectAdvice(t, sim, "catchup", reason, "!exact")
	}
	sim := underLoad(None)
	useEngine(t, sim, "love")
	expectAdvice(t, sim, "catchup", "LOVE's own is not repeatable")
}

func TestGodotIsSteadierWithItsJitterFixThanInterpolated(t *testing.T) {
	sim := underLoad(Jitter)
	useEngine(t, sim, "godot")
	expectAdvice(t, sim, "godot", "leave Godot's settings", "keeps real time")
	sim.Settings.Interpolate = true
	expectAdvice(t, sim, "godot", "Turn off physics/common/physics_interpolation")
}

func TestSomeLogsGiveNoAdvice(t *testing.T) {
	expectAdvice(t, overLog(t, []string{"0", "0", "0"}), "", "no time passes")
	expectAdvice(t, overLog(t, []string{"16"}), "", "fewer than two")
	sampled := overLog(t, vsyncLog(100, 60, 0))
	sampled.Settings.Trace.Sampled = true
	expectAdvice(t, sampled, "", "samples")
}

func TestTheRefreshRateIsSuggestedAndDoubted(t *testing.T) {
	for _, hz := range []float64{30, 59.94, 75, 144} {
		sim := overLog(t, vsyncLog(600, hz, 0.5))
		advice, _ := advise(t, sim)
		if !strings.Contains(advice.Hint, fmt.Sprintf("--refresh %g.", hz)) || advice.Warning != "" {
			t.Errorf("%v Hz: %+v", hz, advice)
		}
		sim.Settings.Refresh = hz
		advice, _ = advise(t, sim)
		if advice.Hint != "" || advice.Warning != "" {
			t.Errorf("at its own %v Hz: %+v", hz, advice)
		}
		sim.Settings.Refresh = hz * 1.03
		advice, _ = advise(t, sim)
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
	sim := overLog(t, lines)
	got := runAll(t, sim)["variable"]
	if got.Frames != 300 || (got.JudderMean-5556*time.Microsecond).Abs() > time.Microsecond || got.JudderMax > 5557*time.Microsecond {
		t.Errorf("%+v", got)
	}
	expectAdvice(t, sim, "catchup", "100 of 300 frames (33%) that were never displayed", "remaining 5.6 ms of judder")
}

func TestJudderAgreesWithPresentMonsAnimationError(t *testing.T) {
	for _, name := range []string{"test_case_5.csv", "test_case_5_v1.csv", "test_case_5_v2.csv"} {
		file, err := os.Open("../../../shared/presentmon/" + name)
		if err != nil {
			t.Skip("PresentMon's captures are not here")
		}
		log, err := framelog.Read(name, file, "")
		_ = file.Close()
		if err != nil {
			t.Fatal(err)
		}
		sim := &Simulation{Settings: Settings{Trace: log, Interpolate: true}, Strategies: engine.Strategies()}
		const own = 5510 * time.Microsecond
		if got := runAll(t, sim)["variable"].JudderMean; (got - own).Abs() > own*3/100 {
			t.Errorf("%s: %v", name, got)
		}
		expectAdvice(t, sim, "catchup", "never displayed")
	}
}

func TestAnExcerptFindsTroubleInAnyPartOfALongLog(t *testing.T) {
	log := vsyncLog(120_000, 60, 0)
	log = append(log, "5000")
	log = append(log, vsyncLog(120_000, 60, 1)...)
	sim := overLog(t, log)
	sim.Settings.Refresh = 60
	frames, err := sim.survey()
	if err != nil || frames.ExcerptFrames == 0 {
		t.Fatal("no excerpt: ", err)
	}
	// Half of the log has 0.67 ms of judder.
	expectAdvice(t, sim, "smooth", "judder falls from 0.3 to 0.0 ms", "loses 4.9 s")
}

func TestALongStallDoesNotHideTheOtherRemedies(t *testing.T) {
	sim := overLog(t, append(vsyncLog(600, 60, 0), "600000", "16.667"))
	sim.Settings.Rate = 500
	sim.Settings.Cap = 6
	expectAdvice(t, sim, "catchup", "Raise the cap to 12:")
	sim.Settings.StepCost = 4 * ms
	expectAdvice(t, sim, "catchup", "Set the rate to 120", "!cannot be raised")

	sim.Settings.StepCost = 0
	sim.Settings.Rate = 50
	sim.Settings.Interpolate = false
	expectAdvice(t, sim, "catchup", "Turn on interpolation: judder falls from 5.")
}

func TestSlowStepsDoNotMakeAVariableStepLate(t *testing.T) {
	sim := underLoad(None)
	sim.Settings.StepCost = 250 * ms
	if got := runAll(t, sim)["variable"]; got.Pace != Steady {
		t.Errorf("%+v", got)
	}
}
