package sim

import "time"

const (
	// updateBudget is the most updates of one frame that run without a break.
	// A frame can owe millions, and keys and signals must get their turn.
	updateBudget = 4096
	// longestSteppedWork keeps a spiral from multiplying at each key press.
	longestSteppedWork = 10 * time.Second
)

// StepUpdate moves a paused runner on by one update. Between frames it runs none,
// but begins a frame as long as the load or a Hitch makes it, so that the
// accumulator can be seen full.
func (r *Runner) StepUpdate() {
	if r.Loop.InFrame() {
		r.Loop.AdvanceUpdate(0)
		return
	}
	r.releaseHitch()
	r.beginSteppedFrame()
}

// StepFrame finishes the open frame of a paused runner, or else runs a new one, as
// long as the load would have made it. A frame of more than a few thousand
// updates is left open for the next call.
func (r *Runner) StepFrame() {
	if !r.Loop.InFrame() {
		r.beginSteppedFrame()
	}
	for n := 0; n < updateBudget && r.Loop.InFrame(); n++ {
		r.Loop.AdvanceUpdate(0)
	}
}

func (r *Runner) beginSteppedFrame() {
	work := time.Duration(r.last.Updates) * r.settings.UpdateCost()
	dt := r.lag.skipWait(min(work, longestSteppedWork))
	r.Loop.AdvanceUpdate(dt)
}
