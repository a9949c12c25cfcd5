package check_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/check"
	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/loops/lualoop"
	"github.com/isotick/isotick/internal/sim"
)

func configOf(strategy engine.Strategy) loops.Config {
	return loops.Config{Loop: loops.Of(strategy), Interpolate: true}
}

func inLua(t testing.TB, source string) loops.Config {
	t.Helper()
	loop, err := lualoop.Read("my.lua", strings.NewReader(source), sim.Describe)
	if err != nil {
		t.Fatal(err)
	}
	return loops.Config{Loop: loop.Describe()}
}

func expectFailures(t *testing.T, name string, config loops.Config, want string) {
	t.Helper()
	results, err := check.Run(config)
	if err != nil {
		t.Fatal(err)
	}
	var failed []string
	for _, r := range results {
		if !r.Passed {
			failed = append(failed, r.Check)
		}
		if r.Figure == "" || !r.Passed && (r.Symptom == "" || r.Flags == "") {
			t.Errorf("%s: %+v leaves something unsaid", name, r)
		}
	}
	got := strings.Join(failed, " ")
	if got != want {
		t.Errorf("%s fails %q, want %q: %+v", name, got, want, results)
	}
}

func TestTheStrategies(t *testing.T) {
	want := map[string]string{
		"fixed":       "speed smooth",
		"variable":    "equal-steps stall",
		"semifixed":   "equal-steps overload stall",
		"accumulator": "overload stall",
	}
	for _, strategy := range engine.Strategies() {
		expectFailures(t, strategy.Name(), configOf(strategy), want[strategy.Name()])
	}
}

func TestEachStarterFailsWhatItDeserves(t *testing.T) {
	want := map[string]string{
		"blank":   "speed equal-steps smooth",
		"puzzle1": "smooth",         // no interpolation
		"puzzle2": "speed",          // if for while
		"puzzle3": "overload stall", // no cap
		"puzzle4": "speed smooth",   // acc = 0
		"puzzle5": "speed smooth",   // 16 ms counted as 1/60 s
	}
	for _, starter := range lualoop.Starters() {
		expectFailures(t, starter.Name, inLua(t, starter.Source), want[starter.Name])
	}
}

func TestOtherLoops(t *testing.T) {
	const steps = "acc = math.min(acc + dt, 0.25) while acc >= step do update(step) acc = acc - step %s end"
	loop := func(step, before, inside, after string) string {
		body := before + " " + strings.Replace(steps, "%s", inside, 1) + " " + after
		return "local step, acc = " + step + ", 0 function frame(dt) " + body + " end"
	}
	for source, want := range map[string]string{
		loop("1/10", "", "", "render(acc / step)"):                               "",
		loop("0.003", "", "", "render(acc / step)"):                              "",
		loop("1/60", "", "", "render(1 + acc / step)"):                           "",
		loop("1/60", "", "render()", "render(acc / step)"):                       "one-render",
		loop("1/60", "render(acc / step)", "", ""):                               "one-render",
		loop("1/60", "", "render()", ""):                                         "smooth one-render",
		loop("1/60", "if dt > 1 then acc = 0 end", "", "render(1 - acc / step)"): "smooth",
	} {
		expectFailures(t, source, inLua(t, source), want)
	}
}

func TestEachLimitIsWhereTheManualPutsIt(t *testing.T) {
	loop := func(dt, limit string) string {
		return "local step, acc = 1/60, 0 function frame(dt) acc = math.min(acc + " + dt + ", " + limit + ") " +
			"while acc >= step do update(step) acc = acc - step end render(acc / step) end"
	}
	for source, want := range map[string]string{
		loop("dt * 1.008", "0.25"): "",
		loop("dt * 1.015", "0.25"): "speed",
		loop("dt * 0.985", "0.25"): "speed",
		loop("dt", "0.49"):         "",
		loop("dt", "0.55"):         "stall",
		// Only frames of 240 FPS are shorter than this.
		loop("math.max(dt, 0.0045)", "0.25"): "speed",
	} {
		expectFailures(t, source, inLua(t, source), want)
	}
}

func TestTheCommandIsTheDemoWhereThatCanShowTheFailure(t *testing.T) {
	const right = "local acc = 0 function frame(dt) acc = math.min(acc + %s, 0.25) while acc >= 1/60 do update(1/60) acc = acc - 1/60 end render(%s) end"
	for _, c := range []struct{ source, check, want string }{
		{"function frame() update(1/60) render() end", "speed", "--fps 240 --load jitter --versus catchup"},
		{fmt.Sprintf(right, "math.max(dt, 0.001)", "acc * 60"), "speed", "simulate -"},
		{fmt.Sprintf(right, "dt", "1"), "smooth", "--fps 144 --meters on"},
		{fmt.Sprintf(right, "dt", "0.8 * acc * 60"), "smooth", "simulate --fps 144"},
	} {
		results, err := check.Run(inLua(t, c.source))
		if err != nil {
			t.Fatal(err)
		}
		got := results[slices.Index(check.Names(), c.check)]
		if got.Flags != c.want {
			t.Errorf("%s: %+v", c.source, got)
		}
	}
}

func TestAStepInMillisecondsIsNoSlowTick(t *testing.T) {
	const source = "local step, acc = 1000/60, 0 function frame(dt) acc = acc + math.min(dt, 0.25) while acc >= step do update(step) acc = acc - step end render(acc / step) end"
	expectMarks(t, source, source, "F.*one update covers 16.7 s")
}

func TestAMistakeThatOnlyACheckMeets(t *testing.T) {
	_, err := check.Run(inLua(t, "function frame(dt)\nif dt > 4.5 then oops() end end"))
	if err == nil || !strings.HasPrefix(err.Error(), "my.lua:2: ") {
		t.Errorf("got %v", err)
	}
}

func BenchmarkCheck(b *testing.B) {
	starters := lualoop.Starters()
	for b.Loop() {
		_, err := check.Run(inLua(b, starters[len(starters)-1].Source))
		if err != nil {
			b.Fatal(err)
		}
	}
}
