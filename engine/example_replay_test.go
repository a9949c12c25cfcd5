package engine_test

import (
	"fmt"
	"slices"
	"time"

	"github.com/isotick/isotick/engine"
)

// recorder notes which update each event reached.
type recorder struct {
	cart
	pushes [][]float64 // for each update
}

func (r *recorder) Update(step engine.Step, pushes []float64) {
	r.pushes = append(r.pushes, slices.Clone(pushes)) // the loop reuses the slice
	r.cart.Update(step, pushes)
}

// To replay a game exactly, record its events by update, and not by time. Frame
// times need no recording, because every step is the same.
func Example_replay() {
	played := &recorder{}
	loop, _ := engine.New(played, engine.Config{})
	for i, ms := range []time.Duration{17, 3, 250, 16, 41, 9, 17} {
		loop.Send(0.1 * float64(i))
		loop.Advance(ms * time.Millisecond)
	}

	// Fixed runs one step for each frame, whatever its time.
	replayed := &cart{}
	stepper, _ := engine.NewStepper(engine.Config{Strategy: engine.Fixed{}})
	for _, pushes := range played.pushes {
		for step := range stepper.Frame(0) {
			replayed.Update(step, pushes)
		}
	}
	fmt.Println(len(played.pushes), "updates, the same to the bit:", replayed.x == played.x)
	// Output: 12 updates, the same to the bit: true
}
