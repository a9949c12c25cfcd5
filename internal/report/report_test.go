package report

import (
	"cmp"
	"encoding/csv"
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/advice"
	"github.com/isotick/isotick/internal/framelog"
	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/world"
)

func underLoad(load sim.Load, d time.Duration) *sim.Simulation {
	return &sim.Simulation{Machine: sim.Machine{Load: load, Seed: 1}, Configs: configsOf(engine.Strategies()...), Duration: d}
}

func configsOf(strategies ...engine.Strategy) (configs []loops.Config) {
	for _, strategy := range strategies {
		configs = append(configs, loops.Config{Loop: cmp.Or(loops.Of(strategy), &loops.Loop{Strategy: strategy}), Rate: 60, Cap: 6})
	}
	return configs
}

func eachConfig(simulation *sim.Simulation, change func(*loops.Config)) {
	for i := range simulation.Configs {
		change(&simulation.Configs[i])
	}
}

func summary(t *testing.T, format Format, load sim.Load) string {
	t.Helper()
	return write(t, format, underLoad(load, 10*time.Second))
}

func checkWidth(t *testing.T, table string) {
	t.Helper()
	for line := range strings.Lines(table) {
		if len(line) > pageWidth+1 {
			t.Errorf("too wide: %s", line)
		}
	}
}

func write(t testing.TB, format Format, simulation *sim.Simulation) string {
	t.Helper()
	var advised advice.Advice
	adviceErr := make(chan error)
	go func() {
		survey, err := simulation.Survey()
		if err == nil {
			advised, err = advice.For(survey)
		}
		adviceErr <- err
	}()
	results, err := simulation.RunAll()
	var out strings.Builder
	err = errors.Join(err, <-adviceErr, Summary(&out, format, simulation, results, &advised))
	if err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestTableSaysWhatTheNumbersShow(t *testing.T) {
	for load, wants := range map[sim.Load][]string{
		sim.None:   {"variable kept real time and stayed on the ideal path.", "Advice: use catchup."},
		sim.Jitter: {"with a beat", "Advice: use smooth."},
		sim.Slow:   {"fixed ran at 0.33x real speed"},
		sim.Spikes: {"variable kept real time but left the ideal path (off the ring: "},
		sim.Heavy:  {"accumulator spiralled", "catchup ran at 0.8"},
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
	lines := strings.Split(summary(t, CSV, sim.Slow), "\n")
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
	if err := json.Unmarshal([]byte(summary(t, JSON, sim.Slow)), &objects); err != nil || len(objects) != 6 {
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
		if _, err := Frames(&out, format, underLoad(sim.Slow, time.Second)); err != nil || !strings.HasPrefix(out.String(), want) {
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
	simulation := underLoad(sim.None, time.Second)
	simulation.Configs = configsOf(renamed{name: name})

	records, err := csv.NewReader(strings.NewReader(write(t, CSV, simulation))).ReadAll()
	if err != nil || records[1][0] != name {
		t.Errorf("%q, %v", records, err)
	}
	var objects []struct{ Strategy string }
	err = json.Unmarshal([]byte(write(t, JSON, simulation)), &objects)
	if err != nil || objects[0].Strategy != name {
		t.Errorf("%q, %v", objects, err)
	}
}

func TestMoreStrategiesGoOnInASecondTable(t *testing.T) {
	simulation := underLoad(sim.Spikes, time.Second)
	simulation.Configs = append(simulation.Configs, configsOf(renamed{name: "seventh"})...)
	table := write(t, Table, simulation)
	if strings.Count(table, "state hash") != 2 || !strings.Contains(table, " seventh\n") {
		t.Error(table)
	}
	checkWidth(t, table)
}

func TestNoLoopKeepsRealTimeOnALogOfZeros(t *testing.T) {
	log, err := framelog.Read("zeros", strings.NewReader("0\n0\n0\n"), framelog.Options{})
	if err != nil {
		t.Fatal(err)
	}
	simulation := underLoad(sim.None, 0)
	simulation.Trace = log
	table := write(t, Table, simulation)
	if strings.Contains(table, "kept real time") || !strings.Contains(table, "fixed ran 50 ms of game time in no time") {
		t.Error(table)
	}
}

func TestALoopThatEndsBehindDidNotKeepRealTime(t *testing.T) {
	log, err := framelog.Read("log", strings.NewReader(strings.Repeat("20\n", 3000)+"300\n"), framelog.Options{})
	if err != nil {
		t.Fatal(err)
	}
	simulation := underLoad(sim.None, 0)
	simulation.Trace = log
	for backlog, want := range map[engine.Backlog]string{engine.Drop: "catchup lost 200 ms", engine.Carry: "catchup ended 183 ms late"} {
		eachConfig(simulation, func(l *loops.Config) { l.Backlog = backlog })
		table := write(t, Table, simulation)
		if !strings.Contains(table, want) || strings.Contains(table, "keeps real time") {
			t.Error(table)
		}
	}
}

func TestFailedTrialsAreNoStayOnThePath(t *testing.T) {
	simulation := underLoad(sim.None, 10*time.Second)
	simulation.Experiment = world.Experiments()[1]
	simulation.Configs = []loops.Config{{Loop: loops.Of(engine.Catchup{}), Rate: 8, Cap: 6, Interpolate: true}}
	expect(t, write(t, Brief, simulation), "but failed: steps too long (through the wall: 12 of 14)", "!stayed on")
}

func TestNoNameIsAFormulaInCSV(t *testing.T) {
	for _, name := range []string{"=1+1.lua", "+1.lua", "-1.lua", "@x.lua", " =1.lua"} {
		var out strings.Builder
		rows, _ := newRows(&out, CSV, frameColumns[:2])
		err := errors.Join(rows.write(name, "-1"), rows.close())
		if err != nil || out.String() != "strategy,frame\n'"+name+",-1\n" {
			t.Errorf("%q, %v", out.String(), err)
		}
	}
}

func TestTheCrossingIsJudgedByItsFramesAlone(t *testing.T) {
	simulation := underLoad(sim.Spikes, 10*time.Second)
	simulation.Experiment = world.Crossing()
	expect(t, write(t, Brief, simulation), "Experiment: crossing", "mean judder", "!trials", "!failed", "!stayed on")
}
