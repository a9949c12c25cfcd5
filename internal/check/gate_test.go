package check_test

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/advice"
	"github.com/isotick/isotick/internal/check"
	"github.com/isotick/isotick/internal/framelog"
	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/sim"
)

// judge returns the advice on a simulation, and what limits such as "max-frame=50ms" make of it:
// "passes", "fails" or "refused", and then all that the gate said.
func judge(t *testing.T, simulation *sim.Simulation, limits string) (summary, verdict string) {
	t.Helper()
	survey, err := simulation.Survey()
	if err != nil {
		t.Fatal(err)
	}
	advised, err := advice.For(survey)
	if err != nil {
		t.Fatal(err)
	}
	var gate check.Gate
	for _, given := range strings.Fields(limits) {
		flag, value, _ := strings.Cut(given, "=")
		limit := check.Limits()[slices.IndexFunc(check.Limits(), func(l check.Limit) bool { return l.Flag == flag })]
		limit.Most, _ = time.ParseDuration(value)
		gate = append(gate, limit)
	}
	notice, err := gate.Judge(survey, &advised)
	_, failed := errors.AsType[check.Failed](err)
	switch {
	case failed:
		verdict = "fails: " + err.Error()
	case err != nil:
		verdict = "refused: " + err.Error()
	default:
		verdict = "passes"
	}
	return advised.Summary, verdict + "; " + notice + "; " + advised.Warning
}

func underLoad(strategy engine.Strategy, load sim.Load) *sim.Simulation {
	config := loops.Config{Loop: loops.Of(strategy), Rate: 60, Cap: 6, Interpolate: true}
	return &sim.Simulation{Machine: sim.Machine{Load: load, Seed: 1}, Configs: []loops.Config{config}, Duration: 10 * time.Second}
}

// overLog names one loop, or else runs all the strategies.
func overLog(t *testing.T, text, named string) *sim.Simulation {
	t.Helper()
	log, err := framelog.Read("log", strings.NewReader(text), framelog.Options{})
	if err != nil {
		t.Fatal(err)
	}
	simulation := &sim.Simulation{Machine: sim.Machine{Trace: log}}
	for _, loop := range slices.Concat(loops.Strategies(), loops.Engines()) {
		if loop.Name() == named || named == "" && loop.Engine == nil {
			config := loops.Config{Rate: 60, Cap: 6, Interpolate: true}
			simulation.Configs = append(simulation.Configs, config.With(loop))
		}
	}
	return simulation
}

