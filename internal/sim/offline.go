package sim

import (
	"fmt"
	"math"
	"time"

	"github.com/isotick/isotick/engine"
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
	// Config has no Loop if the run is that of the game that wrote a log.
	Config loops.Config
	Name   string
	Known  Known
	Figures

	Frames, Updates     int64
	Real, Game, Dropped time.Duration
	// Elapsed is the real time that the figures are of. Step is the loop's or, for a log,
	// what a frame with updates usually covers.
	Elapsed, Step time.Duration
	Hash          uint64
	// Parted is how far a log's picture got from its game, if that was more than a leap.
	Parted time.Duration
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

// offline is a Runner that is handed its frames, and waits for nothing.
type offline struct {
	*Runner
	overdue int // updates in frames of hopeless work
	gaveUp  bool
	unrun   int
}

// newOffline takes a nil world to leave the physics out.
func newOffline(w *world.World, s Settings) (*offline, error) {
	runner, err := NewRunner(w, s, &engine.VirtualClock{}, nil)
	if err != nil {
		return nil, err
	}
	if w != nil {
		runner.physics.patience = math.Inf(1)
	}
	runner.unwatched = true
	runner.hostScript()
	r := &offline{Runner: runner}
	r.judgeWholeRun(0)
	return r, nil
}

func (r *offline) judgeWholeRun(settling int64) {
	r.meter.judgeWholeRun(settling)
	r.meter.perfectMachine = r.settings.isPerfect()
}

// forget leaves the frames so far out of the figures.
func (r *offline) forget() {
	before := r.meter.slope
	r.startMeter()
	r.judgeWholeRun(0)
	r.meter.slope = before
	r.meter.startAfter(r.last)
}

// newOfflineAt returns a runner with no physics, whose accumulator already holds a phase.
func newOfflineAt(from start, s Settings) (*offline, error) {
	// Another loop takes the phase, or a filter would learn it as a frame. A script
	// keeps its own accumulator, which nothing but a frame can reach.
	first := s
	if !s.Loop.Scripted {
		first = Settings{Config: loops.Config{Loop: loops.Of(engine.Accumulator{}), Rate: s.Rate}}
	}
	r, err := newOffline(nil, first)
	if err != nil {
		return nil, err
	}
	if from.phase > 0 {
		r.Loop.Advance(from.phase)
	}
	err = r.Configure(s)
	r.changed = false
	r.startMeter()
	r.judgeWholeRun(from.settling)
	return r, err
}

func (r *offline) frame(played *playedFrame) *Frame {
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
func (r *offline) giveUpIfHopeless(updates int) {
	if updates > int(hopeless/r.meter.cost) {
		r.overdue += updates
	}
	if r.overdue > hopelessUpdates {
		r.meter.spiralling = r.meter.cost > r.step
		r.gaveUp = true
		r.unrun = updates
	}
}

func (r *offline) finish() (Result, error) {
	result := r.meter.overall(r.physics.outcome())
	result.Config = r.settings.Config
	result.Step = r.ownStep()
	result.Name = result.Config.Loop.Name()
	result.Known = knownOf(result.Config.Loop)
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

// Play runs a loop, with no physics, through frames of the given times. It passes each
// record on, and fails only if the settings are out of range or a script fails.
func Play(config loops.Config, times []time.Duration, each func(*Frame)) error {
	r, err := newOffline(nil, Settings{Config: config})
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
