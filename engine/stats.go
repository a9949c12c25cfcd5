package engine

import "time"

// Stats is the loop's account of time since the start or the last reset.
// Paused time is left out of all of it.
//
// At any moment, under any strategy and to the nanosecond:
//
//	Real == Game + Owed + Dropped + Skew
//
// Skew stays zero for as long as every strategy used accumulates, at a time
// scale of 1.
type Stats struct {
	// Frames and Updates count those begun.
	Frames, Updates int64
	// Real is the sum of all frame times, and Game that of all updates.
	Real, Game time.Duration
	// Owed is the accumulator. It is negative while the game is ahead. Without
	// an accumulator, it is what is left of the frame's Span.
	Owed time.Duration
	// Lead is the last Plan's. By the strategy's own clock, the accumulator
	// holds Owed + Lead.
	Lead time.Duration
	// Dropped is the time discarded, and DroppedSteps the same in steps. A
	// frame discards as it begins, before its updates.
	Dropped      time.Duration
	DroppedSteps int64
	// Skew is real time that was never owed: that which slow motion left out, or
	// Fixed at a low frame rate. It is negative if the game was run fast.
	Skew time.Duration
	// Accumulating is the last Plan's Accumulate.
	Accumulating bool
	// Alpha is the fraction for the renderer, from 0 to 1.
	Alpha float64

	// FPS and UPS count the frames and updates of about the last second. Speed
	// is game time over real time in that window. All three start at zero.
	FPS, UPS, Speed float64

	// Last describes the frame in progress, or else the one just finished.
	Last FrameStats

	// Waiting events are in a Loop's queue; Refused ones found it full.
	Waiting int
	Refused int64
}

// FrameStats describes one frame.
type FrameStats struct {
	// Dt is the time since the frame before.
	Dt time.Duration
	// Planned is how many updates the strategy asked for, Updates how many
	// have begun, and Dropped how many steps were discarded.
	Planned, Updates, Dropped int
	// DroppedTime is the time discarded, which need not be whole steps.
	DroppedTime time.Duration
	// Busy is the time that the updates have taken. Only a Loop measures it.
	Busy time.Duration
}
