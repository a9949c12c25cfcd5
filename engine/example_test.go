package engine_test

import (
	"context"
	"fmt"
	"log"
	"time"

	"github.com/isotick/isotick/engine"
)

// cart rolls along a line. Its events are pushes.
type cart struct{ was, x, speed, shown float64 }

func (c *cart) Update(step engine.Step, pushes []float64) {
	for _, push := range pushes {
		c.speed += push
	}
	c.was = c.x
	c.x += c.speed * step.Seconds
}

func (c *cart) Render(alpha float64) { c.shown = c.was + (c.x-c.was)*alpha }

// A loop runs in real time until its context ends.
func Example() {
	game := &cart{}
	loop, err := engine.New(game, engine.Config{Rate: 30})
	if err != nil {
		log.Fatal(err)
	}
	loop.Send(2.5) // from any goroutine, such as one that reads keys

	ctx, cancel := context.WithTimeout(context.Background(), 200*time.Millisecond)
	defer cancel()
	loop.Run(ctx)
}

// A test steps time by hand, one frame at a time.
func ExampleLoop_Advance() {
	game := &cart{}
	loop, _ := engine.New(game, engine.Config{Rate: 10})
	loop.Send(10)

	loop.Advance(250 * time.Millisecond) // two steps and half of a third
	fmt.Printf("at %.1f, shown at %.1f\n", game.x, game.shown)
	// Output: at 2.0, shown at 1.5
}

// On a virtual clock, an hour of play takes a few milliseconds.
func ExampleLoop_RunUntil() {
	loop, _ := engine.New(&cart{}, engine.Config{Clock: &engine.VirtualClock{}})
	loop.RunUntil(time.Hour)
	fmt.Println(loop.Stats().Updates, loop.Stats().Game)
	// Output: 216000 1h0m0s
}

// Do changes a running loop from another goroutine.
func ExampleLoop_Do() {
	loop, _ := engine.New(&cart{}, engine.Config{})
	ctx, quit := context.WithCancel(context.Background())
	go loop.Do(func() {
		loop.SetPaused(true)
		quit()
	})
	loop.Run(ctx)
	fmt.Println("paused:", loop.Paused())
	// Output: paused: true
}

// A program with a main loop of its own needs no ticker.
func ExampleStepper() {
	game := &cart{speed: 1}
	stepper, _ := engine.NewStepper(engine.Config{Strategy: engine.Catchup{}, Rate: 50})

	for _, dt := range []time.Duration{15 * time.Millisecond, 30 * time.Millisecond, time.Second} {
		for step := range stepper.Frame(dt) {
			game.Update(step, nil)
		}
		game.Render(stepper.Alpha())

		last := stepper.Stats().Last
		fmt.Printf("%v: %d run, %d dropped\n", dt, last.Updates, last.Dropped)
	}
	// Output:
	// 15ms: 0 run, 0 dropped
	// 30ms: 2 run, 0 dropped
	// 1s: 6 run, 44 dropped
}

// Bullet time and fast-forward change the steps in a second, and not their length.
func ExampleLoop_SetTimeScale() {
	clock := &engine.VirtualClock{}
	loop, _ := engine.New(&cart{}, engine.Config{Clock: clock})
	for _, scale := range []float64{0.1, 1, 20} {
		loop.SetTimeScale(scale)
		loop.RunUntil(clock.Now() + 3*time.Second)
		st := loop.Stats()
		fmt.Printf("%.0f FPS, %.0f updates a second, %v dropped\n", st.FPS, st.UPS, st.Dropped)
	}
	// Output:
	// 60 FPS, 6 updates a second, 0s dropped
	// 60 FPS, 60 updates a second, 0s dropped
	// 60 FPS, 1200 updates a second, 0s dropped
}

// Configure resets the fields left at zero, so change one setting in a copy.
func ExampleLoop_Configure() {
	loop, _ := engine.New(&cart{}, engine.Config{Rate: 30})

	cfg := loop.Config()
	cfg.Cap = 10
	_ = loop.Configure(cfg)
	fmt.Println("rate", loop.Config().Rate, "cap", loop.Config().Cap)

	_ = loop.Configure(engine.Config{Cap: 10})
	fmt.Println("rate", loop.Config().Rate, "cap", loop.Config().Cap)
	// Output:
	// rate 30 cap 10
	// rate 60 cap 10
}

// clamped is a variable step that never covers more than 100 ms.
type clamped struct{}

func (clamped) Name() string { return "clamped" }

func (clamped) Plan(f engine.Frame) engine.Plan {
	return engine.Plan{Span: min(f.Dt, 100*time.Millisecond)}
}

// A strategy of your own is a name and a plan.
func ExampleStrategy() {
	loop, _ := engine.New(&cart{}, engine.Config{Strategy: clamped{}})
	loop.Advance(30 * time.Millisecond)
	loop.Advance(5 * time.Second)
	fmt.Println(loop.Stats().Game)
	// Output: 130ms
}

// The pause key goes through Do. Sent as an event, it would wait for an update,
// and a paused loop runs none.
func ExampleLoop_SetPaused() {
	loop, _ := engine.New(&cart{}, engine.Config{Clock: &engine.VirtualClock{}})
	onKey := func(key rune) { // on the goroutine that reads keys
		if key == 'p' {
			loop.Do(func() { loop.SetPaused(!loop.Paused()) })
		} else {
			loop.Send(1)
		}
	}

	for i, key := range "xpp" {
		onKey(key)
		loop.RunUntil(time.Duration(i+1) * time.Second)
		fmt.Println(loop.Paused(), loop.Stats().Updates)
	}
	// Output:
	// false 60
	// true 60
	// false 120
}
