package lab

import (
	"time"

	"github.com/isotick/isotick/engine"
)

// blend is how a picture is made from the last two states.
type blend int

const (
	latest       blend = iota // the last state as it is
	interpolated              // between the two
	extrapolated              // ahead of the last
)

// blend returns how a loop with these statistics is drawn.
func (s *Settings) blend(st *engine.Stats) blend {
	switch {
	case !st.Accumulating:
		return latest
	case s.Extrapolate:
		return extrapolated
	case s.Interpolate:
		return interpolated
	}
	return latest
}

// position returns where the picture lies, with the state before the last
// update at 0 and the last state at 1.
func (b blend) position(alpha float64) float64 {
	switch b {
	case interpolated:
		return alpha
	case extrapolated:
		return 1 + alpha
	case latest:
	}
	return 1
}

// picture is a rendered frame, as far as time goes.
type picture struct {
	blend blend
	// shown is the game time in the picture.
	shown time.Duration
	// lag is how much older the picture is than the frame's start. Time that was
	// dropped, or that a loop with no accumulator let go, is left out.
	lag time.Duration
}

// Shown returns the game time in the picture of a loop with these statistics:
// its game time, less what interpolation holds back or plus what extrapolation
// adds.
func (s *Settings) Shown(st *engine.Stats) time.Duration {
	return newPicture(st, s.blend(st), s.stepTime()).shown
}

func newPicture(st *engine.Stats, b blend, step time.Duration) picture {
	ahead := time.Duration((b.position(st.Alpha) - 1) * float64(step))
	return picture{blend: b, shown: st.Game + ahead, lag: st.Owed - ahead}
}
