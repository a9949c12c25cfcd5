package engine_test

import (
	"context"
	"fmt"
	"time"

	"github.com/isotick/isotick/engine"
)

// match is a game with no picture. Its events are the players' points.
type match struct {
	score int
	time  time.Duration
	over  func()
}

func (m *match) Update(step engine.Step, points []int) {
	for _, p := range points {
		m.score += p
	}
	m.time += step.Dt
	if m.time >= time.Minute {
		m.over()
	}
}

// Render follows each frame's updates, so it is where a server would send state.
func (m *match) Render(float64) {}

// A server has no renderer. It ticks at its step rate, and makes up for a stall
// so that it stays in time with its clients.
func Example_server() {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	game := &match{over: stop}
	loop, _ := engine.New(game, engine.Config{
		Rate:    20,
		FPS:     20,
		Backlog: engine.Carry,
		Clock:   &engine.VirtualClock{}, // leave this out to run in real time
	})
	loop.Send(3) // from the goroutine of any connection
	loop.Run(ctx)
	fmt.Println(game.score, "points in", loop.Stats().Updates, "steps")
	// Output: 3 points in 1200 steps
}
