package world

// parted is how far a body must get from its replay to fail, in tiles.
const parted = 1.0

// replay is a second run of the experiment, in whole steps, kept level with the
// first in game time.
type replay struct {
	body body
	owed float64 // seconds
}

// follow runs the replay through dt, and fails the trial of a body that has
// parted from it.
func (r *replay) follow(e *Experiment, b *body, dt float64, rate int) {
	if dt > e.trialTime { // no trial is left to judge, and catching up could take long
		*r = replay{body: *b}
		return
	}
	step := 1 / float64(rate)
	r.owed += dt
	for r.owed > step-nearly {
		e.advance(&r.body, step, nil)
		r.owed -= step
	}
	if b.outcome == undecided && r.body.trial == b.trial && b.at.Distance(r.body.at) > parted {
		b.decide(failed)
	}
}
