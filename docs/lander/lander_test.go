package main

import (
	"io"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
)

// fly plays a whole game by hand, a frame at a time, with no clock.
func fly(t *testing.T, frame time.Duration, wantsBurn func(*lander) bool) *lander {
	over := false
	game := newLander(io.Discard, func() { over = true })
	loop, err := engine.New(game, engine.Config{Rate: 20})
	if err != nil {
		t.Fatal(err)
	}
	for !over {
		if wantsBurn(game) {
			loop.Send(burn{seconds: 0.5})
		}
		loop.Advance(frame)
	}
	return game
}

func TestAFallEndsTheSameAtAnyFrameRate(t *testing.T) {
	never := func(*lander) bool { return false }
	slow := fly(t, 130*time.Millisecond, never)
	fast := fly(t, time.Millisecond, never)
	if slow.speed != fast.speed || !strings.HasPrefix(slow.outcome(), "Crashed") {
		t.Errorf("%s at %v m/s, or at %v", slow.outcome(), slow.speed, fast.speed)
	}
}

func TestACarefulPilotLands(t *testing.T) {
	game := fly(t, 50*time.Millisecond, func(l *lander) bool { return l.burning == 0 && l.speed > 2+l.height/2.5 })
	if game.outcome() != "Landed." {
		t.Error(game.outcome())
	}
}

func TestItsLogPassesTheGateUnlessItHitches(t *testing.T) {
	for hitch, want := range map[time.Duration]string{0: "kept real time", 250 * time.Millisecond: "logged fails"} {
		clock := &engine.VirtualClock{}
		loop, err := engine.New(newLander(io.Discard, func() {}), engine.Config{Rate: 20, Clock: clock})
		if err != nil {
			t.Fatal(err)
		}
		path := filepath.Join(t.TempDir(), "frames.csv")
		end, err := startLog(loop, path)
		if err != nil {
			t.Fatal(err)
		}
		loop.RunUntil(3 * time.Second)
		clock.Sleep(hitch, nil)
		loop.RunUntil(7 * time.Second)
		err = end()
		if err != nil {
			t.Fatal(err)
		}

		gate := exec.Command("go", "run", "-C", "../..", "./cmd/isotick", "simulate", path, "--max-frame", "50ms", "--max-jump", "8ms", "--max-dropped", "100ms")
		out, err := gate.CombinedOutput()
		if (err == nil) != (hitch == 0) || !strings.Contains(string(out), want) {
			t.Errorf("with a hitch of %v: %v\n%s", hitch, err, out)
		}
	}
}

func TestTheEngineBringsOnlyTheStandardLibrary(t *testing.T) {
	out, err := exec.Command("go", "list", "-deps", "-f", "{{if not .Standard}}{{.ImportPath}}{{end}}").Output()
	if want := "github.com/isotick/isotick/engine\nexample.com/lander\n"; err != nil || string(out) != want {
		t.Errorf("%v: links\n%s", err, out)
	}
}
