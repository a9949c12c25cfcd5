package demo

import "time"

const (
	// SlowFactor is how many times slower than life slow motion is.
	SlowFactor = 20
	// slowBudget is the most lines that are run between two pictures.
	slowBudget = 256
)

// slowMotion steps the paused loop, and stretches each frame to SlowFactor times
// its length. The loop is handed the frame times that it would have measured, so
// its figures are those of the slowed machine. A frame's time is shared evenly
// among the lines that it runs, so that each can be seen.
type slowMotion struct {
	due       time.Duration
	scheduled bool
}

func (d *Demo) slowMotionIsDue() bool {
	return d.settings.SlowMotion && !d.stopped() && d.Now() >= d.slow.due
}

// scheduleSlowMotion is called in a render, from which the loop cannot be stepped.
func (d *Demo) scheduleSlowMotion() {
	if d.slowMotionIsDue() && !d.slow.scheduled {
		d.slow.scheduled = true
		d.Do(d.runSlowMotion)
	}
}

func (d *Demo) runSlowMotion() {
	// Time spent paused, or too busy to keep up, is not made good.
	tick := time.Second / time.Duration(d.settings.TickRate())
	d.slow.due = max(d.slow.due, d.Now()-2*tick)

	for n := 0; n < slowBudget && d.slowMotionIsDue(); n++ {
		d.runOneLine()
	}
	d.slow.scheduled = false
	d.Refresh()
}

func (d *Demo) runOneLine() {
	switch {
	case d.scene.Loop.InFrame():
		d.stepTo(updated)
	case d.phase != rendered:
		d.phase = rendered
	default:
		d.stepTo(begun)
	}
	frame := d.scene.Loop.Stats().Last
	lines := frame.Planned + 2 // the first and the render
	d.slow.due += SlowFactor * frame.Dt / time.Duration(lines)
}
