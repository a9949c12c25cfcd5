package check_test

import (
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/internal/sim"
)

func TestTheStandInRunsLoopsAsLoveDoes(t *testing.T) {
	for _, program := range []string{"love", "xvfb-run"} {
		_, err := exec.LookPath(program)
		if err != nil {
			t.Skip("no " + program)
		}
	}
	type run struct {
		path    string
		machine sim.Machine
	}
	var runs []run
	var script strings.Builder
	for _, name := range []string{"sleep-limit", "clock-wait", "skip-draw", "time-budget", "present-in-xpcall"} {
		path, _ := filepath.Abs("testdata/verdicts/" + name + ".lua")
		for _, machine := range []sim.Machine{{FPS: 30}, {FPS: 144}, {FPS: 75, StepCost: 21 * time.Millisecond}} {
			runs = append(runs, run{path, machine})
			fmt.Fprintf(&script, "LOOP=%q HZ=%d COST=%g love testdata/love\n", path, machine.FPS, machine.StepCost.Seconds())
		}
	}
	love := exec.CommandContext(t.Context(), "xvfb-run", "--auto-servernum", "sh", "-ec", script.String())
	love.Env = append(os.Environ(), "HOME="+t.TempDir(), "XDG_RUNTIME_DIR="+t.TempDir())
	printed, err := love.Output()
	lines := strings.Split(strings.TrimSpace(string(printed)), "\n")
	if err != nil || len(lines) != len(runs) {
		t.Fatalf("%v: %s", err, printed)
	}

	for i, r := range runs {
		var frames, updates, game float64
		_, err := fmt.Sscan(lines[i], &frames, &updates, &game)
		if err != nil {
			t.Fatal(err)
		}
		simulation := sim.Simulation{Machine: r.machine, Duration: 10 * time.Second, TimingOnly: true}
		got, err := simulation.Run(inLua(t, read(t, r.path)), nil)
		near := func(got, want, leeway float64) bool { return math.Abs(got-want) <= leeway+0.005*want }
		lastFrame := updates / frames
		if err != nil || !near(float64(got.Frames), frames, 1) || !near(float64(got.Updates), updates, 1+lastFrame) || !near(got.Game.Seconds(), game, 2*game/frames) {
			t.Errorf("%s on %+v: %d frames, %d updates and %v (%v); in LOVE, %s", r.path, r.machine, got.Frames, got.Updates, got.Game, err, lines[i])
		}
	}
}
