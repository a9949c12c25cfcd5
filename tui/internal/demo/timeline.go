package demo

import (
	"slices"
	"time"

	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/sim"
)

const (
	// stillTime is how long a timeline stands at full speed, so that it can be read.
	stillTime = time.Second
	// holdTime is how long it stays on a long frame, or on what a loop would do with one.
	holdTime = 5 * time.Second
	// sampleFrame stands in for a long frame until there has been one.
	sampleFrame = 160 * time.Millisecond
	// longestSample keeps a preview quick.
	longestSample = 2 * time.Second
)

// A Timeline is the frames of one loop that are worth drawing. It never changes.
type Timeline struct {
	// Frames follow each other. The first only says how things stood before the second.
	Frames []sim.Frame
	Kind   TimelineKind
	// Open is set if the last frame has updates still to run.
	Open bool
}

// TimelineKind says which frames a Timeline has.
type TimelineKind int

// The kinds.
const (
	Recent  TimelineKind = iota // a still of the last moments
	Stepped                     // the very last frames, of a loop that is paused or slowed
	Held                        // a long frame that is over, and the next
	Would                       // what the loop would do with a long frame
)

// previewOf runs a loop through ordinary frames and then a long one. It also reports
// whether the ordinary ones juddered. The timeline is nil if a script fails.
func previewOf(config loops.Config, tick, long time.Duration) (timeline *Timeline, judders bool) {
	const settle, ordinary = 5, 50
	var h history
	jumps := 0
	times := append(slices.Repeat([]time.Duration{tick}, ordinary), min(long, longestSample), tick)
	err := sim.Play(config, times, func(f *sim.Frame) {
		h.add(f)
		moved := f.Shown - h.at(min(1, len(h.ring)-1)).Shown
		if f.Number > settle && f.Number <= ordinary && (moved-tick).Abs() > sim.VisibleJudder {
			jumps++
		}
	})
	if err != nil {
		return nil, false
	}
	return &Timeline{Frames: h.copyOut(0, leastFrames), Kind: Would}, jumps > 1 // one may be a loop settling in
}

// A timelinePicker keeps a loop's last frames, and picks those to draw.
type timelinePicker struct {
	history history
	// shown is the timeline on screen. A held one replaces the latest frames, for a while.
	shown, held *Timeline
	// stillUntil is by the demo's clock, and the others by the loop's real time.
	stillUntil, heldUntil, unevenUntil time.Duration
}

// viewing is what the choice of frames depends on, apart from the loop itself.
type viewing struct {
	*Settings
	now time.Duration
	// stepped is set while the demo is paused or slowed. blendChosen is as in a loopSet.
	stepped, blendChosen bool
}

// start forgets all that came before a frame.
func (p *timelinePicker) start(from *sim.Frame) {
	*p = timelinePicker{}
	p.history.add(from)
}

func (p *timelinePicker) hold(timeline *Timeline, from *sim.Frame) {
	p.held = timeline
	p.heldUntil = from.Began + holdTime
}

func (p *timelinePicker) release() { p.held = nil }

// add takes a frame that has ended. If the one before was long, it holds that and returns its time.
func (p *timelinePicker) add(f *sim.Frame) (long time.Duration) {
	p.history.add(f)
	if !p.history.followsLongFrame() {
		return 0
	}
	p.hold(&Timeline{Frames: p.history.copyOut(0, p.history.sinceLongFrame()), Kind: Held}, f)
	return p.history.at(1).Dt
}

// fill gives a state its timeline. The state must have its Reading.
func (p *timelinePicker) fill(state *LoopState, runner *sim.Runner, v viewing) {
	r := &state.Reading
	now := runner.Last().Began
	spiralling := r.Verdict == sim.Spiralling
	// At the wrong speed every picture moves by the wrong amount, evenly or not.
	if r.Motion != sim.Steady && state.Loop.KeepsSpeed && r.KeepsTime() {
		p.unevenUntil = now + holdTime
	}
	state.ShowsMoved = (now < p.unevenUntil || v.blendChosen) && !spiralling

	// Healthy frames look alike under every loop, so the compare view keeps its long one.
	lasting := v.Compare && v.isHealthy()
	if now > p.heldUntil && !lasting || spiralling {
		p.release()
	}
	switch {
	case p.held != nil:
		p.shown = p.held
	case v.stepped:
		p.takeStill(state, runner, Stepped, 0, !v.SideBySide() && runner.Loop.InFrame())
	case p.shown == nil || p.shown.Kind != Recent || v.now >= p.stillUntil:
		// The still ends just after an odd frame, as an oscilloscope's trigger would. A pattern
		// then stands still. But loops that share a rail of frames must all end at the same one.
		ago := 0
		if !v.Compare && !spiralling {
			ago = p.history.sinceOddFrame()
		}
		p.takeStill(state, runner, Recent, ago, spiralling && runner.Loop.InFrame())
		p.stillUntil = v.now + stillTime
		if len(p.history.ring) < leastFrames/2 || spiralling { // the rails are filling
			p.stillUntil = v.now + stillTime/5
		}
	}
	state.Timeline = p.shown
}

// takeStill shows the frames that end so many before the newest and, if open, the one in progress.
func (p *timelinePicker) takeStill(state *LoopState, runner *sim.Runner, kind TimelineKind, ago int, open bool) {
	now := runner.Current()
	if kind == Stepped && p.shown != nil && p.shown.Kind == Stepped {
		last := &p.shown.Frames[len(p.shown.Frames)-1]
		if last.Number == now.Number && last.Updates == now.Updates && p.shown.Open == open {
			return
		}
	}
	frames := p.history.copyOut(ago, p.history.enough(ago, state.Step()))
	open = open && now.Number > frames[len(frames)-1].Number
	if open {
		now.Lengths = keepLengths(nil, &now)
		frames = append(frames, now)
	}
	p.shown = &Timeline{Frames: frames, Kind: kind, Open: open}
}
