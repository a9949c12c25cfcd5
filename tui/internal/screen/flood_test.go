package screen

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/isotick/isotick/tui/internal/budget"
	"github.com/isotick/isotick/tui/internal/canvas"
)

func TestAVisitorLosesOnlyTheKeysOfAFlood(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t)
		f.Limit(budget.New(1, time.Now))
		f.start(t)
		chunk := strings.Repeat("a", keyBurst/4)
		got := strings.Count(f.press(chunk, chunk, chunk, chunk, chunk), "a")
		if got != keyBurst {
			t.Errorf("%d keys arrived, want %d", got, keyBurst)
		}
		keys := f.press(chunk, "\x1b[200~q\x1b[201~\x03")
		if strings.Contains(keys, "q") || !strings.HasSuffix(keys, "ctrl-c") {
			t.Errorf("want the pasted q ignored and Ctrl-C let through, got %q", keys)
		}
	})
}

func TestReadingEncodingAndWritingAreCharged(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const encoding = time.Millisecond
		var stopwatch time.Time
		b := budget.New(1, func() time.Time {
			stopwatch = stopwatch.Add(encoding)
			return stopwatch
		})
		f := newFixture(t)
		f.Limit(b)
		f.start(t)
		costOf := func(action func()) time.Duration {
			synctest.Wait()
			before := b.Spent()
			action()
			synctest.Wait()
			return b.Spent() - before
		}

		reply := costOf(func() { f.press("\x1b[0n") })
		var picture canvas.Canvas
		picture.Clear(80, 24)
		repaint := costOf(func() { f.Show(&picture) })
		encodingAlone := b.End(b.Begin())
		if reply == 0 || repaint <= encodingAlone {
			t.Errorf("a reply cost %v, and a picture %v", reply, repaint)
		}
	})
}
