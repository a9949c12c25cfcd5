// Lander is a small game on isotick's engine, in a module of its own. Press Enter
// for a burst of thrust, and touch down gently before the fuel runs out.
//
// Given a file's name, it logs its frames there. With no pilot it crashes after seven
// seconds, so CI can play it, and then judge the log:
//
//	go run . frames.csv < /dev/null
//	isotick simulate frames.csv --max-frame 50ms --max-jump 8ms --max-dropped 100ms
package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"os/signal"

	"github.com/isotick/isotick/engine"
)

func main() {
	err := play(os.Args[1:])
	if err != nil {
		log.Fatal(err)
	}
}

func play(args []string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()

	game := newLander(os.Stdout, stop)
	loop, err := engine.New(game, engine.Config{Rate: 20})
	if err != nil {
		return err
	}
	endLog := func() error { return nil }
	if len(args) > 0 {
		endLog, err = startLog(loop, args[0])
		if err != nil {
			return err
		}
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
	return endLog()
}

// startLog has a loop log its frames to a file, until end is called.
func startLog(loop *engine.Loop[burn], path string) (end func() error, err error) {
	file, err := os.Create(path)
	if err != nil {
		return nil, err
	}
	buffer := bufio.NewWriter(file)
	loop.LogFrames(buffer, func(err error) { log.Print("the log ends here: ", err) })
	return func() error { return errors.Join(buffer.Flush(), file.Close()) }, nil
}
