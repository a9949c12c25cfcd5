package sim

import (
	"math"
	"slices"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/loops"
)

// Describe fills in what kind of loop the user has brought, by running it through slow,
// fast and stalled frames. That also meets most of a script's mistakes before anyone is watching.
func Describe(loop *loops.Loop) error {
	slow := slices.Repeat([]time.Duration{47 * time.Millisecond}, 100)
	fast := slices.Repeat([]time.Duration{4 * time.Millisecond}, 500)
	stalls := []time.Duration{2 * time.Second, 4 * time.Second}

	var frames []Frame
	lengths := map[float64]bool{}
	err := Play(loops.Config{Loop: loop}, slices.Concat(slow, fast, stalls), func(f *Frame) {
		frames = append(frames, *f)
		for _, batch := range f.Lengths {
			lengths[batch.Seconds] = true
		}
	})
	if err != nil {
		return err
	}
	afterSlow := &frames[len(slow)-1]
	settled := &frames[len(slow)+settlingFrames] // a loop may average its frame times
	afterFast := &frames[len(slow)+len(fast)-1]
	loop.Accumulates = afterSlow.Accumulates
	loop.KeepsSpeed = keptSpeed(&Frame{}, afterSlow) && keptSpeed(settled, afterFast)
	// With no limit, the updates in a frame keep growing with its length.
	loop.CanSpiral = frames[len(frames)-1].Updates > frames[len(frames)-2].Updates*3/2
	loop.Repeatable = len(lengths) == 1
	loop.Varies = len(lengths) > 1
	for length := range lengths {
		if loop.Repeatable && loop.Scripted {
			loop.Step = length
		}
	}
	if loop.Scripted { // which no setting reaches
		return nil
	}
	return Play(loops.Config{Loop: loop, Cap: 1}, slow, func(f *Frame) { loop.Capped = f.Game < frames[f.Number-1].Game })
}

// keptSpeed reports whether game time kept within a tenth of real time between two frames.
func keptSpeed(from, to *Frame) bool {
	speed := float64(to.Game-from.Game) / float64(to.Began-from.Began)
	return math.Abs(speed-1) < 0.1
}

// KeepsUp reports whether a config's limit on one frame leaves room for frames of dt.
func KeepsUp(config loops.Config, dt time.Duration) bool {
	const frames = 100 // enough to meet the accumulator at many phases
	config.Backlog = engine.Drop
	dropped := false
	err := Play(config, slices.Repeat([]time.Duration{dt}, frames), func(f *Frame) { dropped = f.Dropped > 0 })
	return err == nil && !dropped
}

// RunsLoggedSteps reports whether a loop runs the same steps as the game did, in so many
// frames of the trace. A game starts at a phase of its own, and reads its clock a moment
// away from the log's, so a step may fall in the frame beside.
func (s *Simulation) RunsLoggedSteps(config loops.Config, frames int64) (bool, error) {
	const (
		enough  = 100_000 // frames
		leeway  = 2       // steps, between the furthest ahead and the furthest behind
		longest = time.Minute
	)
	r, err := newOffline(nil, Settings{Config: config})
	if err != nil {
		return false, err
	}
	cursor := s.Trace.Cursor()
	cursor.Next() // the first frame's steps may be for time before the log
	var ahead, most, least int
	var compared, equal int64
	for compared < min(frames-1, enough) && most-least <= leeway {
		dt, _ := cursor.Next()
		extra := r.frame(&playedFrame{dt: min(dt, longest)}).Updates - cursor.Game().Steps
		compared++
		if extra == 0 {
			equal++
		}
		ahead += extra
		most = max(most, ahead)
		least = min(least, ahead)
	}
	return most-least <= leeway && compared > 0 && 2*equal >= compared, cursor.Err()
}
