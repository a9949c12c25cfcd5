// Lander is a small game on isotick's engine, in a module of its own. Press Enter
// for a burst of thrust, and touch down gently before the fuel runs out.
package main

import (
	"bufio"
	"context"
	"fmt"
	"log"
	"os"
	"os/signal"

	"github.com/isotick/isotick/engine"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()

	game := newLander(os.Stdout, stop)
	loop, err := engine.New(game, engine.Config{Rate: 20})
	if err != nil {
		log.Print(err)
		return
	}
	go func() {
		lines := bufio.NewScanner(os.Stdin)
		for lines.Scan() {
			loop.Send(burn{seconds: 0.5})
		}
	}()

	fmt.Println("Enter fires the engine. Land at under 3 m/s.")
	loop.Run(ctx)
	fmt.Println("\n" + game.outcome())
}
