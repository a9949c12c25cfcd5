package engine

import (
	"math"
	"time"
)

// MaxTimeScale is the fastest that a game can be fast-forwarded.
const MaxTimeScale = 1000

// timeScale turns real time into the time that the game is owed.
type timeScale struct {
	factor float64
	carry  float64 // what is short of a nanosecond
}

// apply returns the scaled length of dt, which is at most limit.
func (t *timeScale) apply(dt, limit time.Duration) time.Duration {
	if t.factor == 1 {
		return dt
	}
	scaled := min(float64(dt)*t.factor+t.carry, float64(limit))
	whole := math.Floor(scaled)
	t.carry = scaled - whole
	return time.Duration(whole)
}

// stepCap returns the steps that cover as much real time as unscaled ones did. Slow
// motion leaves the cap alone, since it needs no more protection from overload.
func (t *timeScale) stepCap(unscaled int) int {
	if t.factor <= 1 {
		return unscaled
	}
	scaled := math.Ceil(float64(unscaled) * t.factor)
	return int(min(scaled, math.MaxInt32))
}

// SetTimeScale sets how much game time a second of real time is worth, from the
// next frame on: 0.1 is bullet time, 8 is fast-forward, and 0 freezes the game.
// It starts at 1, survives Configure and Reset, and is held between 0 and
// MaxTimeScale.
//
// Steps keep their length, so a repeatable game stays repeatable. Real and FPS
// stay in real time, and the Cap grows with the scale. Fixed, which ignores
// time, ignores the scale too. At 0 no update runs, so set the scale back from
// Render or Do.
func (s *Stepper) SetTimeScale(scale float64) {
	if math.IsNaN(scale) {
		return
	}
	s.scale.factor = max(0, min(scale, MaxTimeScale))
}

// TimeScale returns the time scale.
func (s *Stepper) TimeScale() float64 { return s.scale.factor }

// SetTimeScale is [Stepper.SetTimeScale]. The Game's own methods may call it.
func (l *Loop[E]) SetTimeScale(scale float64) { l.stepper.SetTimeScale(scale) }

// TimeScale returns the time scale.
func (l *Loop[E]) TimeScale() float64 { return l.stepper.TimeScale() }
