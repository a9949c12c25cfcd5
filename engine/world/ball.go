package world

import "math"

// The ball bounces on a level floor and circles its middle, as if in a shallow
// funnel. Lengths are in tiles and times in seconds.
const (
	// Orbit is the radius of the circle that the ball starts on.
	Orbit = 3.0
	// fence is the radius of the wall that turns back a ball gone astray.
	fence = 4.5
	// Hop is how high the ball bounces.
	Hop = 1.5

	lapTime = 2.2
	hopTime = 0.91 // no whole number of steps, which would put each bounce on a knife's edge

	speed   = 2 * math.Pi * Orbit / lapTime
	pull    = speed * speed / Orbit
	gravity = 8 * Hop / (hopTime * hopTime)
	launch  = gravity * hopTime / 2
)

// Point is a place relative to the middle of the ball's floor. Z is up.
type Point struct{ X, Y, Z float64 }

// Distance returns the length of the straight line from p to q.
func (p Point) Distance(q Point) float64 {
	x, y, z := p.X-q.X, p.Y-q.Y, p.Z-q.Z
	return math.Sqrt(x*x + y*y + z*z)
}

func (p Point) toward(q Point, share float64) Point {
	return Point{p.X + (q.X-p.X)*share, p.Y + (q.Y-p.Y)*share, p.Z + (q.Z-p.Z)*share}
}

type ball struct{ at, velocity Point }

func newBall() ball {
	return ball{at: Point{X: Orbit, Z: Hop}, velocity: Point{Y: speed}}
}

// step moves the ball on by dt, the way most games would.
//
// The pull is sampled once, where the ball starts (semi-implicit Euler). Over
// short steps the errors of that point all ways round the circle and cancel.
// One long step overshoots in one direction, and the orbit never recovers.
func (b *ball) step(dt float64) {
	at, v := &b.at, &b.velocity
	if r := math.Sqrt(at.X*at.X + at.Y*at.Y); r > 0 {
		v.X -= at.X * (pull * dt / r)
		v.Y -= at.Y * (pull * dt / r)
	}
	at.X += v.X * dt
	at.Y += v.Y * dt
	at.Z += (v.Z - gravity*dt/2) * dt
	v.Z -= gravity * dt

	if at.Z < 0 {
		b.bounceOffFloor()
	}
	if at.X*at.X+at.Y*at.Y > fence*fence {
		b.bounceOffFence()
	}
}

// bounceOffFloor mirrors the overshoot, and gives the ball the speed that takes
// it back up to Hop, so that it never comes to rest.
func (b *ball) bounceOffFloor() {
	b.at.Z = math.Mod(-b.at.Z, Hop)
	b.velocity.Z = launch * math.Sqrt(1-b.at.Z/Hop)
}

// bounceOffFence puts the ball back on the fence and turns it inwards. It also
// takes off any speed that a very long step has pumped in.
func (b *ball) bounceOffFence() {
	at, v := &b.at, &b.velocity
	r := math.Hypot(at.X, at.Y)
	nx, ny := at.X/r, at.Y/r
	at.X, at.Y = nx*fence, ny*fence

	outward := max(0, v.X*nx+v.Y*ny)
	brake := speed / max(speed, math.Hypot(v.X, v.Y))
	v.X, v.Y = (v.X-2*outward*nx)*brake, (v.Y-2*outward*ny)*brake
}
