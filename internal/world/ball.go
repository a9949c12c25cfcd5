package world

import "math"

// The ball bounces on a level floor and circles its middle, as if in a shallow
// funnel. A trial is one lap, and fails if the ball strays from its ring.
var ball = Experiment{
	name:       "ball",
	failure:    "off the ring",
	note:       "Break it: press 2 for a naive loop, then h for one long frame.",
	stage:      board,
	trialTime:  lapTime,
	launch:     launchBall,
	step:       stepBall,
	continuous: true,
	anyMap:     true,
	onFloor:    true,
}

var board = newStage("000\n010\n000", Stage{tile: Point{X: 2.4}, hashed: Point{X: 4, Y: 4}})

// Lengths are in tiles and times in seconds.
const (
	// Orbit is the radius of the circle that the ball starts on.
	Orbit = 3.0
	// Hop is how high the ball bounces.
	Hop = 1.5
	// ringWidth is how far the ball may stray to either side of that circle.
	ringWidth = 0.6
	// fence is the radius at which a ball gone astray is turned back.
	fence = 4.5

	lapTime = 2.2
	hopTime = 0.91 // no whole number of steps, which would put each bounce on a knife's edge

	ballSpeed   = 2 * math.Pi * Orbit / lapTime
	ballPull    = ballSpeed * ballSpeed / Orbit
	ballGravity = 8 * Hop / (hopTime * hopTime)
	ballBounce  = ballGravity * hopTime / 2
)

func launchBall(b *body) {
	if b.trial == 0 {
		b.at = Point{X: Orbit, Z: Hop}
		b.velocity = Point{Y: ballSpeed}
	}
	b.astray = b.outcome == failed // it takes a clean lap to be trusted again
}

// stepBall samples the pull once, where the ball starts (semi-implicit Euler).
// Over short steps the errors of that point all ways round the circle and cancel.
// One long step overshoots in one direction, and the orbit never recovers.
func stepBall(b *body, dt float64) {
	at, v := &b.at, &b.velocity
	if r := math.Sqrt(at.X*at.X + at.Y*at.Y); r > 0 {
		v.X -= at.X * (ballPull * dt / r)
		v.Y -= at.Y * (ballPull * dt / r)
	}
	at.X += v.X * dt
	at.Y += v.Y * dt
	at.Z += (v.Z - ballGravity*dt/2) * dt
	v.Z -= ballGravity * dt

	if at.Z < 0 {
		bounceOffFloor(b)
	}
	if at.X*at.X+at.Y*at.Y > fence*fence {
		bounceOffFence(b)
	}

	const inner, outer = Orbit - ringWidth, Orbit + ringWidth
	squared := at.X*at.X + at.Y*at.Y
	if squared < inner*inner || squared > outer*outer {
		b.decide(failed)
	}
}

// bounceOffFloor mirrors the overshoot, and gives the ball the speed that takes
// it back up to Hop, so that it never comes to rest.
func bounceOffFloor(b *body) {
	b.at.Z = math.Mod(-b.at.Z, Hop)
	b.velocity.Z = ballBounce * math.Sqrt(1-b.at.Z/Hop)
}

// bounceOffFence puts the ball back on the fence and turns it inwards. It also
// takes off any speed that a very long step has pumped in.
func bounceOffFence(b *body) {
	at, v := &b.at, &b.velocity
	r := math.Hypot(at.X, at.Y)
	normal := Point{X: at.X / r, Y: at.Y / r}
	at.X = normal.X * fence
	at.Y = normal.Y * fence

	outward := max(0, v.X*normal.X+v.Y*normal.Y)
	brake := ballSpeed / max(ballSpeed, math.Hypot(v.X, v.Y))
	v.X = (v.X - 2*outward*normal.X) * brake
	v.Y = (v.Y - 2*outward*normal.Y) * brake
}
