package class

import (
	"testing"
	"testing/synctest"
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
