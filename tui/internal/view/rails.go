package view

import (
	"math"
	"slices"
	"time"

	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/tui/internal/demo"
)

// A blockKind says what a stretch of a rail stands for.
type blockKind int

const (
	frameBlock blockKind = iota
	updateBlock
	droppedBlock // time that an accumulator discarded
	skippedBlock // time that a loop with no accumulator to be seen did not run
	pendingBlock // updates that the open frame has yet to run
	accBlock
)

// A block is a stretch of a rail. Its times count from the start of the first frame.
type block struct {
	kind          blockKind
	start, length time.Duration
	// count is how many frames or updates it stands for.
	count int
	// frame is the index of the frame that it is, or that it belongs to. Of several, the last.
	frame int
}

func (b *block) end() time.Duration { return b.start + b.length }

// An axis turns time into columns.
type axis struct {
	origin time.Duration // the time at column 0
	scale  float64       // columns a second
}

func (a axis) column(t time.Duration) int { return int(math.Round((t - a.origin).Seconds() * a.scale)) }

func (a axis) columns(length time.Duration) float64 { return length.Seconds() * a.scale }

// A strip is the frames of a timeline that are on screen.
type strip struct {
	*demo.Run
	// frames has one before those that are drawn, as a Timeline has.
	frames []sim.Frame
}

// A frame or an update needs so many columns to be drawn by itself, and frames that are
// joined need room for their count.
const leastFrame, leastUpdate, leastJoined = 1.9, 2.9, 11

// step returns the length of the loop's whole step.
func (s *strip) step() time.Duration {
	if s.Loop.Step > 0 {
		return time.Duration(s.Loop.Step * float64(time.Second))
	}
	return s.Step()
}

// acc returns what a frame left in the accumulator. That is by the loop's own clock if it is
// ahead. If it is behind, as Phaser's is after a long frame, more time is still to come.
func acc(f *sim.Frame) time.Duration {
	if !f.Accumulates {
		return 0
	}
	return max(0, f.Acc+max(0, f.Lead))
}

// frameRail joins frames that are too short to draw, up to the next that ran an update.
func (s *strip) frameRail(a axis) []block {
	var rail []block
	var at time.Duration
	for i := 1; i < len(s.frames); i++ {
		dt := s.frames[i].Dt
		last := len(rail) - 1
		joins := last >= 0 && a.columns(max(dt, s.frames[i-1].Dt)) < leastFrame &&
			(s.frames[i-1].Updates == 0 || a.columns(rail[last].length) < leastJoined)
		if joins {
			rail[last].length += dt
			rail[last].count++
			rail[last].frame = i
		} else {
			rail = append(rail, block{frameBlock, at, dt, 1, i})
		}
		at += dt
	}
	return rail
}

// start returns when the rail of updates begins: before the frames, by the time then owed.
func (s *strip) start() time.Duration {
	if !s.frames[0].Accumulates {
		return 0
	}
	return -s.frames[0].Acc
}

// updateRail ends with the frames, unless the game or the loop's clock is ahead of real time.
func (s *strip) updateRail(a axis) []block {
	var rail []block
	at := s.start()
	add := func(kind blockKind, length time.Duration, count, frame int) {
		if length > 0 {
			rail = append(rail, block{kind, at, length, count, frame})
			at += length
		}
	}
	var ahead time.Duration // game time that has run before its real time came
	for i := 1; i < len(s.frames); i++ {
		f, before := &s.frames[i], &s.frames[i-1]
		if f.Updates > 0 && a.columns(f.Covered)/float64(f.Updates) < leastUpdate {
			add(updateBlock, f.Covered, f.Updates, i)
		} else {
			for _, batch := range f.Lengths {
				for range batch.Count {
					add(updateBlock, time.Duration(math.Round(batch.Seconds*1e9)), 1, i)
				}
			}
		}
		skipped := f.Skipped - before.Skipped - ahead
		var pending time.Duration
		if s.Timeline.Open && i == len(s.frames)-1 {
			pending = s.pending(f)
			add(pendingBlock, pending, f.Planned-f.Updates, i)
			if !f.Accumulates && f.Acc == 0 { // fixed counts all of dt as skipped until it has run
				skipped -= pending
			}
		}
		add(droppedBlock, f.Dropped-before.Dropped, 1, i)
		add(skippedBlock, skipped, 1, i)
		ahead = max(0, -skipped)
		if i == len(s.frames)-1 {
			add(accBlock, acc(f)-pending, 1, i)
		}
	}
	return rail
}

