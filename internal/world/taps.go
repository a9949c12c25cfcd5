package world

import (
	"strings"
	"time"

	"github.com/isotick/isotick/mapgrid"
)

// Each tap of a scripted player walks a pawn one tile towards a flag. A trial fails
// if five taps leave it anywhere else.
var taps = Experiment{
	name:       "taps",
	failure:    "off the flag",
	fault:      "keys miscounted",
	note:       "Break it: press u to read keys once a frame, then v for a fast machine.",
	stage:      walkway,
	trialTime:  2.6, // leaves the longest step room after the last tap
	launch:     launchPawn,
	step:       stepPawn,
	mustFinish: true,
	tapped:     true,
}

var walkway = newStage(strings.Repeat("0", lastTile+1), Stage{Middle: Point{Y: startY - 4}, Goal: Point{Y: flagY}, tile: Point{Y: -1}})

// Tap is the scripted player's key. It moves the pawn, and not the cursor.
const Tap Move = mapgrid.Right + 1

const (
	// Tiles are counted from the pawn's start. It walks against Y.
	flagTile, lastTile = 5, 7
	startY, flagY      = 3, startY - flagTile
	pawnSpeed          = 10.0

	tapGap = 0.3 // seconds
	// tapSpread makes each tap fall differently among frames and steps.
	tapSpread = 0.05
	// judgedAt is the age by which the last tap has had its effect.
	judgedAt = (flagTile + 1) * tapGap
)

func launchPawn(b *body) {
	b.at = Point{Y: startY}
	b.home = b.at
	b.taps = 0
}

// tapPawn sends the pawn one tile further. It cannot tell a new tap from one that it
// has been given before.
func tapPawn(b *body) {
	if b.taps > 0 { // or else the tap is left over from another trial
		b.home.Y = max(b.home.Y-1, startY-lastTile)
	}
}

func stepPawn(b *body, dt float64) {
	b.at.Y = max(b.at.Y-pawnSpeed*dt, b.home.Y)

	if b.at.Y < flagY {
		b.decide(failed)
	}
	if b.taps < flagTile || b.age < judgedAt || b.at != b.home {
		return
	}
	if b.at.Y > flagY {
		b.decide(failed)
	}
	b.finish(passed) // unless it has failed by now
}

// Taps returns how many times the scripted player has pressed Tap since the last
// call, for the caller to deliver. The player's clock is ahead of the last update by
// the time that the loop has yet to run.
func (w *World) Taps(ahead time.Duration) int {
	return w.experiment.play(&w.now.body, ahead.Seconds())
}

func (e *Experiment) play(b *body, ahead float64) (count int) {
	if !e.tapped || b.age == 0 { // an update must first clear any old tap away
		return 0
	}
	for b.taps < flagTile && tapTime(b.trial, b.taps) <= b.age+ahead {
		b.taps++
		count++
	}
	return count
}

// tapTime returns the age of a trial at one of its taps, counted from 0.
func tapTime(trial, tap int) float64 {
	return float64(tap+1)*tapGap + tapSpread*spread(trial*flagTile+tap, goldenStride)
}
