package engine

import (
	"cmp"
	"fmt"
	"time"
)

// MaxRate is the most steps, and the most frames, that a Config can ask for in
// a second. Go's timers cannot keep a finer beat.
const MaxRate = 1000

// Backlog says what becomes of the steps that a cap keeps a frame from running.
type Backlog int

const (
	// Drop discards them, so the game loses the time that a stall took.
	Drop Backlog = iota
	// Carry leaves them owed, so the game fast-forwards after a stall.
	Carry
)

// String returns "drop" or "carry".
func (b Backlog) String() string {
	if b == Carry {
		return "carry"
	}
	return "drop"
}

// Config holds a loop's settings. Each zero value selects the default.
type Config struct {
	// Strategy defaults to Catchup, which is repeatable and cannot spiral.
	Strategy Strategy
	// Rate is steps a second, 60 by default.
	Rate int
	// Cap is the most steps in one frame, for strategies that honour it. The
	// default covers 100 ms and is at least 6. That holds real time down to 10
	// frames a second, and below that slows the game rather than freezing it.
	Cap int
	// Backlog defaults to Drop: nobody wants to die during a fast-forward.
	Backlog Backlog
	// FPS is the rate of the ticker that stands in for vsync, 60 by default.
	FPS int
	// NoVsync makes the ticker run at MaxRate, whatever FPS is.
	NoVsync bool
	// Clock defaults to a new SystemClock. It is read once, by New.
	Clock Clock
	// Per is how long Rate steps take, one second by default. NTSC's 59.94 steps
	// a second are exactly 60 per 1001 ms. It is at most an hour, and a step at
	// least 1 ms.
	Per time.Duration
}

const (
	// defaultCapTime is the longest frame that the default cap keeps up with.
	defaultCapTime = 100 * time.Millisecond
	// maxPer keeps the Stepper's exact arithmetic inside an int64.
	maxPer = time.Hour
)

// TickRate returns how many frames a second the ticker allows.
func (c Config) TickRate() int {
	if c.NoVsync {
		return MaxRate
	}
	return cmp.Or(c.FPS, 60)
}

func (c Config) step() Step {
	rate := time.Duration(c.Rate)
	return Step{Seconds: c.Per.Seconds() / float64(c.Rate), Dt: (c.Per + rate - 1) / rate}
}

// complete fills in the defaults and checks the result.
func (c Config) complete() (Config, error) {
	if c.Strategy == nil {
		c.Strategy = Catchup{}
	}
	c.Rate = cmp.Or(c.Rate, 60)
	c.Per = cmp.Or(c.Per, time.Second)
	c.FPS = cmp.Or(c.FPS, 60)
	switch {
	case c.Rate < 1 || c.Rate > MaxRate:
		return c, fmt.Errorf("engine: Rate is %d, want 1 to %d", c.Rate, MaxRate)
	case c.FPS < 1 || c.FPS > MaxRate:
		return c, fmt.Errorf("engine: FPS is %d, want 1 to %d", c.FPS, MaxRate)
	case c.Per < periods(int64(c.Rate), MaxRate) || c.Per > maxPer:
		return c, fmt.Errorf("engine: Per is %v, want %v to %v at this Rate", c.Per, periods(int64(c.Rate), MaxRate), maxPer)
	case c.Cap < 0:
		return c, fmt.Errorf("engine: Cap is %d, want 1 or more", c.Cap)
	case c.Backlog != Drop && c.Backlog != Carry:
		return c, fmt.Errorf("engine: Backlog is %d, want Drop or Carry", c.Backlog)
	}
	stepsToCover := (defaultCapTime*time.Duration(c.Rate) + c.Per - 1) / c.Per
	c.Cap = cmp.Or(c.Cap, max(6, int(stepsToCover)))
	return c, nil
}