// pending returns the game time of the updates that an open frame has yet to run.
func (s *strip) pending(f *sim.Frame) time.Duration {
	if !s.Loop.Repeatable {
		return f.Acc
	}
	return time.Duration(f.Planned-f.Updates) * s.step()
}

// end returns when the later of the two rails ends.
func (s *strip) end() time.Duration {
	end := s.frames[len(s.frames)-1].Began - s.frames[0].Began
	for _, b := range s.updateRail(axis{}) {
		end = max(end, b.end())
	}
	return end
}

// times returns how long each frame that is drawn took.
func (s *strip) times() (times []time.Duration) {
	for _, f := range s.frames[1:] {
		times = append(times, f.Dt)
	}
	return times
}

// usualFrame returns the median of the last few frames' times.
func (s *strip) usualFrame() time.Duration {
	times := s.times()
	times = times[max(0, len(times)-9):]
	slices.Sort(times)
	return max(time.Microsecond, times[(len(times)-1)/2])
}

// stripOf returns the last frames of a run's timeline, which must have one to draw.
func stripOf(run *demo.Run, count int) *strip {
	frames := run.Timeline.Frames
	return &strip{Run: run, frames: frames[max(0, len(frames)-1-count):]}
}

// fitStrips picks the frames of each run that fit so many columns, and one axis for all.
// It gives a step a whole number of columns, so that equal steps look equal.
func fitStrips(runs []*demo.Run, width int) ([]*strip, axis) {
	count := 3
	switch {
	case runs[0].Reading.Verdict == sim.Spiralling:
		count = 4 // so that they are seen to grow
	case runs[0].Timeline.Kind == demo.Stepped:
		count = 2
	}
	_, _, needed := extentOf(runs, count)
	lead := stripOf(runs[0], math.MaxInt32)
	a := axis{scale: lead.scale(needed, width)}
	for more := count + 1; more < len(lead.frames); more++ {
		_, _, span := extentOf(runs, more)
		if a.columns(span) > float64(width)+0.4 {
			break
		}
		count = more
	}
	var strips []*strip
	strips, a.origin, _ = extentOf(runs, count)
	return strips, a
}

// extentOf returns the last frames of each run, when the first of their rails begins,
// and the time from then to the end of the last.
func extentOf(runs []*demo.Run, count int) (strips []*strip, from, span time.Duration) {
	var to time.Duration
	for _, run := range runs {
		s := stripOf(run, count)
		from = min(from, s.start())
		to = max(to, s.end())
		strips = append(strips, s)
	}
	return strips, from, to - from
}

// scale returns the columns a second at which about a dozen frames or updates are in sight,
// and at least the time that is needed.
func (s *strip) scale(needed time.Duration, width int) float64 {
	frame, step := s.usualFrame(), s.step()
	if !s.Loop.Repeatable && !s.Loop.CanSpiral { // its updates are as long as its frames
		step = min(step, frame)
	}
	inSight := time.Duration(min(11, max(6, width/6)))
	span := max(needed, inSight*min(frame, step), min(inSight*step, max(inSight*frame, step*5/2)))
	if s.Timeline.Kind == demo.Held || s.Timeline.Kind == demo.Would {
		span = max(needed, time.Millisecond)
	}
	perStep := float64(width) * float64(step) / float64(span)
	if perStep < 2 {
		return float64(width) / span.Seconds()
	}
	// A scale near that is better if it gives frames whole columns too.
	whole := math.Floor(perStep + 0.01)
	for _, columns := range []float64{whole, whole - 1, whole + 1, whole - 2} {
		perFrame := columns * float64(frame) / float64(step)
		fits := columns >= 0.8*whole && columns*float64(needed)/float64(step) <= float64(width)
		if fits && math.Abs(perFrame-math.Round(perFrame)) < 0.05 {
			return columns / step.Seconds()
		}
	}
	return whole / step.Seconds()
}
