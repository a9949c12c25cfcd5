package world

// A hopper jumps across water to a ledge. A trial fails if it falls in.
var jump = Experiment{
	name:      "jump",
	failure:   "in the water",
	note:      "Break it: press 2 for a naive loop, then l (as in load) twice.",
	stage:     shore,
	trialTime: 1.3,
	launch:    launchHopper,
	step:      stepHopper,
}

var shore = newStage("00~~~", Stage{
	Solids: []Solid{ledge},
	Middle: Point{X: -1, Y: 1},
	tile:   Point{X: 1, Y: -1},
	hashed: Point{X: 1, Y: 4},
})

var ledge = Solid{Min: Point{1, -2.5, 0}, Max: Point{2.5, -1, 2.2}}

const (
	// An exact jump would peak at 2.4, after 0.4 s.
	jumpSpeed   = 12.0
	jumpGravity = 30.0
	// The hopper is timed to meet the ledge's corner near its peak.
	flightTime = 0.39
)

func launchHopper(b *body) {
	back := 1.9 + 0.3*spread(b.trial, silverStride)
	b.at = Point{X: -back, Y: back}
	run := (back + ledge.Min.X) / flightTime
	b.velocity = Point{X: run, Y: -run, Z: jumpSpeed}
}

// stepHopper applies all of a step's gravity before it moves. That costs the jump
// half a step's worth of its launch speed, so a longer step makes a lower jump.
func stepHopper(b *body, dt float64) {
	from := b.at
	b.velocity.Z -= jumpGravity * dt
	b.at = b.at.plus(b.velocity.times(dt))

	inLedge := ledge.covers(b.at) && b.at.Z < ledge.Max.Z
	switch {
	case inLedge && from.Z >= ledge.Max.Z:
		b.at.Z = ledge.Max.Z
		b.finish(passed)
		return
	case inLedge:
		bounceOffLedge(b)
	}
	if b.at.Z < 0 {
		splash(b)
	}
}

func bounceOffLedge(b *body) {
	rebound := 0.1 + 0.4*spread(b.trial, goldenStride)
	b.at.X = ledge.Min.X - 0.1
	b.at.Y = ledge.Max.Y + 0.1
	b.velocity.X *= -rebound
	b.velocity.Y *= -rebound
	b.decide(failed)
}

// splash keeps a hopper that one huge step has carried away in the open water.
func splash(b *body) {
	const shallows = -0.4
	across := max(shallows, min(b.at.X, ledge.Min.X-0.1))
	b.at = Point{X: across, Y: -across}
	b.finish(failed)
}
