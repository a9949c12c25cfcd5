package demo

import (
	"slices"
	"time"

	"github.com/isotick/isotick/internal/sim"
)

const (
	// keptFrames hold two steps at the lowest rate, and seven at the highest frame rate.
	keptFrames = 128
	// leastFrames fill a rail, unless they are very short.
	leastFrames = 40
	// keptBatches is more updates of different lengths than a rail can tell apart.
	keptBatches = 64
)

// history is the records of a loop's last frames.
type history struct {
	ring  []sim.Frame
	added int
}

// add takes the frame after the newest, or else a later record of the newest.
func (h *history) add(f *sim.Frame) {
	if h.added == 0 || f.Number != h.at(0).Number {
		h.added++
	}
	if len(h.ring) < min(h.added, keptFrames) {
		h.ring = append(h.ring, sim.Frame{})
	}
	slot := h.at(0)
	lengths := keepLengths(slot.Lengths[:0], f)
	*slot = *f
	slot.Lengths = lengths
}

// keepLengths appends a frame's lengths to dst, or their mean if there are too many.
func keepLengths(dst []sim.Batch, f *sim.Frame) []sim.Batch {
	if len(f.Lengths) > keptBatches {
		return append(dst, sim.Batch{Count: f.Updates, Seconds: f.Covered.Seconds() / float64(f.Updates)})
	}
	return append(dst, f.Lengths...)
}

// at returns the frame so many before the newest.
func (h *history) at(ago int) *sim.Frame { return &h.ring[(h.added-1-ago)%keptFrames] }

// copyOut returns some frames, oldest first, which end so many before the newest.
func (h *history) copyOut(ago, count int) []sim.Frame {
	frames := make([]sim.Frame, count, count+1)
	for i := range frames {
		frames[i] = *h.at(ago + count - 1 - i)
		frames[i].Lengths = slices.Clone(frames[i].Lengths)
	}
	return frames
}

// enough returns how many frames, ending so many before the newest, can fill any rail:
// leastFrames, and three steps' worth.
func (h *history) enough(ago int, step time.Duration) int {
	count := min(leastFrames, len(h.ring)-ago)
	for ago+count < len(h.ring) && h.at(ago).Began-h.at(ago+count-1).Began < 3*step {
		count++
	}
	return count
}

// followsLongFrame reports whether the frame before the newest stood out from both its
// neighbours, by more than a missed tick.
func (h *history) followsLongFrame() bool {
	const least = 45 * time.Millisecond
	return len(h.ring) >= 3 && h.at(1).Dt > max(least, 2*h.at(0).Dt, 2*h.at(2).Dt)
}

// sinceLongFrame returns how many frames to show with a long one, which is the last but one:
// those since any other as long, which would be taken for it.
func (h *history) sinceLongFrame() int {
	count := 3
	for count < min(len(h.ring), leastFrames) && 2*h.at(count-1).Dt < h.at(1).Dt {
		count++
	}
	return count
}

// sinceOddFrame returns how many frames to go back to be two after the latest odd one: one
// that ran fewer updates than most do, or more. It returns 0 if there has been none within
// stillTime, so that a slow machine's timeline does not stay on old frames.
func (h *history) sinceOddFrame() int {
	const after, reach = 2, 40
	count := min(len(h.ring)-1, reach)
	for count > 0 && h.at(0).Began-h.at(count-1).Began > stillTime {
		count--
	}
	tally := map[int]int{}
	usual := 0
	for ago := range count {
		updates := h.at(ago).Updates
		tally[updates]++
		if tally[updates] > tally[usual] {
			usual = updates
		}
	}
	for ago := after; ago < count; ago++ {
		if h.at(ago).Updates != usual {
			return ago - after
		}
	}
	return 0
}
