package engine

import "time"

const (
	rateWindow = time.Second
	ratePeriod = rateWindow / 10
)

// rateCounter finds rates by counting over a recent window. A mean of 1/dt would
// hide stalls, because a long frame adds only one small term to it.
type rateCounter struct {
	marks [11]mark // newest first
	next  time.Duration
}

// mark is the running totals as a frame begins.
type mark struct {
	real, game      time.Duration
	covered         time.Duration // real time before this frame, which game answers to
	frames, updates int64
}

// measure brings the rates in st up to date, as a frame of dt begins. Game time
// includes the part of a step that has built up, or a low rate would flicker.
func (c *rateCounter) measure(st *Stats, dt, game time.Duration) {
	if st.Real < c.next {
		return
	}
	c.next = st.Real.Truncate(ratePeriod) + ratePeriod
	now := mark{
		real:    st.Real,
		game:    game,
		covered: st.Real - dt,
		frames:  st.Frames,
		updates: st.Updates,
	}
	if st.Frames == 1 {
		for i := range c.marks {
			c.marks[i] = now
		}
		return
	}

	then := c.windowStart(now.real)
	seconds := (now.real - then.real).Seconds()
	st.FPS = float64(now.frames-then.frames) / seconds
	st.UPS = float64(now.updates-then.updates) / seconds
	covered := now.covered - then.covered
	if covered > 0 {
		st.Speed = float64(now.game-then.game) / float64(covered)
	}
	copy(c.marks[1:], c.marks[:])
	c.marks[0] = now
}

// windowStart returns the newest mark that is a window old, or else the oldest.
func (c *rateCounter) windowStart(now time.Duration) mark {
	for _, then := range c.marks[:] {
		if now-then.real > rateWindow-ratePeriod/2 {
			return then
		}
	}
	return c.marks[len(c.marks)-1]
}
