package world

import "time"

// keptSteps is how many steps can wait to be taken. Older ones are forgotten.
const keptSteps = 128

// A Step is what one update did to the body.
type Step struct {
	From, To Point
	Dt       time.Duration
	Trial    int
	// Failed is set if the trial was lost in this step.
	Failed bool
}

// stepLog is a ring: step n is at n%keptSteps.
type stepLog struct {
	steps        [keptSteps]Step
	added, taken int
}

func (l *stepLog) add(step Step) {
	l.steps[l.added%keptSteps] = step
	l.added++
}

// TakeSteps appends the latest steps that it has not given before to dst, oldest
// first. An update that finds the body at rest leaves none.
func (w *World) TakeSteps(dst []Step) []Step {
	log := &w.log
	for n := max(log.taken, log.added-keptSteps); n < log.added; n++ {
		dst = append(dst, log.steps[n%keptSteps])
	}
	log.taken = log.added
	return dst
}
