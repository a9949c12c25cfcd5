// Package world is the demo's game: a cursor on a map, and an experiment that
// makes errors in timing visible.
package world

import (
	"cmp"
	"encoding/binary"
	"hash/fnv"
	"math"
	"time"

	"github.com/isotick/isotick/mapgrid"
)

// Move is the game's only event.
type Move = mapgrid.Direction

// World is the state that updates change.
type World struct {
	terrain    *mapgrid.Map // the user's, or nil
	experiment *Experiment
	stage      *Stage

	cursor      mapgrid.Pos
	player      Player
	now, before moving
	game        time.Duration
	changes     int // counts what the body has met that no ideal run could foresee

	rate   int // of the replay
	replay replay
	log    stepLog
}

// moving is the part of the state that the renderer blends.
type moving struct {
	body body
	beat time.Duration // the part of a second that has passed, for the hash
}

// New returns a world with the ball at its start. A nil map means that each
// experiment runs on its own stage.
func New(terrain *mapgrid.Map) *World {
	w := &World{terrain: terrain, rate: 60}
	w.SetExperiment(nil)
	return w
}

// SetExperiment changes the experiment, and resets the world. Nil means the ball.
func (w *World) SetExperiment(e *Experiment) {
	w.experiment = cmp.Or(e, &ball)
	w.stage = w.experiment.stage
	if w.terrain != nil && w.experiment.anyMap {
		start := w.terrain.Start()
		hashed := Point{X: float64(start.X), Y: float64(start.Y)}
		w.stage = &Stage{Map: w.terrain, tile: Point{X: 1}, hashed: hashed}
	}
	w.Reset()
}

// Experiment returns the experiment that is running.
func (w *World) Experiment() *Experiment { return w.experiment }

// Stage returns where it runs.
func (w *World) Stage() *Stage { return w.stage }

// Reset puts everything back at its start.
func (w *World) Reset() {
	w.cursor = w.stage.Map.Start()
	w.player = Player{}
	w.now.beat = 0
	w.launch()
}

// Restart starts the experiment and its score over, and leaves the cursor alone. A game
// that is being played goes on, since its score is not the loop's.
func (w *World) Restart() {
	if !w.experiment.played {
		w.launch()
	}
}

func (w *World) launch() {
	w.now.body = w.experiment.start(w.stage.Point(w.cursor))
	w.before = w.now
	w.replay = replay{body: w.now.body}
	w.log.taken = w.log.added
	w.changes++
}

// SetRate gives pinball's replay so many steps a second, in place of 60.
func (w *World) SetRate(rate int) { w.rate = rate }

// Update makes the moves in order, then lets dt pass. Seconds is the same span
// for the physics, free of rounding to nanoseconds.
func (w *World) Update(dt time.Duration, seconds float64, moves []Move) {
	w.before = w.now
	b := &w.now.body
	for _, move := range moves {
		switch {
		case move == Tap:
			tapPawn(b)
			w.changes++
		case w.experiment.played:
			w.hop(move)
		default:
			w.cursor = w.stage.Map.Move(w.cursor, move)
		}
	}
	if len(moves) > 0 && w.experiment.followsCursor {
		home := w.stage.Point(w.cursor)
		b.leash += home.Distance(b.home)
		b.home = home
		w.changes++
	}

	w.game += dt
	w.now.beat = (w.now.beat + dt) % time.Second
	w.experiment.advance(b, seconds, &w.log)
	if w.experiment.played {
		w.endTurn(seconds)
	}
	if w.experiment.replayed && seconds > 0 {
		w.replay.follow(w.experiment, b, seconds, w.rate)
	}
}

// Score returns how the trials have gone.
func (w *World) Score() Score { return w.now.body.score }

// Pose is the world as it is to be drawn.
type Pose struct {
	// Cursor jumps from tile to tile and is never blended.
	Cursor mapgrid.Pos
	// Ball is the experiment's body, whatever that is.
	Ball Point
	// Trial counts launches from 0. Astray is set once the trial has gone wrong.
	Trial  int
	Astray bool
	// Player is for the crossing, whose Ball has in X how far the cars have driven.
	Player Player
}

// Pose blends the state before the last update (alpha 0) with the current one
// (alpha 1). From 1 to 2 it extrapolates.
func (w *World) Pose(alpha float64) Pose {
	before, now := &w.before.body, &w.now.body
	nearer := now
	if alpha < 1-nearly {
		nearer = before
	}
	return Pose{
		Cursor: w.cursor,
		Ball:   w.experiment.blend(before, now, alpha),
		Trial:  nearer.trial,
		Astray: nearer.astray,
		Player: w.player,
	}
}

// Hash returns a digest of the state. Worlds that differ in one bit differ in it.
func (w *World) Hash() uint64 {
	b := &w.now.body
	start := w.stage.Map.Start()
	x := float64(w.cursor.X-start.X) + w.stage.hashed.X
	y := float64(w.cursor.Y-start.Y) + w.stage.hashed.Y
	var data []byte
	for _, n := range [...]float64{
		b.at.X, b.at.Y, b.at.Z, b.velocity.X, b.velocity.Y, b.velocity.Z,
		float64(w.now.beat), x, y,
	} {
		data = binary.LittleEndian.AppendUint64(data, math.Float64bits(n))
	}
	h := fnv.New64a()
	h.Write(data)
	return h.Sum64()
}
