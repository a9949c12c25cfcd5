package main

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"
)

// showProgress reports done on standard error until it is stopped. Quick work
// prints nothing. A terminal gets one line that changes, and a log a few lines.
func showProgress(cmd *cobra.Command, verb string, done func() float64) (stop func()) {
	if done == nil {
		return func() {}
	}
	out := cmd.ErrOrStderr()
	first, every, format, erase := time.Second, 5*time.Second, "isotick: %s %.0f%%\n", ""
	if isTerminal(out) {
		first, every, format, erase = 200*time.Millisecond, 100*time.Millisecond, "\r%s %.0f%%", "\r\x1b[K"
	}
	stopped := make(chan struct{})
	var running sync.WaitGroup
	running.Go(func() {
		for wait := first; ; wait = every {
			select {
			case <-time.After(wait):
				fmt.Fprintf(out, format, verb, 100*done())
			case <-stopped:
				if wait != first {
					fmt.Fprint(out, erase)
				}
				return
			}
		}
	})
	return func() {
		close(stopped)
		running.Wait()
	}
}

func isTerminal(w io.Writer) bool {
	f, ok := w.(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}
