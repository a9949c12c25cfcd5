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
	// FPS and UPS are the loop's counts at the time, or zero.
	FPS, UPS float64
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

// preview runs a lane through ordinary frames and then a long one. It also reports
// whether the ordinary ones juddered. The timeline is nil if a script fails.
func preview(lane loops.Lane, tick, long time.Duration) (timeline *Timeline, judders bool) {
	const settle, ordinary = 5, 50
	var h history
	jumps := 0
	times := append(slices.Repeat([]time.Duration{tick}, ordinary), min(long, longestSample), tick)
	err := sim.Play(lane, times, func(f *sim.Frame) {
		h.add(f)
		moved := f.Shown - h.at(min(1, len(h.ring)-1)).Shown
		if f.Number > settle && f.Number <= ordinary && (moved-tick).Abs() > sim.VisibleJudder {
			jumps++
		}
	})
	if err != nil {
		return nil, false
	}
	return &Timeline{Frames: h.copyOut(0, 3), Kind: Would}, jumps > 1 // one may be a loop settling in
}

// isHealthy reports whether the machine's frames are too even to tell loops apart.
func (s *Settings) isHealthy() bool {
	return s.Load == sim.None && s.StepCost == 0 && s.Trace == nil && !s.NoVsync
}

// startTimeline is for a lane whose earlier frames, if any, were those of other settings.
// With announce set, the timeline opens on what the lane would do with a long frame.
func (d *Demo) startTimeline(t *track, lane loops.Lane, rig *sim.Rig, announce bool) {
	t.history = history{}
	t.history.add(new(rig.Current()))
	t.timeline = nil
	t.held = nil
	t.unevenUntil = 0
	if !announce || !d.settings.isHealthy() {
		return
	}
	would, judders := preview(lane, d.settings.TickTime(), d.lastLong)
	if !judders || d.settings.Compare { // or else its own frames have more to show
		t.hold(would, rig.Last())
	}
}

func (t *track) hold(timeline *Timeline, from *sim.Frame) {
	t.held = timeline
	t.heldUntil = from.Began + holdTime
}

// noteFrame takes each frame of a track's rig.
func (d *Demo) noteFrame(t *track, rig *sim.Rig, f *sim.Frame) {
	t.history.add(f)
	if f.Dt >= longFrameTime {
		t.longFrame = rig.Loop.Stats()
	}
	if t.history.followsLongFrame() {
		d.lastLong = t.history.at(1).Dt
		t.hold(&Timeline{Frames: t.history.copyOut(0, 3), Kind: Held}, f)
	}
}

// releaseTimelines is for a step, which is to be seen at once.
func (d *Demo) releaseTimelines() {
	d.sceneTrack.held = nil
	if d.lanes != nil {
		for i := range d.lanes.tracks {
			d.lanes.tracks[i].held = nil
		}
	}
}

// fillTimeline follows fillFigures.
func (d *Demo) fillTimeline(run *Run, t *track, rig *sim.Rig) {
	r := &run.Reading
	now := rig.Last().Began
	// At the wrong speed every picture moves by the wrong amount, evenly or not.
	if r.Motion != sim.Steady && run.Loop.KeepsSpeed && r.Pace != sim.Crawling && r.Pace != sim.Racing {
		t.unevenUntil = now + holdTime
	}
	run.ShowsMoved = (now < t.unevenUntil || d.blendChosen) && r.Verdict != sim.Spiralling

	// Healthy frames look alike under every loop, so the compare view keeps its long one.
	lasting := d.settings.Compare && d.settings.isHealthy()
	if now > t.heldUntil && !lasting || r.Verdict == sim.Spiralling {
		t.held = nil
	}
	stepped := d.scene.Loop.Paused()
	switch {
	case t.held != nil:
		t.timeline = t.held
	case stepped:
		t.takeStill(rig, run, Stepped, 0, d.lanes == nil && rig.Loop.InFrame())
	case t.timeline == nil || t.timeline.Kind != Recent || d.Now() >= t.stillUntil:
		t.takeRecent(rig, run, d.settings.Compare)
		t.stillUntil = d.Now() + stillTime
		if len(t.history.ring) < 16 || r.Verdict == sim.Spiralling { // the rails are filling
			t.stillUntil = d.Now() + stillTime/5
		}
	}
	run.Timeline = t.timeline
}

// takeRecent ends the still just after an odd frame, as an oscilloscope's trigger would. A
// pattern then stands still, and a rare frame is in sight. Lanes that share a rail of
// frames must all end at the same one.
func (t *track) takeRecent(rig *sim.Rig, run *Run, shared bool) {
	spiralling := run.Reading.Verdict == sim.Spiralling
	ago := 0
	if !shared && !spiralling {
		ago = t.history.sinceOddFrame()
	}
	t.takeStill(rig, run, Recent, ago, spiralling && rig.Loop.InFrame())
}

func (t *track) takeStill(rig *sim.Rig, run *Run, kind TimelineKind, ago int, open bool) {
	now := rig.Current()
	if kind == Stepped && t.timeline != nil && t.timeline.Kind == Stepped {
		shown := &t.timeline.Frames[len(t.timeline.Frames)-1]
		if shown.Number == now.Number && shown.Updates == now.Updates && t.timeline.Open == open {
			return
		}
	}
	frames := t.history.copyOut(ago, t.history.enough(ago, run.Step()))
	open = open && now.Number > frames[len(frames)-1].Number
	if open {
		now.Lengths = keepLengths(nil, &now)
		frames = append(frames, now)
	}
	t.timeline = &Timeline{Frames: frames, Kind: kind, Open: open, FPS: run.Reading.FPS, UPS: run.Reading.UPS}
}
