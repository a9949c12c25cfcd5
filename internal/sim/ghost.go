package sim

import (
	"time"

	"github.com/isotick/isotick/internal/world"
)

// World returns the world that the runner runs.
func (r *Runner) World() *world.World { return r.physics.world }

// Pose returns the world as it was last rendered.
func (r *Runner) Pose() world.Pose { return r.physics.pose }

// Ghost returns where a loop on an ideal clock would have drawn the body at the
// last render. It keeps moving while a long frame holds the next render up.
func (r *Runner) Ghost() world.Point {
	st := r.Loop.Stats()
	if r.Loop.InFrame() || r.Loop.Paused() || !r.lag.started {
		return r.ghostAt(st.Real + st.Last.Busy)
	}
	return r.ghostAt(r.lag.Now() - r.epoch)
}

// Present returns where the body truly is at the last render: the ideal run at
// game time plus the accumulator. An interpolated picture is a step behind it,
// and an extrapolated one guesses at it.
func (r *Runner) Present() world.Point {
	if r.changed {
		return r.Pose().Ball
	}
	st := &r.rendered
	return r.physics.present.Ghost(st.Game + st.Owed + st.Lead - r.meter.startGame)
}

// ghostAt takes the real time that has passed for the loop.
func (r *Runner) ghostAt(elapsed time.Duration) world.Point {
	if r.changed {
		return r.Pose().Ball
	}
	if elapsed-r.rendered.Real <= r.settings.TickTime() {
		elapsed = r.rendered.Real
	}
	at := elapsed - r.meter.startReal
	// A loop that filters its clock blends by the filtered time, and is right to.
	lead := r.rendered.Lead
	switch r.picture.blend {
	case interpolated:
		return r.physics.ghost.Ghost(at + lead - r.step)
	case extrapolated:
		return r.extrapolatedGhost(at + lead)
	case latest:
	}
	return r.physics.ghost.Ghost(at)
}

// extrapolatedGhost carries the ideal run's last step on in a straight line.
func (r *Runner) extrapolatedGhost(at time.Duration) world.Point {
	ideal := &r.physics.ghost
	rate := float64(r.physics.rate)
	steps := int64(max(0, at+time.Microsecond).Seconds() * rate)
	last := time.Duration(float64(steps) / rate * float64(time.Second))
	alpha := float64(at-last) / float64(r.step)

	// Both points lie inside the step, where a trial's restart is no movement.
	early := ideal.Ghost(last - r.step*3/4)
	late := ideal.Ghost(last - r.step/4)
	ghost := ideal.Ghost(last)
	ghost.X += 2 * (late.X - early.X) * alpha
	ghost.Y += 2 * (late.Y - early.Y) * alpha
	ghost.Z += 2 * (late.Z - early.Z) * alpha
	return ghost
}
