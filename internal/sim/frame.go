package sim

import (
	"time"

	"github.com/isotick/isotick/internal/loops"
)

// A Frame is the record of one pass of a loop. A Runner yields them, and so does a game's
// log. Every figure and verdict is made from them.
//
// For a loop that we run, Began == Game + Acc + Dropped + Skipped, to the nanosecond.
type Frame struct {
	// Number counts from 1.
	Number int64
	// Began is the real time so far, and Dt the part of it since the frame before.
	Began, Dt time.Duration
	// Busy is the real time that the updates took.
	Busy time.Duration
	// held is how long a script that sleeps or waits keeps the next frame from beginning.
	// early is the part of that wait that came before its last update. A script that sleeps
	// 40 ms and then updates has a game 40 ms ahead of Began, and yet is on time.
	held, early time.Duration

	// Updates of the Planned ones have run. Lengths lists them, and Covered is their sum.
	Planned, Updates int
	Lengths          []Batch
	Covered          time.Duration

	// These three are totals so far. Game is the time that updates have covered, and
	// Dropped the time that an accumulator has discarded. Skipped is time that a loop
	// with no accumulator to be seen has not run. It is negative if the game ran fast.
	Game, Dropped, Skipped time.Duration
	// Acc is the real time that is still owed. It is an accumulator only if Accumulates
	// is set, and by the loop's own clock that holds Acc + Lead.
	Acc, Lead   time.Duration
	Accumulates bool

	// Drawing says whether anything was presented, and Shown is the game time in the
	// picture that is then on screen.
	Drawing loops.Drawing
	Shown   time.Duration
	// Scored is set if the frame has a Judder: it was displayed, and not as the first.
	// The next frame clears both if it replaces this one before any refresh.
	Scored bool
	Judder time.Duration

	// lag is how much older the picture is than the frame's start, leaving out time
	// that was dropped or skipped.
	lag    time.Duration
	blend  blend
	logged loggedFrame
}

// A Batch is updates of one length that follow each other. A frame can run millions.
type Batch struct {
	Count   int
	Seconds float64
}

// Known says which of a run's figures could be measured. The others are to be left empty.
type Known struct {
	Steps, Game, Judder, Speed bool
	// Model covers what only a loop that we run has: its alpha and its physics.
	Model bool
	// Accumulator covers dropped time and lag too, which follow from it.
	Accumulator bool
}
