package class

import (
	"io"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/isotick/isotick/tui/server/internal/budget"
)

func TestAVisitorLosesOnlyTheKeysOfAFlood(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		admit := newFloodGate()
		admitted := 0
		for range 2 * keyBurst {
			if admit([]byte("a")) {
				admitted++
			}
		}
		if admitted != keyBurst {
			t.Errorf("%d keys were admitted, want %d", admitted, keyBurst)
		}
		for _, key := range []string{"q", "\x03", "\x1b[200~", "\x1b[201~"} {
			if !admit([]byte(key)) {
				t.Errorf("%q was lost in the flood", key)
			}
		}
	})
}

type silentTty struct{ tcell.Tty }

func (silentTty) Read([]byte) (int, error)    { return 0, io.EOF }
func (silentTty) Write(p []byte) (int, error) { return len(p), nil }

func TestReadingAndWritingAreCharged(t *testing.T) {
	v := chargedTty{silentTty{}, budget.New(1, time.Now)}
	_, _ = v.Read(nil)
	read := v.budget.Spent()
	_, _ = v.Write(make([]byte, 10_000))
	if read == 0 || v.budget.Spent() < 3*read {
		t.Errorf("a read cost %v, and with a write %v", read, v.budget.Spent())
	}
}
