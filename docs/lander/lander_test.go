package main

import (
	"io"
	"os/exec"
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

func TestTheEngineBringsOnlyTheStandardLibrary(t *testing.T) {
	out, err := exec.Command("go", "list", "-deps", "-f", "{{if not .Standard}}{{.ImportPath}}{{end}}").Output()
	if want := "github.com/isotick/isotick/engine\nexample.com/lander\n"; err != nil || string(out) != want {
		t.Errorf("%v: links\n%s", err, out)
	}
}
