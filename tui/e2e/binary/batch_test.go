//go:build unix

package binary

import (
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/isotick/isotick/tui/e2e/termtest"
)

func TestSimulateReproducesTheReferenceTraces(t *testing.T) {
	t.Parallel()
	paths, _ := filepath.Glob("../../../engine/testdata/traces/*.txt")
	checked := 0
	for _, path := range paths {
		got := map[string][]string{} // by strategy, backlog and frame
		for _, backlog := range []string{"drop", "carry"} {
			out, _, _ := run(t, "", "simulate", path, "--per-frame", "--format", "csv", "--backlog", backlog)
			for line := range strings.FieldsSeq(out) {
				row := strings.Split(line, ",")
				values := row[3:7] // the columns that the reference has
				got[row[0]+backlog+row[1]] = values
				got[row[0]+row[1]] = values
			}
		}
		for _, line := range strings.Fields(read(t, strings.TrimSuffix(path, ".txt")+".expected.csv"))[1:] {
			want := strings.Split(line, ",")
			for i, text := range got[want[0]+want[1]+want[2]] {
				a, _ := strconv.ParseFloat(text, 64)
				b, _ := strconv.ParseFloat(want[3+i], 64)
				checked++
				if math.Abs(a-b) > 0.0001 {
					t.Fatalf("%s: %v, want %s", path, got[want[0]+want[1]+want[2]], line)
				}
			}
		}
	}
	if checked != 4*6*(3*120+40) {
		t.Errorf("checked %d values", checked)
	}
}

func TestSimulateDependsOnTheSeedAlone(t *testing.T) {
	t.Parallel()
	output := func(seed string) string {
		out, _, _ := run(t, "", "simulate", "--load", "spikes", "--format", "json", "--seed", seed)
		return out
	}
	if first := output("7"); first != output("7") || first == output("8") {
		t.Errorf("seed 7 gave\n%s", first)
	}
}

func TestSimulateKeepsNoticesOutOfItsResults(t *testing.T) {
	t.Parallel()
	log := read(t, "../../../internal/framelog/testdata/warn-mangohud-sampled.csv")
	stdout, stderr, status := run(t, log, "simulate", "-", "--format", "csv", "--strategy", "fixed")
	if status != 0 || strings.Count(stdout, "\n") != 2 || !strings.Contains(stdout, "fixed,6,6,220.500,100.000") || !strings.Contains(stderr, "log_interval=0") {
		t.Errorf("status %d, output %q, errors %q", status, stdout, stderr)
	}
	_, stderr, status = run(t, "", "simulate", "--load", "heavy", "--duration", "1h", "--format", "json")
	if status != 0 || !strings.Contains(stderr, "accumulator spiralled") {
		t.Errorf("under heavy: status %d, errors %q", status, stderr)
	}
}

func TestAnInterruptedRenderSparesTheOldFile(t *testing.T) {
	t.Parallel()
	out := write(t, "out.gif", "old")
	s := termtest.Start(t, command(t, binary, "render", write(t, "long.txt", "key c\nwait 30m"), "-o", out, "--size", "240x80"))
	s.AwaitText(t, "rendering")
	s.Send("\x03")
	s.AwaitText(t, "interrupted")
	status := s.Exit()
	if left, _ := os.ReadDir(filepath.Dir(out)); status != 1 || len(left) != 1 || read(t, out) != "old" {
		t.Errorf("status %d, and the folder holds %v", status, left)
	}
}
