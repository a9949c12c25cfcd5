package sim

import (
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

	var frames []Frame
	var lengths Spread
	note := func(f *Frame) {
		frames = append(frames, *f)
		lengths.Add(f)
	}
	err := Play(loops.Config{Loop: loop}, slices.Concat(slow, fast), note)
	if err != nil {
		return err
	}
	step := lengths.Step()
	stall := max(2*time.Second, 4*step)
	err = Play(loops.Config{Loop: loop}, []time.Duration{fast[0], stall, 2 * stall}, note)
	if err != nil {
		return err
	}
	afterSlow := &frames[len(slow)-1]
	settled := &frames[len(slow)+settlingFrames] // a loop may average its frame times
	afterFast := &frames[len(slow)+len(fast)-1]
	loop.Accumulates = afterSlow.Accumulates
	loop.KeepsSpeed = keptSpeed(&Frame{}, afterSlow, step) && keptSpeed(settled, afterFast, step)
	// With no limit, the updates in a frame keep growing with its length.
	loop.CanSpiral = frames[len(frames)-1].Updates > max(2, frames[len(frames)-2].Updates*3/2)
	loop.Varies = lengths.Varies()
	loop.Repeatable = lengths.Any && !loop.Varies
	if loop.Repeatable && loop.Scripted {
		loop.Step = lengths.Longest
	}
	if loop.Scripted { // which no setting reaches
		return nil
	}
	return Play(loops.Config{Loop: loop, Cap: 1}, slow, func(f *Frame) { loop.Capped = f.Game < frames[f.Number-1].Game })
}

// keptSpeed reports whether the screen would find the speed right between two frames.
func keptSpeed(from, to *Frame, step time.Duration) bool {
	span := to.Began - from.Began
	return (to.Game - from.Game - span).Abs() < share(span, glanceLimit)+step
}

// KeepsUp reports whether a config's limit on one frame leaves room for frames of dt.
func KeepsUp(config loops.Config, dt time.Duration) bool {
	const frames = 100 // enough to meet the accumulator at many phases
	config.Backlog = engine.Drop
	dropped := false
	err := Play(config, slices.Repeat([]time.Duration{dt}, frames), func(f *Frame) { dropped = f.Dropped > 0 })
	return err == nil && !dropped
}
