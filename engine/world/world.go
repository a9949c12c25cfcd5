// Package world is the demo's game: a cursor on a map and a bouncing ball.
package world

import (
	"encoding/binary"
	"hash/fnv"
	"math"
	"time"

	"github.com/isotick/isotick/mapgrid"
)

const bobCycle = time.Second

// Move is the game's only event.
type Move = mapgrid.Direction

// World is the state that updates change.
type World struct {
	terrain     *mapgrid.Map
	cursor      mapgrid.Pos
	now, before moving
}

// moving is the part of the state that the renderer blends.
type moving struct {
	ball ball
	bob  time.Duration // into the cycle
}

// New returns a world at its start. A nil map means the built-in one.
func New(terrain *mapgrid.Map) *World {
	if terrain == nil {
		terrain = mapgrid.Island()
	}
	w := &World{terrain: terrain}
	w.Reset()
	return w
}

// Reset puts everything back at its start.
func (w *World) Reset() {
	w.cursor = w.terrain.Start()
	w.now = moving{ball: newBall()}
	w.before = w.now
}

// Map returns the map that the cursor is on.
func (w *World) Map() *mapgrid.Map { return w.terrain }

// Update makes the moves in order, then lets dt pass. Seconds is the same span
// for the physics, free of rounding to nanoseconds.
func (w *World) Update(dt time.Duration, seconds float64, moves []Move) {
	for _, move := range moves {
		w.cursor = w.terrain.Move(w.cursor, move)
	}
	w.before = w.now
	w.now.bob = (w.now.bob + dt) % bobCycle
	w.now.ball.step(seconds)
}

// Pose is the world as it is to be drawn.
type Pose struct {
	// Cursor jumps from tile to tile and is never blended.
	Cursor mapgrid.Pos
	Ball   Point
	bob    time.Duration
}

// Bob returns the height of the cursor's marker, a sine from -1 to 1.
func (p Pose) Bob() float64 {
	return math.Sin(2 * math.Pi * float64(p.bob) / float64(bobCycle))
}

// Pose blends the state before the last update (alpha 0) with the current one
// (alpha 1).
func (w *World) Pose(alpha float64) Pose {
	// Going forward round the cycle, so that a wrap is not blended backwards.
	ahead := (w.now.bob - w.before.bob + bobCycle) % bobCycle
	return Pose{
		Cursor: w.cursor,
		Ball:   w.before.ball.at.toward(w.now.ball.at, alpha),
		bob:    w.before.bob + time.Duration(alpha*float64(ahead)),
	}
}

// Hash returns a digest of the state. Worlds that differ in one bit differ in it.
func (w *World) Hash() uint64 {
	b := w.now.ball
	var data []byte
	for _, n := range [...]float64{
		b.at.X, b.at.Y, b.at.Z, b.velocity.X, b.velocity.Y, b.velocity.Z,
		float64(w.now.bob), float64(w.cursor.X), float64(w.cursor.Y),
	} {
		data = binary.LittleEndian.AppendUint64(data, math.Float64bits(n))
	}
	h := fnv.New64a()
	h.Write(data)
	return h.Sum64()
}

// Reference judges a world's ball against ideal runs from one moment on. It is
// kept apart from the World so that drawing changes no game state.
type Reference struct {
	world       *World
	ghost, twin ideal
}

// Reference starts ideal runs, at rate steps a second, from the ball as it is.
func (w *World) Reference(rate int) Reference {
	return Reference{w, newIdeal(w.now.ball, rate), newIdeal(w.now.ball, rate)}
}

// Ghost returns where an ideal clock has the ball after some real time.
func (r *Reference) Ghost(elapsed time.Duration) Point { return r.ghost.drawn(elapsed) }

// Deviation returns how far the ball is, in tiles, from the ideal run after the
// same game time. A ball that is only late or early has none.
func (r *Reference) Deviation(game time.Duration) float64 {
	return r.twin.exact(game).Distance(r.world.now.ball.at)
}
