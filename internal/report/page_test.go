package report

import (
	"encoding/csv"
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/framelog"
	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/world"
)

func overLog(t *testing.T, text string) *sim.Simulation {
	t.Helper()
	log, err := framelog.Read("log", strings.NewReader(text), framelog.Options{})
	if err != nil {
		t.Fatal(err)
	}
	simulation := underLoad(sim.None, 0)
	simulation.Trace = log
	eachConfig(simulation, func(l *loops.Config) { l.Interpolate = true })
	return simulation
}

func overFile(t *testing.T, name string) *sim.Simulation {
	t.Helper()
	data, err := os.ReadFile("../framelog/testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return overLog(t, string(data))
}

// expect checks for phrases, wherever lines break. One that starts with "!" must not be there.
func expect(t *testing.T, page string, phrases ...string) {
	t.Helper()
	text := strings.Join(strings.Fields(page), " ")
	for _, phrase := range phrases {
		bare, unwanted := strings.CutPrefix(phrase, "!")
		if strings.Contains(text, bare) == unwanted {
			t.Errorf("want %q:\n%s", phrase, page)
		}
	}
}

func TestTheGamesOwnRunLeads(t *testing.T) {
	for name, want := range map[string]struct{ row, lead string }{
		"love-catchup.csv": {"logged,900,905,15088.025,,,6,", "kept real time, with 0.00 ms"},
		"love-buggy.csv":   {"logged,900,468,15029.123,,,1,432,0,42.447,,,,,,,9.3", "ran at 0.62x real speed, with 9.31 ms"},
		"godot-60hz-60fps-hitch.csv": {
			"logged,1000,1022,17732.614,,,8,",
			"ran 1022 steps in 1000 frames, up to 8 in one. They match godot at 60 a second, so it ran at 0.96x real speed.",
		},
	} {
		simulation := overFile(t, name)
		row := strings.Split(write(t, CSV, simulation), "\n")[1]
		page := write(t, Brief, simulation)
		if !strings.HasPrefix(row, want.row) || !strings.HasPrefix(page, "Your game") {
			t.Errorf("%s: %s\n%s", name, row, page)
		}
		expect(t, page, want.lead)
	}
}

func TestALoggedRowHasOnlyWhatWasMeasured(t *testing.T) {
	for text, want := range map[string]string{
		"frame_ms,steps\n20,1\n20,0\n20,2":           "logged,3,3,60.000,,,2,1,1,20.000,,,,,,,,,,,,",
		"frame_ms,sim_ms\n20,5020\n20,5040\n20,5060": "logged,3,,60.000,5060.000,,,,,20.000,,,,,,,,,,,,1.000000",
		"frame_ms,shown_ms\n20,20\n20,20\n20,60":     "logged,3,,60.000,,,,,,20.000,,,,,,,20.000,20.000,20.000,,,1.000000",
	} {
		got := strings.Split(write(t, CSV, overLog(t, text)), "\n")[1]
		if got != want {
			t.Errorf("%q:\n%s, want\n%s", text, got, want)
		}
	}
}

func TestStepsAloneAreMatchedToALoop(t *testing.T) {
	stepsOf := func(steps func(dt time.Duration) int) string {
		text := "frame_ms,steps\n"
		for i := range 600 {
			dt := time.Duration(12+i%9+i%200/199*300) * time.Millisecond
			text += fmt.Sprintf("%d,%d\n", dt.Milliseconds(), steps(dt))
		}
		return write(t, Brief, overLog(t, text))
	}
	var owed time.Duration
	expect(t, stepsOf(func(dt time.Duration) int {
		owed = owed%(20*time.Millisecond) + dt
		return min(6, int(owed/(20*time.Millisecond)))
	}), "They match catchup", "at 50 a second", "!accumulator or", "!unity")
	owed = 0
	expect(t, stepsOf(func(dt time.Duration) int {
		owed += dt
		if owed < 20*time.Millisecond {
			return 0
		}
		owed = 0
		return 1
	}), "matches none")
	expect(t, stepsOf(func(time.Duration) int { return 1 }), "matches fixed and variable", "!real speed")
	expect(t, stepsOf(func(dt time.Duration) int { return int(math.Ceil(dt.Seconds() * 60)) }), "match semifixed at 60 a second.")
}

func TestTheWorstMomentsAreFoundAndDrawn(t *testing.T) {
	page := write(t, Brief, overFile(t, "godot-60hz-60fps-hitch.csv"))
	expect(t, page, "frame 901 at 16.1s (403ms), 601 at 10.7s (401ms), 301 at 5.4s (401ms), 889", "402.5ms | : : : frame |")
	expect(t, write(t, Brief, overLog(t, strings.Repeat("20\n", 50))), "No frame stands out")
}

func TestALeapIsNotPassedOffAsRealTime(t *testing.T) {
	page := write(t, Table, overLog(t, strings.Repeat("20\n", 100)+"15000\n20\n"))
	expect(t, page, "accumulator kept real time (it leapt 15.0 s in one frame, of 900 steps)",
		"variable kept real time (it leapt 15.0 s in one frame)", "!catchup kept")
}

func TestABriefReportFitsAScreen(t *testing.T) {
	choices := [][]engine.Strategy{engine.Strategies(), {engine.Variable{}}, nil}
	for _, loop := range loops.Engines() {
		choices[2] = append(choices[2], loop.Strategy)
		choices = append(choices, []engine.Strategy{loop.Strategy})
	}
	for _, strategies := range choices {
		for _, simulation := range []*sim.Simulation{underLoad(sim.Spikes, 3*time.Second), overFile(t, "godot-60hz-60fps-hitch.csv")} {
			simulation.Configs = configsOf(strategies...)
			simulation.Duration = 6 * time.Second
			eachConfig(simulation, func(l *loops.Config) { l.Interpolate = false })
			eachConfig(simulation, func(l *loops.Config) { l.Rate = 50 })
			simulation.Experiment = world.Experiments()[1]
			page := write(t, Brief, simulation)
			if strings.Count(page, "\n") > briefHeight || !strings.Contains(page, "\n- ") {
				t.Error(page)
			}
			checkWidth(t, page)
			expect(t, page, "failed trials", "!no engine does better")
		}
	}
}

func TestTheBallIsLeftOutOfABriefReportOnALog(t *testing.T) {
	simulation := overFile(t, "love-buggy.csv")
	simulation.Configs = configsOf(engine.Variable{})
	expect(t, write(t, Brief, simulation), "!trials", "!physics", "!hash", "!ideal path")
	expect(t, write(t, Table, simulation), "trials", "physics", "hash", "ideal path")
}

func TestFramesJudderAddsUpToTheSummarys(t *testing.T) {
	for _, simulation := range []*sim.Simulation{overFile(t, "love-buggy.csv"), overFile(t, "presentmon-cpu-bound.csv"), overFile(t, "vrr-uneven.txt")} {
		if simulation.Trace.Frames == 1200 {
			simulation.Refresh = 30 // so that some frames are replaced unseen
		}
		var out strings.Builder
		_, err := Frames(&out, CSV, simulation)
		if err != nil {
			t.Fatal(err)
		}
		frames, _ := csv.NewReader(strings.NewReader(out.String())).ReadAll()
		sums, counts := map[string]float64{}, map[string]float64{}
		for _, row := range frames[1:] {
			judder, err := strconv.ParseFloat(row[10], 64)
			if err == nil {
				sums[row[0]] += judder
				counts[row[0]]++
			}
		}
		summary, _ := csv.NewReader(strings.NewReader(write(t, CSV, simulation))).ReadAll()
		for _, row := range summary[1:] {
			want, _ := strconv.ParseFloat(row[16], 64)
			got := sums[row[0]] / max(1, counts[row[0]])
			if counts[row[0]] == 0 || math.Abs(got-want) > 0.001 {
				t.Errorf("%s: %.3f ms, want %.3f", row[0], got, want)
			}
		}
	}
}
