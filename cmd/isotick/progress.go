package main

import (
	"fmt"
	"os"
	"sync"
	"time"
)

// showProgress reports done on standard error until it is stopped. Quick work
// prints nothing.
func showProgress(verb string, done func() float64) (stop func()) {
	if done == nil {
		return func() {}
	}
	// A log gets a few lines, and a terminal one line that changes.
	wait := time.Second // before the first report
	interval := 5 * time.Second
	format := "isotick: %s %.0f%%\n"
	erase := ""
	if isTerminal(os.Stderr) {
		wait = 200 * time.Millisecond
		interval = 100 * time.Millisecond
		format = "\r%s %.0f%%"
		erase = "\r\x1b[K"
	}

	stopped := make(chan struct{})
	shown := false
	var running sync.WaitGroup
	running.Go(func() {
		for {
			select {
			case <-stopped:
				return
			case <-time.After(wait):
			}
			fmt.Fprintf(stderr, format, verb, 100*done())
			shown = true
			wait = interval
		}
	})
	return func() {
		close(stopped)
		running.Wait()
		if shown {
			fmt.Fprint(stderr, erase)
			stderr.Flush()
		}
	}
}
