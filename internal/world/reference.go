package world

import "time"

// A Reference is an ideal run of a world's body, from one moment on. It is
// kept apart from the World so that drawing changes no game state.
type Reference struct {
	world   *World
	rate    int
	run     ideal
	start   time.Duration // the world's game time
	changes int           // the world's, as of the start of the ideal run
}

// Reference starts an ideal run, at rate steps a second, from the body as it is.
func (w *World) Reference(rate int) Reference {
	r := Reference{world: w, rate: rate, start: w.game}
	r.startOver()
	return r
}

// follow starts the ideal run over after a change that it could not foresee.
func (r *Reference) follow() {
	if r.changes != r.world.changes {
		r.startOver()
	}
}

func (r *Reference) startOver() {
	w := r.world
	r.changes = w.changes
	r.run = newIdeal(w.experiment, &w.now.body, r.rate, w.game-r.start)
}

// Ghost returns where an ideal clock has the body after some real time.
func (r *Reference) Ghost(elapsed time.Duration) Point {
	r.follow()
	return r.run.interpolated(elapsed)
}

// Deviation returns how far the body is, in tiles, from the ideal run after the
// same game time. A body that is only late or early has none. One Reference
// serves for this or for Ghost, not for both.
func (r *Reference) Deviation() float64 {
	r.follow()
	return r.run.exact(r.world.game - r.start).Distance(r.world.now.body.at)
}
