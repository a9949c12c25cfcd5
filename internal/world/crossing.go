package world

import (
	"math"
	"strings"
)

// The cursor crosses two roads, between cars. There are no trials: the score is the
// player's, and says nothing of the loop.
var crossing = Experiment{
	name:       "crossing",
	note:       "One game, six game loops: see how each one breaks it. Press up to hop.",
	stage:      newStage(strings.Repeat(strings.Repeat("0", parkSide)+"\n", parkSide), Stage{Goal: Point{Y: -4}, tile: Point{X: 1}}),
	launch:     func(*body) {},
	step:       driveCars,
	continuous: true,
	played:     true,
}

// Lengths are in tiles from the cursor's start, and times in seconds.
const (
	parkSide = 15

	carSpeed = 3.0
	// CarLength is a car's size along its road.
	CarLength = 1.0
	// HitReach is how near the middle of a car must come to the middle of a tile, to hit whoever is there.
	HitReach = CarLength/2 + 0.22
	// CarSpacing is the mean distance from one car to the next.
	CarSpacing = 5.5

	// restTime is how long a hit or a goal is shown before the next try.
	restTime = 0.8
)

// A Road has one lane along x, with cars on a timetable that repeats.
type Road struct {
	// Y is its row of tiles. Way is 1 if its cars drive towards higher x, and otherwise -1.
	Y, Way float64
	// behind is how far each car is behind its turn, so that the gaps differ.
	behind []float64
}

// Roads has the nearer one first.
var Roads = [...]Road{
	{Y: -1, Way: 1, behind: []float64{3.5, 4.5, 3.5, 2.5, 3}},
	{Y: -3, Way: -1, behind: []float64{3, 2, 3, 4}},
}

// Car returns the x of a car, once all have driven so far. Car n+1 follows car n, without end either way.
func (r *Road) Car(n int, driven float64) float64 {
	turn := (n%len(r.behind) + len(r.behind)) % len(r.behind)
	return r.Way * (driven - float64(n)*CarSpacing - r.behind[turn])
}

// Nearest returns the number of the car that is nearest to an x.
func (r *Road) Nearest(x, driven float64) int {
	distance := func(n int) float64 { return math.Abs(r.Car(n, driven) - x) }
	n := int(math.Floor((driven-r.Way*x)/CarSpacing)) - 2 // this one has passed
	for distance(n+1) < distance(n) {
		n++
	}
	return n
}

// driveCars moves all the cars at once: the body's X is how far they have driven.
func driveCars(b *body, dt float64) { b.at.X += carSpeed * dt }

// Player is how the crossing has gone for whoever is at the keys.
type Player struct {
	Crossed, Hit int
	HasHopped    bool
	// Rest is the game time until the next try, or zero during one.
	Rest float64
	Last Ending
}

// Tries counts the tries that have ended, at the goal or under a car.
func (p *Player) Tries() int { return p.Crossed + p.Hit }

// An Ending is where a try ended: at the goal, or under a car.
type Ending struct {
	At Point
	// Road is nil at the goal. Otherwise Car is the number of the car that hit, and CarX where it was.
	Road *Road
	Car  int
	CarX float64
}

// hop is a move in the crossing.
func (w *World) hop(move Move) {
	if w.player.Rest > 0 {
		return
	}
	w.player.HasHopped = true
	w.cursor = w.stage.Map.Move(w.cursor, move)
	w.meetCars()
}

// endTurn follows each update of the crossing.
func (w *World) endTurn(dt float64) {
	if w.player.Rest == 0 {
		w.meetCars()
		return
	}
	w.player.Rest -= dt
	if w.player.Rest < nearly {
		w.player.Rest = 0
		w.cursor = w.stage.Map.Start()
	}
}

// meetCars ends the try if the cursor is at the goal, or where a car is. It never asks
// where the cars have been, so one very long update can take a car right past.
func (w *World) meetCars() {
	p, at, driven := &w.player, w.stage.Point(w.cursor), w.now.body.at.X
	if at == w.stage.Goal {
		p.Crossed++
		p.Rest = restTime
		p.Last = Ending{At: at}
	}
	for i := range Roads {
		road := &Roads[i]
		if at.Y != road.Y {
			continue
		}
		car := road.Nearest(at.X, driven)
		if x := road.Car(car, driven); math.Abs(x-at.X) < HitReach {
			p.Hit++
			p.Rest = restTime
			p.Last = Ending{at, road, car, x}
		}
	}
}
