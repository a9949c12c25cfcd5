package advice

import (
	"math"
	"time"

	"github.com/isotick/isotick/internal/catalog"
	"github.com/isotick/isotick/internal/histogram"
)

// A Survey describes the frames themselves, and how to run a lane over them. Set
// its fields, Add every frame, and then Advise.
type Survey struct {
	// Refresh is the display's rate in Hz, or zero if it has no fixed one.
	// RefreshGiven means that the user named it.
	Refresh         float64
	RefreshGiven    bool
	VariableRefresh bool
	// Slip is the share of real time by which the frames, in whole refreshes, fall short.
	Slip float64
	// Logged means that the frames come from a game's log.
	Logged   bool
	StepCost time.Duration
	// ExcerptFrames is zero unless there are so many frames that an excerpt stands
	// in for them.
	ExcerptFrames int64

	// LaneOf returns a loop with the settings that it starts from.
	LaneOf func(*catalog.Loop) catalog.Lane
	// Run runs a lane whose accumulator starts at phase, over the excerpt or the whole.
	Run func(lane catalog.Lane, phase time.Duration, excerpt bool) (Run, error)

	frames  int64
	elapsed time.Duration
	times   histogram.Histogram
	// ending holds when the last frames began, in no order.
	ending [64]time.Duration

	unseen int64 // frames that never reached the display

	median, longest time.Duration
	// A hitch is a frame far longer than the median. The others are ordinary.
	hitches         int64
	longestOrdinary time.Duration
}

// Run is what one run of a lane measured.
type Run struct {
	// Judder and Lag are means. Judder leaves out what dropped time caused.
	Judder, Lag time.Duration
	// Jumps counts the frames with judder that anyone can see, and Jump is their mean judder.
	Jumps int64
	Jump  time.Duration
	// Lost is the part of Elapsed that the game did not cover.
	Lost, Elapsed time.Duration
	// Leap is the most game time in one frame.
	Leap time.Duration
}

// Add takes a frame of dt, and how long the picture before it stayed on the display.
func (v *Survey) Add(dt, stay time.Duration, displayed bool) {
	v.elapsed += dt
	v.ending[v.frames%int64(len(v.ending))] = v.elapsed
	v.times.Add(dt)
	if !displayed || v.Refresh > 0 && stay == 0 {
		v.unseen++
	}
	v.frames++
}

// Frames returns how many have been added.
func (v *Survey) Frames() int64 { return v.frames }

func (v *Survey) findHitches() {
	v.median = v.times.Percentile(50)
	v.longest = v.times.Percentile(100)
	hitch := max(2*v.median, v.median+30*time.Millisecond)
	for _, b := range v.times.Buckets {
		if b.Largest > hitch {
			v.hitches += b.Count
		} else {
			v.longestOrdinary = max(v.longestOrdinary, b.Largest)
		}
	}
}

// Phases returns at most so many accumulators to start with, evenly spread through a step.
func (v *Survey) Phases(rate int, most int64) []time.Duration {
	// An even number, for a loop that rounds and so has its edge at half a step.
	const plenty = 14
	count := time.Duration(max(1, min(most, plenty)/2*2))
	step := time.Second / time.Duration(rate)
	edge := v.edgePhase(rate)
	var phases []time.Duration
	for i := range count {
		phases = append(phases, (edge+step*i/count)%step)
	}
	return phases
}

// edgePhase returns what an accumulator must start with for the last frames to
// begin on the edge of a step, where noise does the most harm. Where a log
// starts is an accident, so a phase is counted back from its end.
func (v *Survey) edgePhase(rate int) time.Duration {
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
