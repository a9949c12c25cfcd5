package sim

import (
	"math"
	"time"

	"github.com/isotick/isotick/internal/histogram"
)

// A Survey describes a simulation's frames themselves, whatever loop runs on them.
type Survey struct {
	*Simulation
	Frames  int64
	Elapsed time.Duration
	Times   histogram.Histogram
	// Undisplayed counts the frames that never reached the display.
	Undisplayed int64
	// Slip is the share of real time by which the frames, in whole refreshes, fall short.
	Slip float64

	// ending holds when the last frames began, in no order.
	ending  [64]time.Duration
	excerpt *excerpt // nil unless there are so many frames that it stands in for them
}

// Survey goes through the frames once. It may run beside Run.
func (s *Simulation) Survey() (*Survey, error) {
	v := &Survey{Simulation: s}
	part := s.newExcerpt()
	screen := display{refresh: s.RefreshRate()}
	frames := newPlayback(&s.Machine, s.Duration)
	for frames.next(0) {
		stay, displayed := screen.show(frames.dt, &frames.logged)
		if !displayed || screen.refresh > 0 && stay == 0 {
			v.Undisplayed++
		}
		v.Times.Add(frames.dt)
		v.ending[v.Frames%int64(len(v.ending))] = frames.elapsed
		v.Frames++
		v.Elapsed = frames.elapsed
		part.offer(frames.elapsed, &frames.logged)
	}
	v.Slip = screen.slip(v.Elapsed)
	if len(part.frames) >= excerptFrames/10 { // or else its parts fell in a few long stalls
		v.excerpt = part
	}
	if frames.err() == nil && s.Refresh > 0 && s.UpdateCost() > 0 {
		return v, v.findWorstSlip()
	}
	return v, frames.err()
}

// findWorstSlip is for updates that take time, which makes each loop's frames its own.
func (v *Survey) findWorstSlip() error {
	v.Slip = 0
	for _, config := range v.Configs {
		r, err := newOfflineAt(start{}, Settings{Config: config, Machine: v.Machine})
		if err != nil {
			return err
		}
		result, err := v.playAll(r)
		if err != nil {
			return err
		}
		slip := r.meter.display.slip(result.Real)
		if math.Abs(slip) > math.Abs(v.Slip) {
			v.Slip = slip
		}
	}
	return nil
}
