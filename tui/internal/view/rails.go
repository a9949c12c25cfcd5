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

// isLike allows for a timer that is a little off: frames of 16 and 17 ms are alike. The other block may be nil.
func (b *block) isLike(other *block) bool {
	return other != nil && b.kind == other.kind && b.count == other.count && (b.length-other.length).Abs() < min(2*ms, b.length/9)
}

// rounded gives a frame of nearly the usual length just that, so that one label serves all such
// frames. Where updates are as long as their frames, the two must say the same.
func (ch *chart) rounded(b *block, usual time.Duration) *block {
	if b.kind != frameBlock || b.count > 1 || !ch.Loop.Repeatable {
		return b
	}
	rounded := *b
	rounded.length = usual
	if b.isLike(&rounded) {
		return &rounded
	}
	return b
}

// An axis turns time into columns.
type axis struct {
	origin time.Duration // the time at column 0
	scale  float64       // columns a second
}

func (a axis) column(t time.Duration) int { return int(math.Round((t - a.origin).Seconds() * a.scale)) }

func (a axis) columns(length time.Duration) float64 { return length.Seconds() * a.scale }

// A chart is as much of a loop's timeline as fits on screen.
type chart struct {
	*demo.LoopState
	// frames[0] is not drawn. It holds the running totals from before frames[1], which is.
	frames []sim.Frame
}

// A frame or an update needs so many columns to be drawn by itself, and frames that are
// joined need room for their count.
const leastFrame, leastUpdate, leastJoined = 1.9, 2.9, 11

