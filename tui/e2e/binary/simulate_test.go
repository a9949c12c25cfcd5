//go:build unix

package binary

import (
	"encoding/csv"
	"os"
	"slices"
	"strings"
	"testing"
)

// simulateCSV returns one column of simulate's output, joined with spaces.
func simulateCSV(t *testing.T, input, column string, args ...string) string {
	t.Helper()
	stdout, stderr, status := run(t, input, append([]string{"simulate", "--format", "csv"}, args...)...)
	rows, err := csv.NewReader(strings.NewReader(stdout)).ReadAll()
	if status != 0 || err != nil {
		t.Fatalf("%v: status %d, %v, errors %q", args, status, err, stderr)
	}
	i := slices.Index(rows[0], column)
	var values []string
	for _, row := range rows[1:] {
		values = append(values, row[i])
	}
	return strings.Join(values, " ")
}

func TestSimulateGivesEachEngineItsPreset(t *testing.T) {
	t.Parallel()
	cases := []struct{ args, column, want string }{
		{"--engine all", "strategy", "unity godot bevy ebitengine phaser love"},
		{"--engine unity", "steps", "500"},
		{"--engine bevy", "steps", "640"},
		{"--engine all", "recommended", "false true false false false false"},
		{"--engine bevy --rate 30", "steps", "300"},
		{"--engine Unity", "judder_p99_ms", "16.667"},
		{"--engine unity --interpolate", "judder_p99_ms", "0.000"},
		{"--engine unity --interpolate", "lag_mean_ms", "20.000"},
		{"--engine love", "recommended", "false"},
		{"--engine unity --per-frame --duration 50ms", "alpha", "0.833333 0.666667 0.500000"},
		{"--engine unity --per-frame --duration 50ms", "shown_ms", "0.000 20.000 40.000"},
		{"--engine unity --per-frame --duration 50ms --interpolate", "shown_ms", "-3.333 13.333 30.000"},
		{"--load jitter", "recommended", "false false false false false true"},
	}
	for _, c := range cases {
		got := simulateCSV(t, "", c.column, strings.Fields(c.args)...)
		if got != c.want {
			t.Errorf("%s: %s is %s, want %s", c.args, c.column, got, c.want)
		}
	}
}

func TestSimulateAsAGate(t *testing.T) {
	t.Parallel()
	cases := []struct {
		args    string
		status  int
		message string
	}{
		{"--max-judder 1ms --max-dropped 0", 0, ""},
		{"--load jitter --max-judder 1ms", 0, ""}, // smooth is recommended, and passes
		{"--load jitter --max-judder 1ms --strategy catchup", 3, "catchup fails: its p99 judder"},
		{"--engine unity --max-judder 16.667ms", 0, ""},
		{"--engine unity --max-judder 4ms --per-frame", 3, "over --max-judder 4ms"},
		{"--load spikes --max-dropped 0", 3, "catchup fails: its lost time of 766.667ms is over --max-dropped 0s"},
		{"--load spikes --max-dropped 766.667ms", 0, ""},
		{"--load spikes --max-dropped 0 --max-judder 1ms", 3, "--max-judder 1ms, and its lost time"},
		{"--load heavy --duration 1h --strategy accumulator --max-dropped 1s", 3, "spiralled"},
		{"--max-judder -1ms", 2, "--max-judder cannot be"},
		{"--refresh 0", 2, "--refresh cannot be"},
		{"--refresh NaN", 2, "--refresh cannot be"},
		{"--engine source", 2, "want unity, godot"},
		{"--engine unity --strategy smooth", 2, "not both"},
		{"--engine unity --cap 3", 0, "--cap does not apply"},
		{"--refresh 75", 0, "not synced to 75 Hz"},
		{"- --max-judder 1ms", 1, "cannot pass: fewer than two"},
		{"- --max-frame 1s --strategy catchup", 1, "cannot pass: fewer than two"},
		{"--max-frame 17ms --max-jump 0", 0, ""},
		{"--load spikes --max-judder 1s --max-frame 50ms", 3, "its longest frame of 195."},
		{"--engine godot --fps 59 --max-jump 4ms", 3, "godot fails: its worst judder"},
	}
	for _, c := range cases {
		stdout, stderr, status := run(t, "16\n", append([]string{"simulate"}, strings.Fields(c.args)...)...)
		wantLines := min(len(c.message), 1)
		if strings.HasPrefix(c.args, "- ") {
			wantLines++ // for what the log was taken for
		}
		if status != c.status || !strings.Contains(stderr, c.message) || strings.Count(stderr, "\n") != wantLines {
			t.Errorf("%s: status %d, errors %q", c.args, status, stderr)
		}
		if status != 2 && stdout == "" {
			t.Errorf("%s: no report", c.args)
		}
	}
}

