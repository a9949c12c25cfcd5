package report

import (
	"encoding/csv"
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/engine/lab"
	"github.com/isotick/isotick/engine/lab/framelog"
)

func simulation(load lab.Load, d time.Duration) *lab.Simulation {
	return &lab.Simulation{Settings: lab.Settings{Config: engine.Config{Rate: 60, Cap: 6}, Load: load, Seed: 1}, Strategies: engine.Strategies(), Duration: d}
}

func summary(t *testing.T, format Format, load lab.Load) string {
	t.Helper()
	return write(t, format, simulation(load, 10*time.Second))
}

func checkWidth(t *testing.T, table string) {
	t.Helper()
	for line := range strings.Lines(table) {
		if len(line) > pageWidth+1 {
			t.Errorf("too wide: %s", line)
		}
	}
}

func write(t *testing.T, format Format, sim *lab.Simulation) string {
	t.Helper()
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
		checkWidth(t, table)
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
		CSV:   "strategy,frame,frame_ms,steps,sim_ms,acc_ms,dropped_ms,alpha,shown_ms,real_ms,judder_ms\nfixed,1,50.000,1,16.667,0.000,0.000,1.000000,16.667,50.000,\nfixed,2,50.000,1,33.333,0.000,0.000,1.000000,33.333,100.000,33.333\n",
		Table: "strategy    frame frame_ms steps    sim_ms  acc_ms dropped_ms    alpha  shown_ms   real_ms judder_ms\nfixed           1   50.000",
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

// renamed is a strategy that a program brings itself.
type renamed struct {
	engine.Catchup
	name string
}

func (r renamed) Name() string { return r.name }

func TestAnyNameSurvivesCSVAndJSON(t *testing.T) {
	const name = "mine, \"tuned\"\a"
	sim := simulation(lab.None, time.Second)
	sim.Strategies = []engine.Strategy{renamed{name: name}}

	records, err := csv.NewReader(strings.NewReader(write(t, CSV, sim))).ReadAll()
	if err != nil || records[1][0] != name {
		t.Errorf("%q, %v", records, err)
	}
	var objects []struct{ Strategy string }
	err = json.Unmarshal([]byte(write(t, JSON, sim)), &objects)
	if err != nil || objects[0].Strategy != name {
		t.Errorf("%q, %v", objects, err)
	}
}

func TestMoreStrategiesGoOnInASecondTable(t *testing.T) {
	sim := simulation(lab.Spikes, time.Second)
	sim.Strategies = append(sim.Strategies, renamed{name: "seventh"})
	table := write(t, Table, sim)
	if strings.Count(table, "state hash") != 2 || !strings.Contains(table, " seventh\n") {
		t.Error(table)
	}
	checkWidth(t, table)
}

func TestNoLoopKeepsRealTimeOnALogOfZeros(t *testing.T) {
	log, err := framelog.Read("zeros", strings.NewReader("0\n0\n0\n"), "")
	if err != nil {
		t.Fatal(err)
	}
	sim := simulation(lab.None, 0)
	sim.Settings.Trace = log
	table := write(t, Table, sim)
	if strings.Contains(table, "kept real time") || !strings.Contains(table, "fixed ran 50.0ms of game time in no time") {
		t.Error(table)
	}
}

func TestALoopThatEndsBehindDidNotKeepRealTime(t *testing.T) {
	log, err := framelog.Read("log", strings.NewReader(strings.Repeat("20\n", 3000)+"300\n"), "")
	if err != nil {
		t.Fatal(err)
	}
	sim := simulation(lab.None, 0)
	sim.Settings.Trace = log
	for backlog, want := range map[engine.Backlog]string{engine.Drop: "catchup lost 200.0ms", engine.Carry: "catchup ended 183.3ms late"} {
		sim.Settings.Backlog = backlog
		table := write(t, Table, sim)
		if !strings.Contains(table, want) || strings.Contains(table, "keeps real time") {
			t.Error(table)
		}
	}
}
