package demo

import (
	"time"

	"github.com/isotick/isotick/engine"
)

const (
	// SlotTime is the real time in one column of the timeline.
	SlotTime = 100 * time.Millisecond
	// Slots is how many columns are kept.
	Slots = 160
)

// Timeline is the last few seconds of a loop, by time rather than by frame, so
// that one bad frame stays in sight among the many good ones.
type Timeline struct {
	slots [Slots]Slot
	real  time.Duration
}

// Slot is the worst of the frames in one SlotTime.
type Slot struct {
	Dt, Judder time.Duration
	// Updates is the count that stands out most, and Dropped is the sum.
	Updates, Dropped int32
	// Ended is clear if a long frame went right through the slot.
	Ended bool
}

// Newest returns the number of the slot that the last frame ended in.
func (t *Timeline) Newest() int64 { return int64((t.real - 1) / SlotTime) }

// Slot returns slot n, or false if it is still to come or has been forgotten.
func (t *Timeline) Slot(n int64) (Slot, bool) {
	if t.real == 0 || n < 0 || n > t.Newest() || n <= t.Newest()-Slots {
		return Slot{}, false
	}
	return t.slots[n%Slots], true
}

func (t *Timeline) add(frame *engine.FrameStats, judder time.Duration) {
	began := t.Newest()
	t.real += frame.Dt
	for n := max(began, t.Newest()-Slots) + 1; n <= t.Newest(); n++ {
		t.slots[n%Slots] = Slot{Dt: frame.Dt}
	}
	slot := &t.slots[t.Newest()%Slots]
	slot.Dt = max(slot.Dt, frame.Dt)
	slot.Judder = max(slot.Judder, judder)
	slot.Dropped += clamp32(frame.Dropped)
	if updates := clamp32(frame.Updates); !slot.Ended || standsOut(updates, slot.Updates) {
		slot.Updates = updates
	}
	slot.Ended = true
}

// standsOut prefers the larger count, but lets a beat's 0 and 2 take turns.
func standsOut(updates, shown int32) bool {
	return updates > shown || updates == 0 && shown == 2
}

func clamp32(n int) int32 { return int32(min(n, 1<<20)) }
