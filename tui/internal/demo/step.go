package demo

import (
	"fmt"
	"time"

	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/words"
)

// A phase is how far a frame that is being taken apart has got. The engine renders as
// soon as no update is left, so the demo keeps that picture back until its turn.
type phase int

const (
	rendered phase = iota
	begun
	updated
)

// stepTo begins a frame or runs an update. A frame may have begun at full speed, so
// either can be the first step since the picture that is to be kept.
func (d *Demo) stepTo(next phase) {
	if d.phase == rendered {
		d.fillScene(true)
	}
	d.phase = next
	d.releaseTimelines()
	d.scene.StepUpdate()
}

// onlyRenderIsLeft is so if slow motion was paused just before that line.
func (d *Demo) onlyRenderIsLeft() bool {
	return d.lanes == nil && d.phase != rendered && !d.scene.Loop.InFrame()
}

// pauseToStep stops the demo. A viewer who steps through a script holds it.
func (d *Demo) pauseToStep() {
	if !d.stopped() {
		d.paused = true
	}
	d.syncPause()
}

func (d *Demo) stepFrame() {
	d.pauseToStep()
	if !d.onlyRenderIsLeft() {
		d.releaseTimelines()
		d.scene.StepFrame()
	}
	d.phase = rendered
	d.note = stepFrameNote
}

// stepUpdate begins a frame, so that its time is seen to arrive, or else runs the
// frame's next update. The render follows the last one at once.
func (d *Demo) stepUpdate() {
	// The lanes' frames do not line up, so no one update is the next.
	if d.lanes != nil || d.onlyRenderIsLeft() {
		d.stepFrame()
		return
	}
	d.pauseToStep()
	loop := d.scene.Loop
	begins := !loop.InFrame()
	if begins {
		d.stepTo(begun)
	}
	stopsAtBegin := d.code.has(loops.Add) || d.settings.Loop.Scripted
	if loop.InFrame() && (!begins || !stopsAtBegin) {
		d.stepTo(updated)
	}
	d.note = d.stepNote()
	if !loop.InFrame() {
		d.phase = rendered
	}
}

func (d *Demo) stepNote() string {
	frame := d.scene.Loop.Stats().Last
	_, given := d.scene.Moves(nil)
	switch {
	case frame.Planned == 0 && d.settings.Loop.Scripted:
		return "That frame ran no update. Press , for the next frame."
	case frame.Planned == 0:
		return "That frame was too short for an update. Press , for the next frame."
	case frame.Updates == 0:
		return "A frame has begun. Press , to run its first update."
	}
	return fmt.Sprintf("Update %d of %d %s. Press , to go on.", frame.Updates, frame.Planned, Took(given, d.settings.FrameInput))
}

// Took says what an update did with the keys.
func Took(keys int, frameInput bool) string {
	verb := either(frameInput, "saw", "took")
	if keys == 0 {
		return verb + " no keys"
	}
	return verb + " " + words.Count(keys, "key")
}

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
