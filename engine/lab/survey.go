package lab

import (
	"math"
	"time"
)

// A survey describes the frames themselves, before any loop has run on them.
type survey struct {
	duration time.Duration // the simulation's
	excerpt  *excerpt      // nil unless there are very many frames

	frames  int64
	elapsed time.Duration
	times   histogram
	// ending holds when the last frames began, in no order.
	ending [64]time.Duration

	unseen      int64 // frames that never reached the display
	displayTime time.Duration

	median, longest time.Duration
	// A hitch is a frame far longer than the median. The others are ordinary.
	hitches         int64
	longestOrdinary time.Duration
}

func (s *Simulation) survey() (*survey, error) {
	v := &survey{duration: s.Duration}
	// The cost of steps makes each loop's frames its own, so no excerpt serves all.
	if s.Settings.UpdateCost() == 0 {
		v.excerpt = newExcerpt(s.expectedFrames(), s.length())
	}
	screen := display{refresh: s.Settings.refreshRate()}
	frames := newPlayback(&s.Settings, s.Duration)
	for {
		dt, ok := frames.next(0)
		if !ok {
			break
		}
		v.elapsed += dt
		v.ending[v.frames%int64(len(v.ending))] = v.elapsed
		v.times.add(dt)
		if v.excerpt != nil {
			v.excerpt.offer(v.elapsed, frames.logged())
		}

		stay, displayed := screen.show(dt, frames.logged())
		v.displayTime += stay
		if !displayed || screen.refresh > 0 && stay == 0 {
			v.unseen++
		}
		v.frames++
	}

	if v.excerpt != nil && len(v.excerpt.frames) < excerptFrames/10 {
		v.excerpt = nil // its parts fell in a few long stalls
	}

	v.median = v.times.percentile(50)
	v.longest = v.times.percentile(100)
	hitch := max(2*v.median, v.median+30*time.Millisecond)
	for _, b := range v.times.buckets {
		if b.largest > hitch {
			v.hitches += b.count
		} else {
			v.longestOrdinary = max(v.longestOrdinary, b.largest)
		}
	}
	return v, frames.err()
}

func (s *Simulation) expectedFrames() float64 {
	trace := s.Settings.Trace
	if trace == nil {
		return s.Duration.Seconds() * float64(s.Settings.TickRate())
	}
	return float64(trace.Frames) * float64(s.length()) / float64(max(1, trace.Total))
}

// edgePhase returns what an accumulator must start with for the last frames to
// begin on the edge of a step, where noise does the most harm. Where a log
// starts is an accident, so a phase is counted back from its end.
func (v *survey) edgePhase(rate int) time.Duration {
	// A mean of angles, since 0.01 and 0.99 of a step are close together.
	var x, y float64
	for _, began := range v.ending[:min(v.frames, int64(len(v.ending)))] {
		steps := (began % time.Second).Seconds() * float64(rate)
		sin, cos := math.Sincos(2 * math.Pi * steps)
		x += cos
		y += sin
	}
	pastEdge := math.Atan2(y, x) / (2 * math.Pi)
	toEdge := math.Ceil(pastEdge) - pastEdge
	return time.Duration(toEdge / float64(rate) * float64(time.Second))
}

// usualRate returns the frames a second that the display mostly shows.
func (v *survey) usualRate(s *Settings) float64 {
	hz := s.refreshRate()
	if hz == 0 {
		hz = float64(v.likelyRefresh())
	}
	if hz == 0 {
		return 1 / v.median.Seconds()
	}
	refreshes := math.Round(v.median.Seconds() * hz)
	return hz / max(1, refreshes)
}

var commonRefreshRates = []int{30, 50, 60, 75, 90, 100, 120, 144, 165, 240}

// likelyRefresh returns the common refresh rate that the frame times cluster
// round, or zero.
func (v *survey) likelyRefresh() int {
	for _, hz := range commonRefreshRates {
		period := time.Second / time.Duration(hz)
		var onRefresh, single int64
		var singleTime time.Duration
		for _, b := range v.times.buckets {
			whole := b.largest.Round(period)
			if whole == 0 || (b.largest-whole).Abs() > period/4 {
				continue
			}
			onRefresh += b.count
			if whole == period {
				single += b.count
				singleTime += b.largest * time.Duration(b.count)
			}
		}
		if 10*onRefresh < 9*v.frames || 2*single <= v.frames {
			continue
		}
		mean := singleTime / time.Duration(single)
		if (mean - period).Abs() < period/100 {
			return hz
		}
	}
	return 0
}
