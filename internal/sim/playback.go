package sim

import (
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/framelog"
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
	cursor *framelog.Cursor // at this frame, if it is one of a trace
}

func newPlayback(m *Machine, duration time.Duration) *playback {
	p := &playback{duration: duration}
	p.lag = lagClock{Clock: &engine.VirtualClock{}, timer: frameTimer{machine: m, playOnce: true}}
	p.lag.restart()
	p.lag.Tick(m.TickRate(), nil) // starts the clock
	return p
}

// next moves on to the next frame, or returns false at the end. The updates
// before that frame took work.
func (p *playback) next(work time.Duration) bool {
	if p.duration > 0 && p.elapsed >= p.duration {
		return false
	}
	timer := &p.lag.timer
	if timer.machine.Trace != nil {
		// There is no ticker to wait for, and so no need of a clock.
		timer.next(&p.lag.coming, work)
		p.dt = p.lag.coming.length(work)
		p.cursor = timer.trace
	} else {
		p.lag.Sleep(work, nil)
		p.lag.Tick(timer.machine.TickRate(), nil)
		p.dt = p.lag.Now() - p.elapsed
	}
	p.logged = p.lag.coming.logged
	p.elapsed += p.dt
	return !timer.ended
}

// err returns what kept the trace from being read, if anything did.
func (p *playback) err() error {
	if p.cursor == nil {
		return nil
	}
	return p.cursor.Err()
}
