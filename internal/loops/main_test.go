package loops_test

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/loops"
)

const ms = time.Millisecond

var traces = []string{"fast-144hz", "jitter-60hz", "slow-8fps", "stalls"}

func allLoops() []*loops.Loop { return slices.Concat(loops.Strategies(), loops.Engines()) }

func named(t testing.TB, name string) *loops.Loop {
	t.Helper()
	for _, loop := range allLoops() {
		if loop.Name() == name {
			return loop
		}
	}
	t.Fatalf("no loop is named %s", name)
	return nil
}

func read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func frameTimes(t testing.TB, trace string) []time.Duration {
	t.Helper()
	var times []time.Duration
	for field := range strings.FieldsSeq(read(t, "../../engine/testdata/traces/"+trace+".txt")) {
		dt, err := time.ParseDuration(field + "ms")
		if err != nil {
			t.Fatal(err)
		}
		times = append(times, dt)
	}
	return times
}

func newStepper(t testing.TB, cfg engine.Config) *engine.Stepper {
	t.Helper()
	s, err := engine.NewStepper(cfg)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func configure(t testing.TB, s *engine.Stepper, cfg engine.Config) {
	t.Helper()
	err := s.Configure(cfg)
	if err != nil {
		t.Fatal(err)
	}
}

// frame runs one frame and returns how many updates it had.
func frame(s *engine.Stepper, dt time.Duration) (updates int) {
	for range s.Frame(dt) {
		updates++
	}
	return updates
}

// play runs frames and returns how many updates each had.
func play(s *engine.Stepper, times []time.Duration) (updates []int) {
	for _, dt := range times {
		updates = append(updates, frame(s, dt))
	}
	return updates
}
