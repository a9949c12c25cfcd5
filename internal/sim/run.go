package sim

import (
	"fmt"
	"math"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/histogram"
	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/world"
)

const (
	// hopeless is the frame time at which a simulation gives up on a spiral.
	hopeless = 10 * time.Second
	// hopelessUpdates is how many updates a simulation runs in frames whose work
	// takes longer than that, for a loop with no limit of its own.
	hopelessUpdates = 1_000_000
)

// Result is what a whole run came to.
type Result struct {
	// Lane has no Loop if the run is that of the game that wrote a log.
	Lane  loops.Lane
	Name  string
	Known Known
	Figures

	Frames, Updates     int64
	Real, Game, Dropped time.Duration
	// Elapsed is the real time that the figures are of.
	Elapsed time.Duration
	Hash    uint64
	// GaveUp is set if the run was stopped early. Unrun counts the updates of a frame
	// that it was stopped before.
	GaveUp bool
	Unrun  int
}

// WhyStopped is for a run that GaveUp.
func (r *Result) WhyStopped() string {
	cause := "could not catch up"
	if r.Verdict == Spiralling {
		cause = "spiralled"
	}
	return fmt.Sprintf("%s %s, and was stopped after frame %d", r.Name, cause, r.Frames)
}

// A source makes the record of each frame that it is handed.
type source interface {
	// frame returns nil if the source has stopped.
	frame(*playedFrame) *Frame
	finish() (Result, error)
}

// A run is a Rig that is handed its frames, and waits for nothing.
type run struct {
	*Rig
	overdue int // updates in frames of hopeless work
	gaveUp  bool
	unrun   int
}

// newRun takes a nil world to leave the physics out.
func newRun(w *world.World, s Settings) (*run, error) {
	s.Clock = &engine.VirtualClock{}
	rig, err := NewRig(w, s, nil)
	if err != nil {
		return nil, err
	}
	if w != nil {
		rig.physics.patience = math.Inf(1)
	}
	rig.unwatched = true
	rig.hostScript()
	rig.meter.judders = &histogram.Histogram{}
	return &run{Rig: rig}, nil
}

func (r *run) frame(played *playedFrame) *Frame {
	if r.gaveUp {
		return nil
	}
	r.lag.logged = played.logged
	r.Loop.AdvanceUpdate(max(played.dt, r.last.held))
	if r.meter.canSpiral && r.meter.cost > 0 {
		r.giveUpIfHopeless(r.Loop.Stats().Last.Planned)
	}
	for r.Loop.InFrame() && !r.gaveUp {
		r.Loop.AdvanceUpdate(0)
	}
	if r.gaveUp || r.Err() != nil {
		return nil
	}
	r.gaveUp = r.meter.spiralling && played.dt > hopeless
	return r.last
}

// giveUpIfHopeless decides on a frame of so many updates, before the first.
func (r *run) giveUpIfHopeless(updates int) {
	if updates > int(hopeless/r.meter.cost) {
		r.overdue += updates
	}
	if r.overdue > hopelessUpdates {
		r.meter.spiralling = r.meter.cost > r.step
		r.gaveUp = true
		r.unrun = updates
	}
}

func (r *run) finish() (Result, error) {
	result := r.meter.overall(r.physics.outcome())
	result.Lane = r.settings.Lane
	result.Name = result.Lane.Loop.Name()
	result.Known = knownOf(result.Lane.Loop)
	result.GaveUp = r.gaveUp
	result.Unrun = r.unrun
	if r.physics != nil {
		result.Hash = r.World().Hash()
	}
	return result, r.Err()
}

func knownOf(loop *loops.Loop) Known {
	return Known{Steps: true, Game: true, Judder: true, Speed: true, Model: true, Accumulator: !loop.Scripted}
}

// Play runs a lane, with no physics, through frames of the given times. It passes each
// record on, and fails only if the settings are out of range or a script fails.
func Play(lane loops.Lane, times []time.Duration, each func(*Frame)) error {
	r, err := newRun(nil, Settings{Lane: lane})
	if err != nil {
		return err
	}
	for _, dt := range times {
		frame := r.frame(&playedFrame{dt: dt})
		if frame == nil {
			break
		}
		each(frame)
	}
	return r.Err()
}
