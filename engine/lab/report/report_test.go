package report

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/engine/lab"
)

func simulation(load lab.Load, d time.Duration) *lab.Simulation {
	return &lab.Simulation{Settings: lab.Settings{Config: engine.Config{Rate: 60, Cap: 6}, Load: load, Seed: 1}, Strategies: engine.Strategies(), Duration: d}
}

func summary(t *testing.T, format Format, load lab.Load) string {
	t.Helper()
	sim := simulation(load, 10*time.Second)
	results, err := sim.Run()
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	if err := Summary(&out, format, sim, results); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestTableSaysWhatTheNumbersShow(t *testing.T) {
	for load, wants := range map[lab.Load][]string{
		lab.None:   {"variable kept real time and stayed on the ideal path.", "Advice: use catchup."},
		lab.Jitter: {"with a beat", "Advice: use smooth."},
		lab.Slow:   {"fixed ran at 0.33x real speed"},
		lab.Spikes: {"variable kept real time but left the ideal path (off the ring: "},
		lab.Heavy:  {"accumulator spiralled", "catchup ran at 0.8"},
	} {
		table := summary(t, Table, load)
		for _, want := range wants {
			if !strings.Contains(table, want) {
				t.Errorf("%v: no %q in\n%s", load, want, table)
			}
		}
		for line := range strings.Lines(table) {
			if len(line) > 81 {
				t.Errorf("%v: too wide: %s", load, line)
			}
		}
	}
}

func TestSummaryColumns(t *testing.T) {
	lines := strings.Split(summary(t, CSV, lab.Slow), "\n")
	if !strings.HasPrefix(lines[0], "strategy,frames,steps,real_ms,sim_ms,dropped_ms,max_steps,") ||
		!strings.HasPrefix(lines[1], "fixed,200,200,10000.000,3333.333,0.000,1,0,0,50.000,0.000000,") {
		t.Error(lines[:2])
	}
	var objects []struct {
		Strategy string  `json:"strategy"`
		Steps    int     `json:"steps"`
		Game     float64 `json:"sim_ms"`
		MaxSteps int     `json:"max_steps"`
	}
	if err := json.Unmarshal([]byte(summary(t, JSON, lab.Slow)), &objects); err != nil || len(objects) != 6 {
		t.Fatal(objects, err)
	}
	if got := objects[4]; got.Strategy != "catchup" || got.Steps != 600 || got.Game != 10000 || got.MaxSteps != 3 {
		t.Errorf("%+v", got)
	}
}

func TestFramesInEveryFormat(t *testing.T) {
	for format, want := range map[Format]string{
		CSV:   "strategy,frame,frame_ms,steps,sim_ms,acc_ms,dropped_ms,alpha,shown_ms\nfixed,1,50.000,1,16.667,0.000,0.000,1.000000,16.667\n",
		Table: "strategy    frame frame_ms steps    sim_ms  acc_ms dropped_ms    alpha  shown_ms\nfixed           1   50.000",
		JSON:  `[` + "\n" + `  {"strategy":"fixed","frame":1,"frame_ms":50.000,"steps":1,`,
	} {
		var out strings.Builder
		if _, err := Frames(&out, format, simulation(lab.Slow, time.Second)); err != nil || !strings.HasPrefix(out.String(), want) {
			t.Errorf("%s: %v\n%.200s", format, err, &out)
		}
		if format == JSON && !json.Valid([]byte(out.String())) {
			t.Errorf("invalid JSON:\n%s", &out)
		}
	}
}
