package lab

import (
	"time"

	"github.com/isotick/isotick/engine"
)

// A playback gives the frame times of one simulated run.
type playback struct {
	playedFrame // the latest

	lag      lagClock
	duration time.Duration // zero for the whole trace
	elapsed  time.Duration
}

type playedFrame struct {
	dt     time.Duration
	logged loggedFrame
}

func newPlayback(s *Settings, duration time.Duration) *playback {
	p := &playback{duration: duration}
	p.lag = lagClock{Clock: &engine.VirtualClock{}, timer: frameTimer{settings: s, playOnce: true}}
	p.lag.restart()
	p.lag.Tick(s.TickRate(), nil) // starts the clock
	return p
}

// next moves on to the next frame, or returns false at the end. The updates
// before that frame took work.
func (p *playback) next(work time.Duration) bool {
	if p.duration > 0 && p.elapsed >= p.duration {
		return false
	}
	timer := &p.lag.timer
	if timer.settings.Trace != nil {
		// There is no ticker to wait for, and so no need of a clock.
		timer.next(&p.lag.coming, work)
		p.dt = p.lag.coming.length(work)
	} else {
		p.lag.Sleep(work, nil)
		p.lag.Tick(timer.settings.TickRate(), nil)
		p.dt = p.lag.Now() - p.elapsed
	}
	p.logged = p.lag.coming.logged
	p.elapsed += p.dt
	return !timer.ended
}

// err returns what kept the trace from being read, if anything did.
func (p *playback) err() error {
	if p.lag.timer.trace == nil {
		return nil
	}
	return p.lag.timer.trace.Err()
}
