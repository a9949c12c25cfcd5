package demo

import (
	"time"

	"github.com/isotick/isotick/internal/sim"
)

const (
	// SlowFactor is how many times slower than life slow motion is.
	SlowFactor = 20
	// slowBudget is the most lines that are run between two pictures.
	slowBudget = 256
)

// A phase is how far a frame that is being taken apart has got. The engine renders as
// soon as no update is left, so the demo keeps that picture back until its turn.
type phase int

const (
	rendered phase = iota
	begun
	updated
)

// A stepper takes the frames of a paused loop apart, by keys or in slow motion.
type stepper struct {
	runner *sim.Runner
	// keepPicture is called while the last picture can still be had, and beforeStep at each step.
	keepPicture, beforeStep func()

	phase phase
	// due is when slow motion runs its next line, and claimed is set while that waits its turn.
	due     time.Duration
	claimed bool
}

// finish lets the picture that was kept back be seen.
func (s *stepper) finish() { s.phase = rendered }

// onlyRenderIsLeft is so if slow motion was paused just before that line.
func (s *stepper) onlyRenderIsLeft() bool { return s.phase != rendered && !s.runner.Loop.InFrame() }

// frame finishes the open frame, or runs a new one.
func (s *stepper) frame() {
	s.beforeStep()
	s.runner.StepFrame()
	s.finish()
}

// update runs the next update, and the render follows the last one at once. With stopAtStart,
// a new frame only begins, so that its time is seen to arrive.
func (s *stepper) update(stopAtStart bool) {
	loop := s.runner.Loop
	begins := !loop.InFrame()
	if begins {
		s.stepTo(begun)
	}
	if loop.InFrame() && (!begins || !stopAtStart) {
		s.stepTo(updated)
	}
	if !loop.InFrame() {
		s.finish()
	}
}

// stepTo begins a frame or runs an update. A frame may have begun at full speed, so
// either can be the first step since the picture that is to be kept.
func (s *stepper) stepTo(next phase) {
	if s.phase == rendered {
		s.keepPicture()
	}
	s.phase = next
	s.beforeStep()
	s.runner.StepUpdate()
}

// claim reports whether runSlowly should be called. It says so once, until that has been done.
func (s *stepper) claim(now time.Duration) bool {
	if s.claimed || now < s.due {
		return false
	}
	s.claimed = true
	return true
}

// runSlowly runs the lines that are due, if the demo is still slowed. It stretches each frame
// to SlowFactor times its length, and shares that evenly among the frame's lines. The loop is
// handed the frame times that it would have measured, so its figures are the slowed machine's.
func (s *stepper) runSlowly(now time.Duration, tickRate int, slowed bool) {
	// Time spent paused, or too busy to keep up, is not made good.
	tick := time.Second / time.Duration(tickRate)
	s.due = max(s.due, now-2*tick)

	for n := 0; n < slowBudget && slowed && now >= s.due; n++ {
		switch {
		case s.runner.Loop.InFrame():
			s.stepTo(updated)
		case s.phase != rendered:
			s.finish()
		default:
			s.stepTo(begun)
		}
		frame := s.runner.Loop.Stats().Last
		lines := frame.Planned + 2 // the first and the render
		s.due += SlowFactor * frame.Dt / time.Duration(lines)
	}
	s.claimed = false
}
