package lab

import (
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/engine/world"
	"github.com/isotick/isotick/internal/catalog"
	"github.com/isotick/isotick/internal/histogram"
)

// history is how many frames a Rig remembers.
const history = 512

// Observer is told what a Rig does, on the loop's goroutine.
type Observer interface {
	// Rendered follows each frame, and each tick while paused.
	Rendered()
	// Delayed is called again and again while a load, or a great many updates,
	// hold a frame up.
	Delayed()
}

// A Rig is the demo's world on an engine loop, under a load. It is the one way
// to run a lane: in the scene, a comparison, a simulation or for the advice.
type Rig struct {
	// Loop runs the rig. Change its settings and reset it through the Rig.
	Loop *engine.Loop[world.Move]

	world    *world.World
	lag      lagClock
	keys     keyboard
	observer Observer

	settings  Settings
	rate      int           // of the ideal run
	step      time.Duration // at that rate
	loop      *catalog.Loop
	offline   bool // no key waits for it, so it takes as long as it must
	noPhysics bool // only its timing is of interest

	hitch   bool  // asked for, and held back until the next render
	updates int64 // counts towards the updateBudget
	// latestStep is the length of a script's last update, which its alpha is a part of.
	latestStep time.Duration

	// As of the last render.
	pose    world.Pose
	picture picture
	present time.Duration // game time plus the accumulator
	epoch   time.Duration // the clock's time less the loop's real time

	// As of the last frame that ended.
	rendered engine.Stats
	frames   [history]frameRecord
	judge    judge
	display  display
	meter    judderMeter
	recent   window
	total    tally
	judders  *histogram.Histogram // nil unless percentiles are wanted
}

type frameRecord struct {
	engine.FrameStats
	judder time.Duration
}

// NewRig returns a rig on s.Clock, with w set to s.Experiment. The
// observer may be nil.
func NewRig(w *world.World, s Settings, observer Observer) (*Rig, error) {
	err := s.check()
	if err != nil {
		return nil, err
	}
	if s.Clock == nil {
		s.Clock = engine.SystemClock()
	}
	r := &Rig{world: w, observer: observer}
	r.lag = lagClock{Clock: s.Clock, timer: frameTimer{settings: &r.settings}}

	config := s.Config
	config.Clock = &r.lag
	r.Loop, err = engine.New(game{r}, config)
	if err != nil {
		return nil, err
	}
	r.lag.paused = r.Loop.Paused
	if observer != nil {
		r.lag.waiting = observer.Delayed
	}
	r.adopt(s)
	w.SetExperiment(s.Experiment)
	r.Reset()
	return r, nil
}

// adopt takes on settings that the loop has accepted.
func (r *Rig) adopt(s Settings) {
	r.settings = s
	r.settings.Config = r.Loop.Config()
	r.settings.Clock = r.lag.Clock // the loop's own has this rig's load in it
	r.loop = catalog.Of(r.settings.Strategy)
	r.rate = r.idealRate()
	r.step = time.Second / time.Duration(r.rate)
}

// Settings returns the settings, with the defaults filled in.
func (r *Rig) Settings() Settings { return r.settings }

// Configure changes the settings, other than the Clock, while the rig runs. A
// new experiment resets it.
func (r *Rig) Configure(s Settings) error {
	err := s.check()
	if err != nil {
		return err
	}
	err = r.Loop.Configure(s.Config)
	if err != nil {
		return err
	}
	old, oldLoop := r.settings, r.loop
	r.adopt(s)
	s = r.settings

	if s.experiment() != old.experiment() {
		r.world.SetExperiment(s.Experiment)
		r.Reset()
		return nil
	}
	if s.Seed != old.Seed || s.Trace != old.Trace {
		r.lag.restart()
	}
	if r.Loop.Paused() && (s.Load != old.Load || s.TickRate() != old.TickRate()) {
		r.lag.timed = false // the next frame stepped is one of the new load
	}
	newLoop := s.Rate != old.Rate || r.loop.Name() != oldLoop.Name() || r.loop.Own != oldLoop.Own
	newLoop = newLoop || r.loop.Scripted && r.loop != oldLoop
	if newLoop {
		r.world.SetRate(r.rate)
		r.latestStep = r.step
		r.judge.stale = true
	}
	newBlend := s.Interpolate != old.Interpolate || s.Extrapolate != old.Extrapolate
	if newLoop || newBlend || s.refreshRate() != old.refreshRate() {
		r.restartJudder()
	}
	return nil
}

// Reset starts the world, the statistics and the load over.
func (r *Rig) Reset() {
	r.world.Reset()
	r.world.SetRate(r.rate)
	r.latestStep = r.step
	r.Loop.Reset()
	r.lag.restart()
	r.keys = keyboard{}
	r.hitch = false
	r.pose = r.world.Pose(1)
	r.picture = picture{}
	r.present = 0
	r.epoch = r.lag.Now()
	r.rendered = engine.Stats{}
	r.judge.start(r.world, r.rate, &r.rendered)
	r.restartJudder()
}

func (r *Rig) restartJudder() {
	r.display = display{refresh: r.settings.refreshRate()}
	r.meter = judderMeter{}
	r.recent = window{}
	r.total = tally{}
}

// Hitch makes one frame take 250 ms: the one after the next render, so that
// the screen can announce it first, or the next that StepUpdate begins.
func (r *Rig) Hitch() { r.hitch = true }

func (r *Rig) releaseHitch() {
	if r.hitch {
		r.hitch = false
		r.lag.timer.hitch = true
	}
}

// World returns the world that the rig runs.
func (r *Rig) World() *world.World { return r.world }

// Pose returns the world as it was last rendered.
func (r *Rig) Pose() world.Pose { return r.pose }

// Shown returns the game time in the last picture rendered.
func (r *Rig) Shown() time.Duration { return r.picture.shown }

// Frames returns the number of the last frame that ended.
func (r *Rig) Frames() int64 { return r.rendered.Frames }

// Frame returns the record of frame n, counted from 1. It returns false if that
// frame is unfinished or forgotten.
func (r *Rig) Frame(n int64) (engine.FrameStats, bool) {
	if !r.remembers(n) {
		return engine.FrameStats{}, false
	}
	return r.frames[n%history].FrameStats, true
}

// Judder returns how much further, or less far, frame n moved the game on than
// the display's clock. It is zero for a frame that is unfinished or forgotten,
// or that was never displayed.
func (r *Rig) Judder(n int64) time.Duration {
	if !r.remembers(n) {
		return 0
	}
	return r.frames[n%history].judder
}

func (r *Rig) remembers(n int64) bool {
	return n >= 1 && n <= r.rendered.Frames && n > r.rendered.Frames-history
}
