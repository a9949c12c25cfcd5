package lualoop

import (
	"fmt"
	"slices"
	"time"

	lua "github.com/yuin/gopher-lua"
)

const (
	// longestWait is the most that a frame may sleep and spin.
	longestWait = 5 * time.Second
	// freeReads is how often a loop can read the clock, with nothing in between, before
	// it is taken to be waiting for it.
	freeReads = 16
	// One turn of a wait takes from finestSpin to coarsestSpin.
	finestSpin, coarsestSpin = 10 * time.Microsecond, 2 * time.Millisecond
)

// A clock is the time as a loop sees it. Sleeping, spinning and updates move it on within
// a frame. The machine then decides when the next frame begins, which is never sooner.
type clock struct {
	now, frameBegan time.Duration
	// busy is the time so far in updates and in spinning, which os.clock gives.
	busy time.Duration
	// waited is the time that this frame has slept and spun.
	waited time.Duration
	reads  int // since the last sleep or update

	// spun is when the latest turn of a wait ended. The wait of an earlier frame
	// ended at waitEnded, waitPeriod after the one before.
	spun, waitEnded, waitPeriod time.Duration
}

func (c *clock) beginFrame(dt time.Duration) {
	if c.spun != c.waitEnded {
		c.waitPeriod = c.spun - c.waitEnded
		c.waitEnded = c.spun
	}
	c.frameBegan += dt
	c.now = max(c.now, c.frameBegan)
	c.waited = 0
	c.reads = 0
}

func (s *sandbox) wait(d time.Duration) {
	s.now += d
	s.waited += d
	if s.waited <= longestWait {
		return
	}
	if s.caught != nil {
		s.fail(s.explain(s.caught)) // more likely the cause
	}
	if s.ownDraw != nil && slices.Contains(s.ownDraw.Constants, lua.LValue(lua.LString("present"))) {
		s.fail(s.loop.errorAt(s.ownDraw.LineDefined, "the demo's love.draw replaces this one, so move love.graphics.present into love.run"))
	}
	s.stop(fmt.Sprintf("no frame is presented for %v: is love.graphics.present called, and are times in seconds?", longestWait))
}

// spin is one turn of a loop that waits by watching the clock. Real turns take nanoseconds,
// and are too many to run. So ours are long, and shorten towards the moment at which the
// wait should end, going by the last two.
func (s *sandbox) spin() {
	toGo := (s.waitEnded + s.waitPeriod - s.now).Abs()
	turn := max(finestSpin, min(toGo/4, coarsestSpin))
	s.wait(turn)
	s.busy += turn
	s.spun = s.now
}

func (s *sandbox) read(reading *time.Duration) lua.LValue {
	s.reads++
	if s.reads > freeReads {
		s.spin()
	}
	return lua.LNumber(reading.Seconds())
}

func (s *sandbox) readBusy(*lua.LState) lua.LValue {
	s.seen.timedByWork = true
	return s.read(&s.busy)
}

// sleep cuts its time down to whole milliseconds, as LÖVE 11 does. So a shorter one takes no time.
func (s *sandbox) sleep(l *lua.LState) int {
	milliseconds := 1000 * min(float64(l.CheckNumber(1)), time.Hour.Seconds())
	if milliseconds >= 1 {
		s.wait(time.Duration(milliseconds) * time.Millisecond)
		s.reads = 0
	}
	return 0
}

// pump begins a pass of a love.run. One that follows a pass with no picture is waiting.
func (s *sandbox) pump(*lua.LState) int {
	s.passes++
	if s.passes > 1 && s.now == s.passBegan {
		s.spin()
	}
	s.passBegan = s.now
	return 0
}
