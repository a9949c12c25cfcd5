package lab

import (
	"time"

	"github.com/isotick/isotick/engine"
)

// A playback gives the frame times of one simulated run.
type playback struct {
	lag      lagClock
	duration time.Duration // zero for the whole trace
	elapsed  time.Duration
}

func newPlayback(s *Settings, duration time.Duration) *playback {
	p := &playback{duration: duration}
	p.lag = lagClock{Clock: &engine.VirtualClock{}, timer: frameTimer{settings: s, playOnce: true}}
	p.lag.restart()
	p.lag.Tick(s.TickRate(), nil) // starts the clock
	return p
}

// next returns the time of the next frame, or false at the end. The updates
// before that frame took work.
func (p *playback) next(work time.Duration) (time.Duration, bool) {
	if p.duration > 0 && p.elapsed >= p.duration {
		return 0, false
	}
	var dt time.Duration
	timer := &p.lag.timer
	if timer.settings.Trace != nil {
		// There is no ticker to wait for, and so no need of a clock.
		timer.next(&p.lag.coming, work)
		dt = p.lag.coming.length(work)
	} else {
		p.lag.Sleep(work, nil)
		p.lag.Tick(timer.settings.TickRate(), nil)
		dt = p.lag.Now() - p.elapsed
	}
	p.elapsed += dt
	return dt, !timer.ended
}

// logged returns the trace's record of the frame that next last gave.
func (p *playback) logged() *loggedFrame { return &p.lag.coming.logged }

// err returns what kept the trace from being read, if anything did.
func (p *playback) err() error {
	if p.lag.timer.trace == nil {
		return nil
	}
	return p.lag.timer.trace.Err()
}
