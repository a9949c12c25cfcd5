package check_test

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/advice"
	"github.com/isotick/isotick/internal/framelog"
	"github.com/isotick/isotick/internal/report"
	"github.com/isotick/isotick/internal/sim"
)

const manualsGate = "max-frame=50ms max-jump=8ms max-dropped=100ms"

// fitted is overLog as the simulate command has it.
func fitted(t *testing.T, text string, refresh float64) *sim.Simulation {
	t.Helper()
	simulation := overLog(t, text, "")
	simulation.Refresh = refresh
	err := simulation.FitRefresh()
	if err == nil {
		err = simulation.FitRate()
	}
	if err != nil {
		t.Fatal(err)
	}
	return simulation
}

func expectGate(t *testing.T, name string, simulation *sim.Simulation, limits, want string) {
	t.Helper()
	_, got := judge(t, simulation, limits)
	if !regexp.MustCompile("^" + want).MatchString(got) {
		t.Errorf("%s, with %s:\ngot  %s\nwant %s", name, limits, got, want)
	}
}

func TestEachLogGivesItsAnswer(t *testing.T) {
	file := func(name string) string { return read(t, "testdata/logs/"+name+".csv") }
	for name, want := range map[string]string{
		"too-fast":       "fails: .*1.66.x real speed",
		"seconds-as-ms":  "refused: .*too short for a game",
		"picture-frozen": "fails: ",
		"cut-last-row":   "refused: .*cut short",
	} {
		expectGate(t, name, fitted(t, file(name), 0), manualsGate, want)
	}
	racing := underLoad(engine.Fixed{}, sim.None)
	racing.FPS = 100
	expectGate(t, "fixed at 100 FPS", racing, manualsGate, "fails: fixed .*too fast")
	expectGate(t, "fixed at 100 FPS", racing, "max-frame=50ms", "passes")

	display := fitted(t, file("display-5994"), 60)
	expectGate(t, "display-5994", display, manualsGate, "passes")
	if math.Abs(display.Refresh-59.94) > 0.005 {
		t.Errorf("display-5994 is displayed at %v Hz", display.Refresh)
	}

	_, err := framelog.Read("log", strings.NewReader(file("fps-column")), framelog.Options{Column: "fps"})
	if err == nil || !strings.Contains(err.Error(), "frame rates") {
		t.Errorf("fps-column: %v", err)
	}

	thirty := fitted(t, file("rate-30"), 0)
	summary, _ := judge(t, thirty, "")
	if thirty.Configs[0].Rate != 30 || !strings.Contains(summary, "nothing to change") {
		t.Errorf("rate-30: %d steps a second, and %s", thirty.Configs[0].Rate, summary)
	}

	steps := fitted(t, file("steps-144"), 0)
	results, err := steps.RunAll()
	var text strings.Builder
	if err == nil {
		err = report.Summary(&text, report.Brief, steps, results, &advice.Advice{})
	}
	if err != nil || !regexp.MustCompile(`They match\s[^.]*catchup`).MatchString(text.String()) {
		t.Errorf("steps-144: %s, %v", &text, err)
	}
}

// A game is an accumulator with interpolation, on a display with a noisy timer. It logs 20 s.
type game struct {
	hz   float64
	rate int
	// These are its faults. Those in the middle last from 8 s to 10 s.
	speed, middleSpeed float64
	hitch              time.Duration
	skips, freezes     bool
}

func (g game) log(random *rand.Rand) string {
	var text strings.Builder
	text.WriteString("frame_ms,steps,sim_ms,shown_ms\n")
	step, refresh := 1000/float64(g.rate), 1000/g.hz
	var now, noise, owed, covered, shown float64
	for now < 20_000 {
		middle := now > 8000 && now < 10_000
		next := (random.Float64() - 0.5) * 0.6
		dt := refresh + next - noise
		noise = next
		counted := dt * g.speed
		if middle {
			counted = dt * g.middleSpeed
		}
		if middle && g.hitch > 0 {
			dt += refresh * math.Round(g.hitch.Seconds()*g.hz)
			counted = min(dt, 100)
			g.hitch = 0
		}
		if middle && g.skips { // the game moves on by 12 ms too much, once
			counted += 12
			g.skips = false
		}
		now += dt
		owed += counted
		steps := math.Floor(owed / step)
		owed -= steps * step
		covered += steps * step
		if !g.freezes || now < 8000 {
			shown = covered + owed - step
		}
		fmt.Fprintf(&text, "%.3f,%.0f,%.3f,%.3f\n", dt, steps, covered, shown)
	}
	return text.String()
}

