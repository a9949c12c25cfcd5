package screen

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

// floodGate drops the keys of a flood. Holding them back instead would put a key
// that quits behind minutes of them. A nil floodGate admits everything.
type floodGate struct {
	keys, urgent *rate.Limiter
}

func newFloodGate() *floodGate {
	return &floodGate{keys: rate.NewLimiter(keyRate, keyBurst), urgent: rate.NewLimiter(keyRate, keyRate)}
}

// append appends one key to out, if it is admitted.
func (g *floodGate) append(out []byte, key ...byte) []byte {
	if g == nil {
		return append(out, key...)
	}
	admitted := g.keys.Allow()
	if !admitted && slices.Contains(urgentInput, string(key)) {
		admitted = g.urgent.Allow()
	}
	if !admitted {
		return out
	}
	return append(out, key...)
}