func TestWhatTheGateJudges(t *testing.T) {
	file := func(name string) string { return read(t, "../framelog/testdata/"+name) }
	steady := strings.Repeat("16.7\n", 90)
	fast := "frame_ms,sim_ms\n"
	for frame := range 200 {
		fast += fmt.Sprintf("10,%.3f\n", float64(frame)*1000/60)
	}
	capture := "Application,MsBetweenPresents\n" + strings.Repeat("g,16.7\n", 80)
	for _, c := range []struct{ log, named, limits, want string }{
		// The log's own columns, whatever loop is named.
		{file("love-buggy.csv"), "love", "max-dropped=100ms", "fails: logged fails: its lost time"},
		{file("love-buggy.csv"), "catchup", "max-judder=1ms", "fails: logged"},
		{file("perfect.csv"), "godot", "max-frame=50ms max-jump=8ms", "passes; ;"},
		{file("love-catchup.csv"), "", "max-jump=8ms", "passes; ;"},
		{steady + "60\n", "", "max-frame=50ms", "fails: logged fails: its longest frame"},
		{steady, "", "max-frame=50ms", "passes; ;"},

		// A model, only if it is named.
		{steady, "catchup", "max-frame=50ms max-dropped=0", "passes; --max-dropped: judged a model of catchup"},
		{steady, "unity", "max-jump=8ms", "fails: unity fails.*judged a model of unity"},
		{steady + "60\n", "catchup", "max-frame=50ms max-jump=1s", "fails: logged"},
		{steady + "400\n", "catchup", "max-frame=50ms max-dropped=0", "fails: logged fails.*; catchup fails"},
		{fast, "catchup", "max-jump=8ms", "fails: logged fails: it runs at 1.6"},
		{steady, "", "max-jump=1s", "refused: --max-jump needs a column shown_ms.*--engine"},
		{file("presentmon-cpu-bound.csv"), "", "max-judder=1s", "refused"},
		{file("misnamed-columns.csv"), "", "max-dropped=100ms", `refused: .*sim_ms or shown_ms, and the log has "frame_ms", "step", "shown"`},
		{"frame_ms,shown_ms\n20,0\n20,40\n20,nan\n20,80\n", "catchup", "max-jump=1s", "refused: .*left out"},
		{"frame_ms,shown_ms\n" + strings.Repeat("20,0\n", 50), "catchup", "max-jump=1s", "refused"},

		// Logs that no gate passes.
		{file("mostly-na.csv"), "", "max-frame=50ms", "refused: .*580 of its 600 rows have no frame time"},
		{steady + strings.Repeat("NA\n", 10), "", "max-frame=50ms", "passes"},
		{steady + strings.Repeat("NA\n", 11), "", "max-frame=50ms", "refused"},
		{"n,frame_ms,note\n" + strings.Repeat("1,16.7,a\n2,,b\n", 20), "", "max-frame=50ms", "refused"},
		{capture + strings.Repeat("g,NA\n", 10) + "g,16.7\n", "", "max-frame=50ms", "refused"},
		{capture + strings.Repeat("dwm.exe,NA\n", 30), "", "max-frame=50ms", "passes"},
		{file("capped-delta.txt"), "godot", "max-frame=1s", "refused.*Godot's own cap"},
		{steady + "333.3333\n", "unity", "max-dropped=1s", "refused.*Unity's own cap"},
		{steady + "333.3333\n400\n", "unity", "max-dropped=1s", "passes"},
		{steady + "250\n", "bevy", "max-frame=1s", "refused.*Bevy's own cap"},
		{file("display-sum.csv"), "catchup", "max-judder=1s", "refused: .*display times"},
		{"0.016\n0.016\n0.9\n", "", "max-frame=50ms", "refused: .*unit"},
	} {
		_, got := judge(t, overLog(t, c.log, c.named), c.limits)
		if !regexp.MustCompile("^" + c.want).MatchString(got) {
			t.Errorf("%.40q, under %q, with %s:\ngot  %s\nwant %s", c.log, c.named, c.limits, got, c.want)
		}
	}
}

func TestEachLimitGoesByItsOwnFigure(t *testing.T) {
	// One frame in 50 jumps by 4 ms, and one of all by 9. The mean is under 0.1 ms.
	text := "frame_ms,shown_ms\n"
	shown := 0
	for frame := range 1000 {
		shown += 20
		if frame%50 == 25 {
			shown += 4
		} else if frame == 500 {
			shown += 9
		}
		text += fmt.Sprintf("20,%d\n", shown)
	}
	simulation := overLog(t, text, "")

	const ms = time.Millisecond
	for flag, figure := range map[string]time.Duration{"max-judder": 4 * ms, "max-jump": 9 * ms, "max-frame": 20 * ms} {
		_, at := judge(t, simulation, fmt.Sprintf("%s=%v", flag, figure))
		_, under := judge(t, simulation, fmt.Sprintf("%s=%v", flag, figure-time.Microsecond))
		if !strings.HasPrefix(at, "passes") || !strings.HasPrefix(under, "fails") {
			t.Errorf("--%s: %v at %v, and %v under it", flag, at, figure, under)
		}
	}
}

func TestTheAdviceAndTheGateGiveOneLostTime(t *testing.T) {
	summary, verdict := judge(t, underLoad(engine.Catchup{}, sim.Spikes), "max-dropped=700ms")
	if !strings.Contains(summary, "loses 767 ms") || !strings.Contains(verdict, "766.667ms") {
		t.Errorf("%s\n%v", summary, verdict)
	}
}

func TestTimeThatIsNeverRunIsLostToo(t *testing.T) {
	for _, simulation := range []*sim.Simulation{underLoad(engine.Fixed{}, sim.Slow), underLoad(engine.Accumulator{}, sim.Heavy)} {
		_, verdict := judge(t, simulation, "max-dropped=1s")
		if !strings.HasPrefix(verdict, "fails") {
			t.Errorf("%s under %v %s", simulation.Configs[0].Loop.Name(), simulation.Load, verdict)
		}
	}
}