// step returns the length of the loop's whole step.
func (ch *chart) step() time.Duration {
	if ch.Loop.Step > 0 {
		return time.Duration(ch.Loop.Step * float64(time.Second))
	}
	return ch.Step()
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
func (ch *chart) frameRail(a axis) []block {
	var rail []block
	var at time.Duration
	// Without vsync, frames differ by the timer's noise. That must not break a run of them up.
	brief := min(3*ms, ch.step()/4)
	for i := 1; i < len(ch.frames); i++ {
		dt := ch.frames[i].Dt
		last := len(rail) - 1
		longer := max(dt, ch.frames[i-1].Dt)
		tooShort := longer < brief || a.columns(longer) < leastFrame
		if last >= 0 && tooShort && ch.takesMore(&rail[last], a) {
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

// takesMore reports whether a block of short frames has run no update, or has no room for its count.
func (ch *chart) takesMore(b *block, a axis) bool {
	return ch.frames[b.frame].Updates == 0 || a.columns(b.length) < leastJoined && ch.Reading.Pace != sim.Racing
}

// start returns when the rail of updates begins: before the frames, by the time then owed.
func (ch *chart) start() time.Duration {
	if !ch.frames[0].Accumulates {
		return 0
	}
	return -ch.frames[0].Acc
}

// updateRail ends with the frames, unless the game or the loop's clock is ahead of real time.
func (ch *chart) updateRail(a axis) []block {
	var rail []block
	at := ch.start()
	add := func(kind blockKind, length time.Duration, count, frame int) {
		if length > 0 {
			rail = append(rail, block{kind, at, length, count, frame})
			at += length
		}
	}
	var ahead time.Duration // game time that has run before its real time came
	for i := 1; i < len(ch.frames); i++ {
		f, before := &ch.frames[i], &ch.frames[i-1]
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
		if ch.Timeline.Open && i == len(ch.frames)-1 {
			pending = ch.pending(f)
			add(pendingBlock, pending, f.Planned-f.Updates, i)
			if !f.Accumulates && f.Acc == 0 { // fixed counts all of dt as skipped until it has run
				skipped -= pending
			}
		}
		add(droppedBlock, f.Dropped-before.Dropped, 1, i)
		add(skippedBlock, skipped, 1, i)
		ahead = max(0, -skipped)
		if i == len(ch.frames)-1 {
			add(accBlock, acc(f)-pending, 1, i)
		}
	}
	return rail
}

// pending returns the game time of the updates that an open frame has yet to run.
func (ch *chart) pending(f *sim.Frame) time.Duration {
	if !ch.Loop.Repeatable {
		return f.Acc
	}
	return time.Duration(f.Planned-f.Updates) * ch.step()
}

// end returns when the later of the two rails ends.
func (ch *chart) end() time.Duration {
	end := ch.frames[len(ch.frames)-1].Began - ch.frames[0].Began
	for _, b := range ch.updateRail(axis{}) {
		end = max(end, b.end())
	}
	return end
}

// times returns how long each frame that is drawn took.
func (ch *chart) times() []time.Duration {
	times := make([]time.Duration, 0, len(ch.frames))
	for _, f := range ch.frames[1:] {
		times = append(times, f.Dt)
	}
	return times
}

// usualFrame returns the median of the last few frames' times.
func (ch *chart) usualFrame() time.Duration {
	const few = 9
	times := ch.times()
	times = times[max(0, len(times)-few):]
	slices.Sort(times)
	median := times[(len(times)-1)/2]
	if (median - ch.step()).Abs() < min(ms/2, ch.step()/20) { // or a timer's noise would label a frame 16 ms, and its update 17
		return ch.step()
	}
	return max(time.Microsecond, median)
}

// chartOf returns the last frames of a loop's timeline, which must have one to draw.
func chartOf(state *demo.LoopState, count int) *chart {
	frames := state.Timeline.Frames
	return &chart{LoopState: state, frames: frames[max(0, len(frames)-1-count):]}
}

// fitCharts picks the frames of each loop that fit so many columns, and one axis for all.
// It gives a step a whole number of columns, so that equal steps look equal.
func fitCharts(states []*demo.LoopState, width int) ([]*chart, axis) {
	// The fewest frames to show. A long one needs a neighbour on each side, and a spiral
	// must be seen to grow.
	const usualCount, spiralCount, steppedCount = 3, 4, 2
	// overhang is how many columns a rail may be too long, since that is rounded away.
	const overhang = 0.4
	count := usualCount
	switch {
	case states[0].Reading.Verdict == sim.Spiralling:
		count = spiralCount
	case states[0].Timeline.Kind == demo.Stepped:
		count = steppedCount
	}
	_, _, needed := extentOf(states, count)
	lead := chartOf(states[0], len(states[0].Timeline.Frames))
	a := axis{scale: lead.scale(needed, width)}
	for more := count + 1; more < len(lead.frames); more++ {
		_, _, span := extentOf(states, more)
		if a.columns(span) > float64(width)+overhang {
			break
		}
		count = more
	}
	var charts []*chart
	charts, a.origin, _ = extentOf(states, count)
	return charts, a
}

// extentOf returns the last frames of each loop, when the first of their rails begins,
// and the time from then to the end of the last.
func extentOf(states []*demo.LoopState, count int) (charts []*chart, from, span time.Duration) {
	var to time.Duration
	for _, state := range states {
		ch := chartOf(state, count)
		from = min(from, ch.start())
		to = max(to, ch.end())
		charts = append(charts, ch)
	}
	return charts, from, to - from
}

// span returns the time to show in so many columns: a frame or an update for every few, and
// at least the time that is needed.
func (ch *chart) span(needed, frame, step time.Duration, width int) time.Duration {
	const (
		fewestBlocks, mostBlocks = 6, 36
		blockColumns             = 7
		// A rail wider than usualWidth shows more than is needed.
		usualWidth = 100
		// leastHalfSteps are in sight, even if that crowds the frames.
		leastHalfSteps = 5
	)
	blocks := time.Duration(min(mostBlocks, max(fewestBlocks, width/blockColumns)))
	ofFrames := max(blocks*frame, step*leastHalfSteps/2)
	withContext := needed * time.Duration(max(width, usualWidth)) / usualWidth
	return max(withContext, min(blocks*step, ofFrames))
}

// scale returns the columns a second. If it can, it gives both steps and frames whole columns.
func (ch *chart) scale(needed time.Duration, width int) float64 {
	const (
		leastPerStep = 2    // columns, below which whole ones would waste too much room
		nearlyWhole  = 0.05 // of a column
		mostShrunk   = 0.8
		rounding     = 0.01
	)
	frame, step := ch.usualFrame(), ch.step()
	if !ch.Loop.Repeatable && !ch.Loop.CanSpiral { // its updates are as long as its frames
		step = min(step, frame)
	}
	span := ch.span(needed, frame, step, width)
	perStep := float64(width) * float64(step) / float64(span)
	if perStep < leastPerStep {
		return float64(width) / span.Seconds()
	}
	whole := math.Floor(perStep + rounding)
	for _, columns := range []float64{whole, whole - 1, whole + 1, whole - 2} {
		perFrame := columns * float64(frame) / float64(step)
		fits := columns >= mostShrunk*whole && columns*float64(needed)/float64(step) <= float64(width)
		if fits && math.Abs(perFrame-math.Round(perFrame)) < nearlyWhole {
			return columns / step.Seconds()
		}
	}
	return whole / step.Seconds()
}
