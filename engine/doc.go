// Package engine is a game loop with a choice of timestep strategies. It knows
// no game and no screen, and imports only the standard library.
//
// A game is two methods. This is a whole program:
//
//	type game struct{ was, x, speed float64 }
//
//	func (g *game) Update(step engine.Step, pushes []float64) {
//		for _, push := range pushes {
//			g.speed += push
//		}
//		g.was = g.x
//		g.x += g.speed * step.Seconds
//	}
//
//	func (g *game) Render(alpha float64) {
//		fmt.Printf("\r%6.2f", g.was+(g.x-g.was)*alpha)
//	}
//
//	func main() {
//		loop, err := engine.New(&game{}, engine.Config{})
//		if err != nil {
//			log.Fatal(err)
//		}
//		loop.Send(2.5) // from any goroutine
//		ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
//		defer stop()
//		loop.Run(ctx)
//	}
//
// A frame is one pass of the loop, dt is the time since the frame before, and
// a step lasts Per/Rate. There are three layers, each usable alone:
//
//   - A [Strategy] decides which updates one frame runs.
//   - A [Stepper] keeps the accumulator and the statistics. Use it in a main loop of your own.
//   - A [Loop] adds a ticker, an event queue and pausing.
package engine
