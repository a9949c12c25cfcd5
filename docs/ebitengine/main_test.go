package main

import (
	"math"
	"os"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// watched is the game in a real window, until it has run ten steps.
type watched struct {
	*game
	updates, draws int
	// worst is the furthest that a picture was from one step before the time that was kept.
	worst float64
}

func (w *watched) Update() error {
	if w.stepper.Stats().Updates >= 10 {
		return ebiten.Termination
	}
	w.updates++
	return w.game.Update()
}

func (w *watched) Draw(screen *ebiten.Image) {
	w.draws++
	w.game.Draw(screen)
	st := w.stepper.Stats()
	if st.Updates > 0 {
		shown := w.was + (w.angle-w.was)*w.stepper.Alpha()
		w.worst = max(w.worst, math.Abs(shown-(st.Real-st.Dropped-time.Second/10).Seconds()))
	}
}

var (
	played  watched
	playErr error
)

// TestMain plays the game, since Ebitengine needs the main goroutine.
func TestMain(m *testing.M) {
	played.game = newGame()
	playErr = ebiten.RunGame(&played)
	os.Exit(m.Run())
}

func TestEachFrameUpdatesOnceAndShowsItsOwnTime(t *testing.T) {
	if playErr != nil || played.updates != played.draws || played.worst > 1e-6 {
		t.Errorf("%d updates and %d draws, up to %g s off (%v)", played.updates, played.draws, played.worst, playErr)
	}
}
