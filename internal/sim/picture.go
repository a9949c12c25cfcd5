package sim

import (
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/loops"
)

// blend is how a picture is made from the last two states.
type blend int

const (
	latest       blend = iota // the last state as it is
	interpolated              // between the two
	extrapolated              // ahead of the last
)

// picture is a rendered frame, as far as time goes. Frame describes the fields.
type picture struct {
	blend      blend
	shown, lag time.Duration
}

// takePicture draws the state as the config says to, and returns how that was done.
func (r *Runner) takePicture(st *engine.Stats) loops.Drawing {
	if r.script != nil {
		r.takeScriptsPicture(st.Last.Updates, st.Game)
		return r.script.Drawing()
	}
	// position has the state before the last update at 0, and the last state at 1.
	position := 1.0
	r.picture.blend = latest
	switch {
	case st.Accumulating && r.settings.Extrapolate:
		position = 1 + st.Alpha
		r.picture.blend = extrapolated
	case st.Accumulating && r.settings.Interpolate:
		position = st.Alpha
		r.picture.blend = interpolated
	}
	ahead := time.Duration((position - 1) * float64(r.step))
	r.picture.shown = st.Game + ahead
	r.picture.lag = st.Owed - ahead
	r.physics.draw(position)
	return loops.Drawing{Times: 1, Updates: st.Last.Updates, Alpha: st.Alpha}
}

// takeScriptsPicture does nothing unless the script drew after just so many of its
// frame's updates, which brought the game to that time.
func (r *Runner) takeScriptsPicture(updates int, game time.Duration) {
	drawing := r.script.Drawing()
	if drawing.Times == 0 || drawing.Updates != updates {
		return
	}
	// Lag is left at zero: what a script owes cannot be told from what it has dropped.
	ahead := time.Duration((drawing.Alpha - 1) * float64(r.latestStep))
	r.picture = picture{blend: latest, shown: game + ahead}
	if drawing.Alpha < 1 {
		r.picture.blend = interpolated
	} else if drawing.Alpha > 1 {
		r.picture.blend = extrapolated
	}
	r.physics.draw(drawing.Alpha)
}
