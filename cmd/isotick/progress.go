package main

import (
	"fmt"
	"os"
	"sync"
	"time"
)

// progressStyle says when and how progress is printed.
type progressStyle struct {
	delay    time.Duration // before the first report
	interval time.Duration
	format   string
	erase    string
}

// A terminal gets one line that changes, and a log a few lines.
var (
	terminalProgress = progressStyle{
		delay:    200 * time.Millisecond,
		interval: 100 * time.Millisecond,
		format:   "\r%s %.0f%%",
		erase:    "\r\x1b[K",
	}
	logProgress = progressStyle{
		delay:    time.Second,
		interval: 5 * time.Second,
		format:   "isotick: %s %.0f%%\n",
	}
)

// showProgress reports done on standard error until it is stopped. Quick work
// prints nothing.
func showProgress(verb string, done func() float64) (stop func()) {
	if done == nil {
		return func() {}
	}
	style := logProgress
	if isTerminal(os.Stderr) {
		style = terminalProgress
	}
	stopped := make(chan struct{})
	shown := false
	var running sync.WaitGroup
	running.Go(func() {
		wait := style.delay
		for {
			select {
			case <-stopped:
				return
			case <-time.After(wait):
			}
			fmt.Fprintf(stderr, style.format, verb, 100*done())
			shown = true
			wait = style.interval
		}
	})
	return func() {
		close(stopped)
		running.Wait()
		if shown {
			fmt.Fprint(stderr, style.erase)
			stderr.Flush()
		}
	}
}
