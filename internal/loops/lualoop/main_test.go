package lualoop_test

import (
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/loops/lualoop"
	"github.com/isotick/isotick/internal/sim"
)

const ms = time.Millisecond

func load(t testing.TB, source string) *lualoop.Loop {
	t.Helper()
	loop, err := lualoop.Read("my.lua", strings.NewReader(source), sim.Describe)
	if err != nil {
		t.Fatal(err)
	}
	return loop
}

func starter(t testing.TB, name string) string {
	t.Helper()
	for _, s := range lualoop.Starters() {
		if s.Name == name {
			return s.Source
		}
	}
	t.Fatalf("no starter is named %s", name)
	return ""
}

// A player runs a loop on the engine.
type player struct {
	*lualoop.Instance
	stepper *engine.Stepper
}

func play(t testing.TB, source string) player {
	t.Helper()
	run, _ := load(t, source).Start(0).(*lualoop.Instance)
	stepper, err := engine.NewStepper(engine.Config{Strategy: run})
	if err != nil {
		t.Fatal(err)
	}
	return player{run, stepper}
}

// frame runs one frame and returns how many updates it had.
func (p player) frame(dt time.Duration) (updates int) {
	for range p.stepper.Frame(dt) {
		updates++
	}
	return updates
}
