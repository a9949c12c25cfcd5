package sim

import (
	"math/rand/v2"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/framelog"
)

const (
	// HitchTime is how long a hitch makes one frame.
	HitchTime        = 250 * time.Millisecond
	jitterTime       = 2 * time.Millisecond
	slowFrame        = 50 * time.Millisecond
	shortestSpike    = 60 * time.Millisecond
	longestSpike     = 200 * time.Millisecond
	shortestSpikeGap = 500 * time.Millisecond
	longestSpikeGap  = 1500 * time.Millisecond
	heavyCost        = 20 * time.Millisecond
)

// A frameTimer decides how long each frame takes, from the ticker, the trace,
// the load and the cost of the updates. A running loop waits that out on its
// lagClock, and a paused one is handed the result.
type frameTimer struct {
	machine *Machine
	random  *rand.Rand

	jitter     time.Duration // the error of the last timestamp
	sinceSpike time.Duration
	spikeGap   time.Duration // from the last spike to the next
	hitch      bool
	held       time.Duration // as in the last Frame

	trace    *framelog.Cursor
	playOnce bool // play the trace once and exactly, rather than as a live load
	ended    bool
}

// frameTiming is what holds one frame up.
type frameTiming struct {
	// least is the time that the trace and the load call for.
	least time.Duration
	// tick is the ticker's period if the frame waits for that too, or else zero.
	tick time.Duration
	// logged is the trace's record of the frame.
	logged loggedFrame
}

// loggedFrame is a frame of a trace.
type loggedFrame struct {
	dt time.Duration
	// The rest is set only if the trace has display times.
	hasDisplayTime bool
	displayed      bool
	sinceDisplayed time.Duration
}

// length returns the frame's time, if the updates before it take work.
func (f *frameTiming) length(work time.Duration) time.Duration {
	return max(f.least, f.tick, work)
}

func (t *frameTimer) restart() {
	*t = frameTimer{
		machine:  t.machine,
		random:   rand.New(rand.NewPCG(t.machine.Seed, 0)),
		spikeGap: shortestSpikeGap,
		playOnce: t.playOnce,
	}
}

// next fills in the coming frame. The updates before it take work.
func (t *frameTimer) next(frame *frameTiming, work time.Duration) {
	*frame = frameTiming{}
	if t.machine.Trace == nil {
		frame.tick = t.machine.TickTime()
	} else {
		t.readTrace(&frame.logged)
		frame.least = frame.logged.dt
	}

	t.addHold(frame)
	switch t.machine.Load {
	case Jitter:
		t.addJitter(frame)
	case Slow:
		frame.least = max(frame.least, slowFrame)
	case Spikes:
		t.addSpike(frame, work)
	case None, Heavy:
	}
	t.addHitch(frame)
}

// addHold waits for a script and then, under vsync, for the next refresh.
func (t *frameTimer) addHold(frame *frameTiming) {
	held := t.held
	if held <= frame.length(0) {
		return
	}
	if frame.tick > 0 && !t.machine.NoVsync {
		held = (held + frame.tick - 1) / frame.tick * frame.tick
	}
	frame.least = held
}

func (t *frameTimer) addJitter(frame *frameTiming) {
	// A wait can only make a tick late. To be early too, do without the ticker.
	usual := frame.length(0)
	reach := min(jitterTime, usual/4)
	jitter := t.between(-reach, reach)
	frame.least = max(t.held, usual+jitter-t.jitter)
	frame.tick = 0
	t.jitter = jitter
}

func (t *frameTimer) addSpike(frame *frameTiming, work time.Duration) {
	t.sinceSpike += frame.length(work)
	if t.sinceSpike < t.spikeGap {
		return
	}
	frame.least = max(frame.least, t.between(shortestSpike, longestSpike))
	t.sinceSpike = 0
	t.spikeGap = t.between(shortestSpikeGap, longestSpikeGap)
}

func (t *frameTimer) addHitch(frame *frameTiming) {
	if t.hitch {
		frame.least = max(frame.least, HitchTime)
		t.hitch = false
	}
}

func (t *frameTimer) between(low, high time.Duration) time.Duration {
	return low + time.Duration(t.random.Int64N(int64(high-low)+1))
}

func (t *frameTimer) readTrace(frame *loggedFrame) {
	log := t.machine.Trace
	if t.trace == nil {
		t.trace = log.Cursor()
	}
	dt, ok := t.trace.Next()
	if t.playOnce {
		t.ended = !ok
	} else {
		if !ok {
			t.trace = log.Cursor()
			dt, _ = t.trace.Next()
		}
		// A log of zeros must not spin the live loop.
		dt = max(dt, time.Second/engine.MaxRate)
	}

	frame.dt = dt
	frame.hasDisplayTime = log.HasDisplayTimes
	if log.HasDisplayTimes {
		frame.sinceDisplayed, frame.displayed = t.trace.Display()
	}
}