func TestTheGateJudgesTheGamesOwnLoop(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		args    string
		status  int
		message string
	}{
		{"love-catchup.csv --max-judder 1ms --max-dropped 0", 0, ""},
		{"love-buggy.csv --max-judder 1ms", 3, "logged fails: its p99 judder"},
		{"love-buggy.csv --max-dropped 1s --engine all", 3, "logged fails: its lost time of 5.6"},
		{"love-buggy.csv --max-judder 1ms --strategy catchup", 3, "logged fails"},
		{"perfect.csv --engine godot --max-frame 50ms --max-jump 8ms", 0, ""},
		{"clean.txt --engine godot --max-dropped 1h", 0, "judged a model of godot"},
		{"misnamed-columns.csv --max-dropped 100ms", 1, "needs a column sim_ms or shown_ms"},
		{"godot-60hz-60fps-hitch.csv --max-frame 100ms", 3, "logged fails: its longest frame"},
		{"godot-60hz-60fps-hitch.csv --max-jump 1s", 1, "needs a column shown_ms"},
		{"averaged-clock.csv --max-judder 1s --strategy catchup", 1, "holds samples"},
		{"coarse-clock-6d.txt --max-judder 1s --engine unity", 1, "clock is coarse"},
	} {
		_, stderr, status := run(t, "", strings.Fields("simulate ../../../internal/framelog/testdata/"+c.args)...)
		if status != c.status || !strings.Contains(stderr, c.message) {
			t.Errorf("%s: status %d, errors %q", c.args, status, stderr)
		}
	}
}

func TestABadCellDoesNotLetAModelPassInTheGamesPlace(t *testing.T) {
	t.Parallel()
	stdout, stderr, status := run(t, "frame_ms,shown_ms\n20,0\n20,40\n20,nan\n20,80\n", "simulate", "-", "--max-jump", "1ms")
	if status != 1 || !strings.Contains(stderr, "line 4") || !strings.Contains(stdout, "cannot be judged") {
		t.Errorf("status %d, errors %q, output\n%s", status, stderr, stdout)
	}
}

func TestTheGateDoesNotDependOnWhereACaptureStarts(t *testing.T) {
	t.Parallel()
	data, err := os.ReadFile("../../../../shared/presentmon/test_case_5.csv")
	if err != nil {
		t.Skip("PresentMon's captures are not here")
	}
	rows := strings.SplitAfter(string(data), "\n")
	for range 3 {
		_, stderr, status := run(t, strings.Join(rows, ""), strings.Fields("simulate - --engine ebitengine --max-judder 1ms")...)
		if status != 3 {
			t.Errorf("status %d, errors %q", status, stderr)
		}
		first := slices.IndexFunc(rows, func(row string) bool { return strings.HasPrefix(row, "PresentBench") })
		rows = slices.Delete(rows, first, first+1)
	}
}

func TestVerboseGivesTheWholeReport(t *testing.T) {
	t.Parallel()
	brief, _, _ := run(t, "", "simulate", "--load", "spikes")
	whole, _, _ := run(t, "", "simulate", "--load", "spikes", "--verbose")
	if strings.Count(brief, "\n") > 24 || strings.Contains(brief, "state hash") || !strings.Contains(whole, "state hash") {
		t.Error(brief, whole)
	}
}

func TestSimulateGivesUpBeforeAHopelessFrame(t *testing.T) {
	t.Parallel()
	args := strings.Fields("- --rate 1000 --step-cost 250ms --strategy accumulator")
	for column, want := range map[string]string{"steps": "16", "gave_up": "true"} {
		got := simulateCSV(t, "16\n3600000\n16\n16\n", column, args...)
		if got != want {
			t.Errorf("%s is %s, want %s", column, got, want)
		}
	}
}

func TestSimulateScoresAnExperiment(t *testing.T) {
	t.Parallel()
	args := strings.Fields("--experiment jump --load slow")
	trials := strings.Fields(simulateCSV(t, "", "trials", args...))
	failures := simulateCSV(t, "", "failures", args...)
	if trials[1] == "0" || failures != "0 "+trials[1]+" 0 0 0 0" {
		t.Errorf("trials %v, failures %s", trials, failures)
	}
}
