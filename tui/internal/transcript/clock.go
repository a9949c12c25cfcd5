package transcript

import (
	"time"

	"github.com/isotick/isotick/tui/internal/demo"
)

// A clock gives each command its time in the script. A hop that is replayed one update late
// may meet a car, and a live run's frames never fall quite on a replay's ticks. So while the
// loop runs, the script's time follows the time that its updates have covered.
type clock struct {
	script time.Duration
	// As of the last reading.
	now, covered time.Duration
	following    bool // the loop, and not the wall clock
	// left is the script's time when it last stopped following the loop.
	left time.Duration
	// late is how long after the last update a command can come, and still go to the next.
	late time.Duration
}

// read must be called after each command that can pause, resume or reset the loop.
func (c *clock) read(m demo.Moment, s *demo.Settings) time.Duration {
	tick := s.TickTime()
	covered := m.Real - m.Owed
	switch {
	case s.SideBySide(): // those loops take their frames from the nearest tick
		covered = m.Rendered.Round(tick)
	case !m.Accumulating:
		covered = covered.Round(tick)
	}
	switch {
	case !c.following:
		c.script += m.Now - c.now
	case m.Frames == 0: // it has been reset, no sooner than the last command came
		c.script += c.late
	case covered > 0:
		c.script += max(0, covered-c.covered)
		c.left = c.script
	}

	// A frame of a trace or of costly updates can be long, and keys come inside it.
	following := !m.Paused && s.Trace == nil && s.UpdateCost() == 0
	if following && !c.following { // a replay's pause lasts whole ticks
		c.script = c.left + wholeTicks(c.script-c.left, tick)
	}
	if following && covered == 0 && c.script > 0 { // after a reset, a tick goes on starting the loop's clock
		c.script = wholeTicks(c.script, tick)
		c.left = c.script
		covered = -tick
	}
	if following || c.following {
		c.late = max(0, min(m.Owed, s.InUse().Step())-tick).Truncate(tick)
	}
	c.now = m.Now
	c.covered = covered
	c.following = following
	return c.script + c.late
}

// wholeTicks rounds up, but not a time that is over only by its own rounding.
func wholeTicks(span, tick time.Duration) time.Duration {
	return (span + tick - tick/100).Truncate(tick)
}
