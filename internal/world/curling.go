package world

// A stone slides towards a target. A trial fails if it stops anywhere else.
var curling = Experiment{
	name:       "curling",
	failure:    "off the target",
	fault:      "tuned for another rate",
	note:       "Break it: press 2 for a naive loop, then v for a fast machine.",
	stage:      sheet,
	trialTime:  3,
	launch:     launchStone,
	step:       stepStone,
	mustFinish: true,
	tunedRate:  60,
}

// The sheet has a tile for each unit that the stone can slide.
var sheet = newStage("0000000", Stage{
	Middle: Point{X: targetX - 1},
	Goal:   Point{X: targetX},
	tile:   Point{X: 1},
	hashed: Point{X: 3, Y: 3},
})

const (
	// At 60 updates a second, these two make a slide of 4 tiles.
	throwSpeed = 12.63
	friction   = 0.95

	throwX, targetX, boardX = -2.8, 1.2, 3.2
	// onTarget is how near to the target's middle the stone must stop.
	onTarget  = 0.2
	restSpeed = 0.05
	// The throw waits a moment, so that it begins with a whole update.
	windUp = 0.4
)

func launchStone(b *body) {
	b.at = Point{X: throwX}
	b.velocity = Point{X: throwSpeed}
}

// stepStone moves by dt, as it should. But it brakes by the same share in every
// update, however short, so more updates in a second stop the stone sooner.
func stepStone(b *body, dt float64) {
	if b.age < windUp+nearly {
		return
	}
	b.velocity.X *= friction
	b.at.X = min(b.at.X+b.velocity.X*dt, boardX)

	if b.at.X > targetX+onTarget {
		b.decide(failed)
	}
	if b.velocity.X > restSpeed && b.at.X < boardX {
		return
	}
	if b.at.X < targetX-onTarget {
		b.decide(failed)
	}
	b.finish(passed) // unless it has failed by now
}
