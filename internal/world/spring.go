package world

import "math"

// A companion follows the cursor on a stiff spring, and is nudged in each trial.
// The trial fails if it is flung off instead of settling.
var spring = Experiment{
	name:          "spring",
	failure:       "flung off",
	note:          "Break it: press 2 for a naive loop, then l (as in load) twice.",
	stage:         newStage("000\n000\n000", Stage{tile: Point{X: 1.6}, hashed: Point{X: 3, Y: 3}}),
	trialTime:     1.5,
	launch:        launchCompanion,
	step:          stepCompanion,
	continuous:    true,
	anyMap:        true,
	followsCursor: true,
}

const (
	// The spring is critically damped: left alone, it settles without a swing.
	frequency = 20.0 // radians a second
	stiffness = frequency * frequency
	damping   = 2 * frequency

	nudgeTime  = 1.1
	nudgeReach = 1.6 // tiles
	// flung is how far from its rest the companion must get to fail.
	flung = 3.4
)

// restOffset is where the companion hovers, beside the cursor.
var restOffset = Point{X: 0.9, Y: -0.9, Z: 0.25}

func launchCompanion(b *body) {
	rest := b.home.plus(restOffset)
	if b.trial == 0 || b.outcome == failed {
		b.at = rest
		b.velocity = Point{}
	}
	b.leash = b.at.Distance(rest)
}

// stepCompanion takes the force at the step's start to hold for all of it. Beyond
// 41 ms that overcorrects, and each swing is wider than the one before.
func stepCompanion(b *body, dt float64) {
	rest := b.home.plus(restOffset)
	stretch := b.at.minus(rest).minus(nudge(b))
	force := stretch.times(-stiffness).minus(b.velocity.times(damping))
	b.velocity = b.velocity.plus(force.times(dt))
	b.at = b.at.plus(b.velocity.times(dt))

	away := b.at.minus(rest)
	if distance := away.length(); distance > flung+b.leash {
		b.at = rest.plus(away.times(flung / distance))
		b.finish(failed)
	}
}

// nudge returns how far a gust is pushing the companion: out, round and back.
func nudge(b *body) Point {
	share := min(b.age/nudgeTime, 1)
	direction := heading(spread(b.trial, goldenStride) + share/2)
	return direction.times(nudgeReach * math.Sin(math.Pi*share))
}
