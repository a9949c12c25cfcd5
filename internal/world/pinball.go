package world

import "math"

// A puck slides among round pegs, each of which magnifies any error. A trial fails
// if the puck parts from a replay of the same launch, run in whole steps.
var pinball = Experiment{
	name:      "pinball",
	failure:   "off the replay",
	note:      "Break it: press 2 for a naive loop, then l (as in load) for jitter.",
	stage:     newStage("000\n000\n000", Stage{Solids: pegs, tile: Point{X: 2.4}, hashed: Point{Y: 6}}),
	trialTime: 4, // a whole number of steps at any rate
	launch:    launchPuck,
	step:      stepPuck,
	replayed:  true,
}

const (
	puckSpeed = 7.0
	pegRadius = 0.7
	// rail is how far the table's edges are from its middle.
	rail = 3.4
)

var pegs = []Solid{peg(-2, -2), peg(-2, 2), peg(0, 0), peg(2, -2), peg(2, 2)}

func peg(x, y float64) Solid {
	return Solid{
		Min: Point{x - pegRadius, y - pegRadius, 0},
		Max: Point{x + pegRadius, y + pegRadius, 0.5},
	}
}

// launchPuck shoots from the middle of each rail in turn, a little to the left of
// the middle peg and then a little to the right. That meets several pegs early.
func launchPuck(b *body) {
	side := float64(b.trial%4) / 4
	aim := 0.014 // of a turn
	if b.trial%8 >= 4 {
		aim = -aim
	}
	b.at = heading(side).times(-3)
	b.velocity = heading(side + aim).times(puckSpeed)
}

// stepPuck bounces from wherever the step has left the puck. A step of another
// length meets a peg at another angle, and every later peg widens the gap.
func stepPuck(b *body, dt float64) {
	b.at = b.at.plus(b.velocity.times(dt))
	bounceOffRail(&b.at.X, &b.velocity.X)
	bounceOffRail(&b.at.Y, &b.velocity.Y)
	for i := range pegs {
		bounceOffPeg(b, &pegs[i])
	}
}

func bounceOffRail(at, velocity *float64) {
	if math.Abs(*at) > rail {
		*at = math.Copysign(rail, *at)
		*velocity = math.Copysign(*velocity, -*at)
	}
}

func bounceOffPeg(b *body, peg *Solid) {
	centre := Point{X: peg.Min.X + pegRadius, Y: peg.Min.Y + pegRadius}
	out := b.at.minus(centre)
	squared := out.dot(out)
	if squared >= pegRadius*pegRadius || squared == 0 {
		return
	}
	normal := out.times(1 / math.Sqrt(squared))
	b.at = centre.plus(normal.times(pegRadius))
	if inward := -b.velocity.dot(normal); inward > 0 {
		b.velocity = b.velocity.plus(normal.times(2 * inward))
	}
}
