// Ebitengine draws a ball that isotick's Stepper moves, at only 10 steps a second.
package main

import (
	"image/color"
	"log"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"github.com/isotick/isotick/engine"
)

type game struct {
	stepper    *engine.Stepper
	last       time.Time
	was, angle float64
}

// Update runs once a frame, because of SyncWithFPS.
func (g *game) Update() error {
	now := time.Now()
	if g.last.IsZero() { // opening the window is not the first frame's time
		g.last = now
	}
	for step := range g.stepper.Frame(now.Sub(g.last)) {
		g.was = g.angle
		g.angle += step.Seconds
	}
	g.last = now
	return nil
}

func (g *game) Draw(screen *ebiten.Image) {
	y, x := math.Sincos(g.was + (g.angle-g.was)*g.stepper.Alpha())
	vector.FillCircle(screen, float32(160+100*x), float32(120+100*y), 8, color.White, true)
}

func (g *game) Layout(int, int) (width, height int) { return 320, 240 }

func newGame() *game {
	stepper, err := engine.NewStepper(engine.Config{Rate: 10})
	if err != nil {
		log.Fatal(err)
	}
	ebiten.SetTPS(ebiten.SyncWithFPS)
	return &game{stepper: stepper}
}

func main() {
	err := ebiten.RunGame(newGame())
	if err != nil {
		log.Fatal(err)
	}
}
