package engine

import (
	"math"
	"time"
)

// Smooth is Catchup on a filtered clock. A display refreshes at a steady rate,
// but a program reads the time a little early or late. That noise turns steps
// of 1 1 1 1 into 0 2 0 2, and makes an interpolated picture judder. Smooth
// estimates when the refreshes really were, and takes both its steps and the
// renderer's fraction from that.
//
// Its clock leads real time by at most a step and at most a sixtieth of a
// second, so the game stays within a step of real time. It may be ahead, which
// makes Stats.Owed negative. Noise of over about a quarter of a step, or of a
// refresh, gets through. After a stall it is steady again in a second or two.
//
// On a display with a variable refresh rate the variation is real, and Catchup
// is steadier.
type Smooth struct{}

// Name returns "smooth".
func (Smooth) Name() string { return "smooth" }

// Plan implements Strategy. The filter belongs to the Stepper and comes with
// the Frame, so a strategy that wraps Smooth should pass its own Frame on, and
// keep the Lead. A Frame made by hand has no filter, and gets Catchup's plan.
func (Smooth) Plan(f Frame) Plan {
	if f.clock == nil {
		return Catchup{}.Plan(f)
	}
	lead := f.clock.lead(f)
	f.Due = max(0, int(f.Owed+lead.Seconds()*float64(f.Rate)/f.Per.Seconds()))
	plan := Catchup{}.Plan(f)
	plan.Lead = lead
	return plan
}

// A smoothClock is real time, less the noise in its timestamps, plus an offset.
// The offset keeps frames away from the edge of a step, where the least noise
// would move an update from one frame to the next.
type smoothClock struct {
	// The Stepper keeps these up to date.
	unread time.Duration // real time that the filter has not seen
	scale  float64

	filter refreshFilter
	offset float64 // in seconds
}

// maxLead, in seconds, leaves room for any noise that can be filtered out. At a
// low rate, a lead of half a step would be a visible jump.
const maxLead = 1.0 / 60

// lead returns how far the clock is ahead in this frame.
func (c *smoothClock) lead(f Frame) time.Duration {
	step := f.Per.Seconds() / float64(f.Rate)
	room := min(step, maxLead)
	if c.offset == 0 {
		c.offset = room / 2
	}
	if c.unread > 0 {
		c.filter.observe(c.unread.Seconds())
		c.unread = 0
		c.offset += c.pushFromEdge(f.Owed*step, step, room)
		c.offset = max(room/4, min(c.offset, room*3/4))
	}
	lead := max(0, min(c.offset+c.filter.correction*c.scale, room))
	return time.Duration(lead * float64(time.Second))
}

// pushFromEdge returns the change of offset that keeps this frame clear of a
// step's edge. The first frame gets all that it needs. After that, the surer the
// filter is, the smaller the margin and the gentler the push, so that it cannot
// be seen.
func (c *smoothClock) pushFromEdge(owed, step, room float64) float64 {
	period := c.filter.period * c.scale
	if period == 0 {
		return 0
	}
	// With several frames to a step, each of them has its turn at the edge.
	spacing := step / max(1, math.RoundToEven(step/period))
	gain := c.filter.gain()
	drift := math.Abs(period - spacing*math.RoundToEven(period/spacing))
	if drift > gain*spacing/2 {
		return 0 // frames and steps are in no simple ratio, so edges pass anyway
	}

	position := (owed + c.offset + c.filter.correction*c.scale) / spacing
	fromEdge := (position - math.RoundToEven(position)) * spacing
	widest := min(min(spacing, room)/4, c.filter.uncertainty())
	margin := widest * math.Sqrt(gain)
	push := max(0, min(margin-math.Abs(fromEdge), widest*gain))
	return math.Copysign(push, fromEdge)
}
