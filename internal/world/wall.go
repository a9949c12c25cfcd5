package world

// Shots fly at a thin wall. A trial fails if one comes out on the other side.
var wall = Experiment{
	name:      "wall",
	failure:   "through the wall",
	note:      "Break it: press 2 for a naive loop, then l (as in load) twice.",
	stage:     firingRange,
	trialTime: 0.7,
	launch:    launchShot,
	step:      stepShot,
}

var firingRange = newStage("00000000000", Stage{Solids: []Solid{thinWall}, Middle: Point{Y: 0.5}, tile: Point{Y: -1}, hashed: Point{X: 4, Y: 8}})

var thinWall = Solid{Min: Point{-2.5, -1.25, 0}, Max: Point{2.5, -0.75, 1.5}}

const (
	shotSpeed = 24.0 // so a step of 1/48 s is as long as the wall is thick
	shotRange = 8.5
	// Shots start over a stretch of the floor, so that their steps fall differently.
	nearestStart = 4.05
	startSpread  = 1.2
)

func launchShot(b *body) {
	b.at = Point{
		X: -1.9 + 3.2*spread(b.trial, silverStride),
		Y: nearestStart + startSpread*spread(b.trial, goldenStride),
		Z: 0.6,
	}
	b.velocity = Point{Y: -shotSpeed}
	b.home = b.at
}

// stepShot moves, and then asks whether the shot is in the wall. It never asks
// where the shot has been, so one long step can carry it right across.
func stepShot(b *body, dt float64) {
	b.at.Y += b.velocity.Y * dt

	if thinWall.covers(b.at) {
		b.at.Y = thinWall.Max.Y
		b.finish(passed)
		return
	}
	if b.at.Y < thinWall.Min.Y {
		b.decide(failed)
	}
	if spent := b.home.Y - shotRange; b.at.Y < spent {
		b.at.Y = spent
		b.finish(failed)
	}
}