func TestTheGatePassesRightGamesAndFailsEachFault(t *testing.T) {
	for i, hz := range []float64{30, 59.94, 60, 60.02, 74.97, 119.88, 143.86, 240} {
		t.Run(fmt.Sprint(hz), func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(*seed, uint64(i)))
			right := game{hz: hz, rate: 10 + random.IntN(231), speed: 1, middleSpeed: 1}
			for _, refresh := range []float64{0, math.Round(hz)} {
				simulation := fitted(t, right.log(random), refresh)
				expectGate(t, fmt.Sprintf("%+v", right), simulation, manualsGate, "passes")
				if simulation.Configs[0].Rate != right.rate || refresh > 0 && math.Abs(simulation.Refresh-hz) > 0.015 {
					t.Errorf("%+v is taken for %d steps a second at %v Hz", right, simulation.Configs[0].Rate, simulation.Refresh)
				}
			}
			for _, fault := range []struct {
				plant        func(*game)
				limits, want string
			}{
				{func(g *game) { g.speed, g.middleSpeed = 1.03, 1.03 }, "max-dropped=100ms", "too fast"},
				{func(g *game) { g.speed, g.middleSpeed = 1.03, 1.03 }, "max-judder=8ms", "too fast"},
				{func(g *game) { g.speed, g.middleSpeed = 0.98, 1.18 }, "max-dropped=100ms", "too fast"},
				{func(g *game) { g.speed = 0.97 }, manualsGate, "lost time"},
				{func(g *game) { g.hitch = 400 * time.Millisecond }, manualsGate, "longest frame"},
				{func(g *game) { g.skips = true }, manualsGate, "worst judder"},
				{func(g *game) { g.freezes = true }, manualsGate, "apart"},
			} {
				wrong := right
				fault.plant(&wrong)
				expectGate(t, fmt.Sprintf("%+v", wrong), fitted(t, wrong.log(random), math.Round(hz)), fault.limits, "fails: .*"+fault.want)
			}
		})
	}
}

// still is a game that does nothing.
type still struct{}

func (still) Update(engine.Step, []int) {}
func (still) Render(float64)            {}

func TestTheEnginesLogPassesUnlessTheGameHitches(t *testing.T) {
	const ms = time.Millisecond
	type loop = *engine.Loop[int]
	for name, c := range map[string]struct {
		// begin and end are called 700 ms apart.
		begin, end func(loop)
		want       string
	}{
		"a pause":      {func(l loop) { l.SetPaused(true) }, func(l loop) { l.SetPaused(false) }, "passes"},
		"slow motion":  {func(l loop) { l.SetTimeScale(0.1) }, func(l loop) { l.SetTimeScale(1) }, "passes"},
		"a freeze":     {func(l loop) { l.SetTimeScale(0) }, func(l loop) { l.SetTimeScale(1) }, "passes"},
		"fast-forward": {func(l loop) { l.SetTimeScale(8) }, func(l loop) { l.SetTimeScale(1) }, "passes"},
		"a reset":      {func(l loop) { l.Reset() }, func(loop) {}, "passes"},
		"a hitch":      {func(l loop) { l.Config().Clock.Sleep(250*ms, nil) }, func(loop) {}, "fails: .*longest frame"},
	} {
		for _, strategy := range []engine.Strategy{engine.Catchup{}, engine.Smooth{}, engine.Variable{}} {
			if name == "a reset" && strategy.Name() == "smooth" { // which starts with a lead, so its picture does jump
				continue
			}
			clock := &engine.VirtualClock{}
			l, err := engine.New(still{}, engine.Config{Strategy: strategy, Rate: 20, Clock: clock})
			if err != nil {
				t.Fatal(err)
			}
			var log bytes.Buffer
			l.LogFrames(&log, nil)
			for i := range time.Duration(10) {
				l.RunUntil(clock.Now() + time.Second)
				clock.Sleep(i*1700*time.Microsecond, nil) // so as to meet every part of a frame
				c.begin(l)
				l.RunUntil(clock.Now() + 700*ms)
				c.end(l)
			}
			for _, refresh := range []float64{0, 60} {
				expectGate(t, name+" under "+strategy.Name(), fitted(t, log.String(), refresh), manualsGate, c.want)
			}
		}
	}
}
