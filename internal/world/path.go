package world

import "cmp"

// pathRate is fine enough for a path with no gaps at any size.
const pathRate = 240

// Path appends to dst the places that the body of a Pose should pass in its trial,
// from the launch on and evenly spaced in time.
func (w *World) Path(dst []Point, of Pose) []Point {
	e := w.experiment
	if e.played { // its cars have no path to stray from
		return append(dst, of.Ball)
	}
	b := e.start(w.now.body.home)
	if !e.onFloor { // a path on the floor is the same in every trial
		b.trial = of.Trial
		b.outcome = failed // so that it is launched from its usual place
		e.launch(&b)
		b.outcome = undecided
	}
	rate := cmp.Or(e.tunedRate, pathRate)
	if e.replayed {
		rate = w.rate
	}
	points := 0
	for steps := 1; !b.resting; steps++ {
		from, trial := b.at, b.trial
		for range e.play(&b, 0) {
			tapPawn(&b)
		}
		e.advance(&b, 1/float64(rate), nil)
		if b.trial != trial {
			break
		}
		// A long step is drawn as a straight line.
		for ; points*rate < steps*pathRate; points++ {
			p := from.toward(b.at, float64(points*rate)/pathRate-float64(steps-1))
			if e.onFloor {
				p.Z = 0
			}
			dst = append(dst, p)
		}
	}
	return dst
}
