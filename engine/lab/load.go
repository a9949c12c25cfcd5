// Package lab puts the demo's world on the engine and makes life hard for it:
// under a load, live or side by side on virtual clocks, or through a frame log.
package lab

import (
	"cmp"
	"math/rand/v2"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/engine/lab/framelog"
)

// Settings are all that a Rig depends on.
type Settings struct {
	engine.Config
	// Interpolate draws between the last two states.
	Interpolate bool
	Load        Load
	// StepCost is the time that each update takes. Zero leaves it to the Load.
	StepCost time.Duration
	// Seed fixes the random loads.
	Seed uint64
	// Trace, if set, replaces the ticker with logged frame times.
	Trace *framelog.Log
}

// Load is a kind of trouble for a loop.
type Load int

// The loads.
const (
	None   Load = iota
	Jitter      // timestamps are off by up to 2 ms
	Slow        // 20 frames a second
	Spikes      // a stall of 60 to 200 ms about once a second
	Heavy       // each update costs 20 ms
)

// Loads returns every load, in order.
func Loads() []Load { return []Load{None, Jitter, Slow, Spikes, Heavy} }

func (l Load) String() string {
	return [...]string{"none", "jitter", "slow", "spikes", "heavy"}[l]
}

const (
	hitchTime     = 250 * time.Millisecond
	jitterTime    = 2 * time.Millisecond
	slowFrame     = 50 * time.Millisecond
	shortestSpike = 60 * time.Millisecond
	longestSpike  = 200 * time.Millisecond
	shortestCalm  = 500 * time.Millisecond
	longestCalm   = 1500 * time.Millisecond
	heavyCost     = 20 * time.Millisecond
)

// UpdateCost returns the time that each update takes.
func (s *Settings) UpdateCost() time.Duration {
	if s.Load == Heavy {
		return cmp.Or(s.StepCost, heavyCost)
	}
	return s.StepCost
}

// tickTime returns the ticker's period, rounded up to a nanosecond.
func (s *Settings) tickTime() time.Duration {
	hz := time.Duration(s.TickRate())
	return (time.Second + hz - 1) / hz
}

// trouble draws the frame times that the settings call for.
type trouble struct {
	settings      *Settings
	rng           *rand.Rand
	offset        time.Duration // of the last timestamp, under Jitter
	calm, calmFor time.Duration // since the last spike, and until the next
	hitch         bool

	trace *framelog.Cursor
	once  bool // play the trace once and exactly, rather than as a live load
	ended bool
}

func (t *trouble) restart() {
	t.rng = rand.New(rand.NewPCG(t.settings.Seed, 0))
	t.offset, t.calm, t.calmFor, t.hitch, t.trace = 0, 0, shortestCalm, false, nil
}

func (t *trouble) between(low, high time.Duration) time.Duration {
	return low + time.Duration(t.rng.Int64N(int64(high-low)+1))
}

// next returns the least time that the coming frame takes, and whether it must
// wait for the ticker as well.
func (t *trouble) next() (least time.Duration, ticked bool) {
	s := t.settings
	if ticked = s.Trace == nil; !ticked {
		least = t.logged()
	}
	switch s.Load {
	case Jitter:
		// A wait can only make a tick late. To be early too, keep time here.
		if ticked {
			least, ticked = s.tickTime(), false
		}
		reach := min(jitterTime, least/4)
		offset := t.between(-reach, reach)
		least, t.offset = max(0, least+offset-t.offset), offset
	case Slow:
		least = max(least, slowFrame)
	case Spikes:
		if t.calm += s.tickTime(); t.calm >= t.calmFor {
			least = max(least, t.between(shortestSpike, longestSpike))
			t.calm, t.calmFor = 0, t.between(shortestCalm, longestCalm)
		}
	case None, Heavy:
	}
	if t.hitch {
		least, t.hitch = max(least, hitchTime), false
	}
	return least, ticked
}

func (t *trouble) logged() time.Duration {
	if t.trace == nil {
		t.trace = t.settings.Trace.Cursor()
	}
	dt, ok := t.trace.Next()
	if t.once {
		t.ended = !ok
		return dt
	}
	if !ok {
		t.trace = t.settings.Trace.Cursor()
		dt, _ = t.trace.Next()
	}
	// A log of zeros must not spin the live loop.
	return max(dt, time.Second/engine.MaxRate)
}
