package lab

import (
	"cmp"
	"time"

	"github.com/isotick/isotick/engine"
)

// Frame is a simulation's frame that has ended.
type Frame struct {
	engine.Stats
	// Shown is the game time in its picture.
	Shown time.Duration
	// Scored is set if the frame has a Judder: it was displayed, and not as the first.
	Scored bool
	Judder time.Duration
}

// RunFrames is RunOne for a caller who wants more of each frame. The Frame is reused.
func (s *Simulation) RunFrames(strategy engine.Strategy, each func(*Frame) error) (Result, error) {
	r, err := s.newRun(strategy)
	if err != nil {
		return Result{}, err
	}
	out := relay{each: each}
	var frame Frame
	err = s.play(r, func() error {
		frame.Stats = r.rendered
		frame.Shown = r.Shown()
		if r.loop.Scripted {
			frame.Alpha = r.script().Drawing().Alpha
		}
		return out.pass(&frame, &r.meter)
	})
	err = cmp.Or(err, out.flush())
	return r.finish(), err
}

// A relay hands frames on one behind, since only the next tells whether one was seen.
type relay struct {
	each    func(*Frame) error // may be nil
	held    Frame
	holding bool
}

// pass takes a frame that the meter has been given, if it was displayed.
func (r *relay) pass(frame *Frame, meter *judderMeter) error {
	displayed := meter.newest.frame == frame.Frames
	if displayed && meter.seen.frame != r.held.Frames {
		r.held.Scored = false
		r.held.Judder = 0
	}
	err := r.flush()
	if err != nil {
		return err
	}
	r.held = *frame
	r.holding = true
	if displayed {
		s, scored := meter.newestScore()
		r.held.Scored = scored
		r.held.Judder = s.judder
	}
	return nil
}

func (r *relay) flush() error {
	if !r.holding || r.each == nil {
		return nil
	}
	r.holding = false
	return r.each(&r.held)
}
