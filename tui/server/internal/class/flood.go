package class

import (
	"slices"

	"golang.org/x/time/rate"
)

// A visitor's keys are decoded at keyRate a second, which no keyboard reaches,
// after a first keyBurst.
const (
	keyRate  = 200
	keyBurst = 4096
)

// urgentInput gets through a flood: the keys that quit, and the brackets that say
// whether those were pasted.
var urgentInput = []string{"q", "\x03", "\x1b[200~", "\x1b[201~"}

// newFloodGate returns a test that fails the keys of a flood. Holding them back
// instead would put a key that quits behind minutes of them.
func newFloodGate() (admit func(key []byte) bool) {
	keys := rate.NewLimiter(keyRate, keyBurst)
	urgent := rate.NewLimiter(keyRate, keyRate)
	return func(key []byte) bool {
		return keys.Allow() || slices.Contains(urgentInput, string(key)) && urgent.Allow()
	}
}
