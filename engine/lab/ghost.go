package lab

import (
	"time"

	"github.com/isotick/isotick/engine/world"
)

// Ghost returns where a loop on an ideal clock would have drawn the body at the
// last render. It keeps moving while a long frame holds the next render up.
func (r *Rig) Ghost() world.Point {
	st := r.Loop.Stats()
	if r.Loop.InFrame() || r.Loop.Paused() || !r.lag.started {
		return r.ghostAt(st.Real + st.Last.Busy)
	}
	return r.ghostAt(r.lag.Now() - r.epoch)
}

// Present returns where the body truly is at the last render: the ideal run at
// game time plus the accumulator. An interpolated picture is a step behind it,
// and an extrapolated one guesses at it.
func (r *Rig) Present() world.Point {
	if r.judge.stale {
		return r.pose.Ball
	}
	return r.judge.present.Ghost(r.present - r.judge.startGame)
}

// ghostAt takes the real time that has passed for the loop.
func (r *Rig) ghostAt(elapsed time.Duration) world.Point {
	if r.judge.stale {
		return r.pose.Ball
	}
	if elapsed-r.rendered.Real <= r.settings.tickTime() {
		elapsed = r.rendered.Real
	}
	at := elapsed - r.judge.startReal
	// A loop that filters its clock blends by that one, and is right to.
	lead := r.rendered.Lead
	switch r.picture.blend {
	case interpolated:
		return r.judge.reference.Ghost(at + lead - r.step)
	case extrapolated:
		return r.extrapolatedGhost(at + lead)
	case latest:
	}
	return r.judge.reference.Ghost(at)
}

// extrapolatedGhost carries the ideal run's last step on in a straight line.
func (r *Rig) extrapolatedGhost(at time.Duration) world.Point {
	steps := int64(max(0, at+time.Microsecond).Seconds() * float64(r.rate))
	last := time.Duration(float64(steps) / float64(r.rate) * float64(time.Second))
	alpha := float64(at-last) / float64(r.step)

	// Both points lie inside the step, where a trial's restart is no movement.
	early := r.judge.reference.Ghost(last - r.step*3/4)
	late := r.judge.reference.Ghost(last - r.step/4)
	ghost := r.judge.reference.Ghost(last)
	ghost.X += 2 * (late.X - early.X) * alpha
	ghost.Y += 2 * (late.Y - early.Y) * alpha
	ghost.Z += 2 * (late.Z - early.Z) * alpha
	return ghost
}
