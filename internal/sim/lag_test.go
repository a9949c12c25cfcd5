package sim

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
)

// lateClock is like a real ticker: each tick but the one that starts it comes up to 1 ms late.
type lateClock struct {
	engine.VirtualClock
	random  *rand.Rand
	ticking bool
}

func (c *lateClock) Tick(hz int, wake <-chan struct{}) bool {
	c.VirtualClock.Tick(hz, wake)
	if c.ticking {
		c.Sleep(time.Duration(10+c.random.Int64N(990))*time.Microsecond, wake)
	}
	c.ticking = true
	return true
}

func TestAfterAResetAHealthyLoopRunsOneUpdateInEachFrame(t *testing.T) {
	clock := &lateClock{random: rand.New(rand.NewPCG(1, 2))}
	r, err := NewRunner(nil, settings(engine.Catchup{}, None), clock, nil)
	if err != nil {
		t.Fatal(err)
	}
	for try := range 20 {
		r.Loop.RunUntil(clock.Now() + 2*time.Second)
		reading := r.Reading()
		if reading.Empty+reading.Several > 0 {
			t.Fatalf("after %d resets: %+v", try, reading.Figures)
		}
		r.Reset()
	}
}
