package lab

import "time"

// A playback gives the frame times of one simulated run.
type playback struct {
	lag      *lagClock // on a virtual clock
	hz       int
	duration time.Duration // zero for the whole trace
	elapsed  time.Duration
}

func newPlayback(lag *lagClock, duration time.Duration) playback {
	p := playback{lag: lag, hz: lag.timer.settings.TickRate(), duration: duration}
	lag.timer.playOnce = true
	lag.Tick(p.hz, nil) // starts the clock
	return p
}

// next waits for the next frame and returns its time, or false at the end.
func (p *playback) next() (time.Duration, bool) {
	if p.duration > 0 && p.elapsed >= p.duration {
		return 0, false
	}
	p.lag.Tick(p.hz, nil)
	dt := p.lag.Now() - p.elapsed
	p.elapsed += dt
	return dt, !p.lag.timer.ended
}

// err returns what kept the trace from being read, if anything did.
func (p *playback) err() error {
	if p.lag.timer.trace == nil {
		return nil
	}
	return p.lag.timer.trace.Err()
}
