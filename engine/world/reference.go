package world

import "time"

// Reference judges a world's body against ideal runs from one moment on. It is
// kept apart from the World so that drawing changes no game state.
type Reference struct {
	world       *World
	rate        int
	ghost, twin ideal
	start       time.Duration // the world's game time
	changes     int           // the world's, as of the start of the ideal runs
}

// Reference starts ideal runs, at rate steps a second, from the body as it is.
func (w *World) Reference(rate int) Reference {
	r := Reference{world: w, rate: rate, start: w.game}
	r.startOver()
	return r
}

// follow starts the ideal runs over after a change that they could not foresee.
func (r *Reference) follow() {
	if r.changes != r.world.changes {
		r.startOver()
	}
}

func (r *Reference) startOver() {
	w := r.world
	r.changes = w.changes
	r.ghost = newIdeal(w.experiment, &w.now.body, r.rate, w.game-r.start)
	r.twin = r.ghost
}

// Ghost returns where an ideal clock has the body after some real time.
func (r *Reference) Ghost(elapsed time.Duration) Point {
	r.follow()
	return r.ghost.interpolated(elapsed)
}

// Deviation returns how far the body is, in tiles, from the ideal run after the
// same game time. A body that is only late or early has none.
func (r *Reference) Deviation(game time.Duration) float64 {
	r.follow()
	return r.twin.exact(game).Distance(r.world.now.body.at)
}
