package sim

import (
	"cmp"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/world"
)

// Observer is told what a Runner does, on the loop's goroutine.
type Observer interface {
	// Rendered follows each frame, and each tick while paused.
	Rendered()
	// Delayed is called again and again while a load, or a great many updates,
	// hold a frame up.
	Delayed()
}

// A Runner runs a loop on a machine, and makes a record of each frame. Nothing else runs a
// loop: not the screen, a simulation, the advice or a check.
type Runner struct {
	// Loop runs the runner. Change its settings and reset it through the Runner.
	Loop *engine.Loop[world.Move]
	// OnFrame, if set, gets each frame as it ends. The record lasts until the next has ended.
	OnFrame func(*Frame)

	settings Settings
	step     time.Duration // of the ideal run
	script   loops.Script  // nil unless the loop is in Lua
	lag      lagClock
	physics  *physics // nil if only the timing is of interest
	observer Observer
	meter    meter
	// unwatched is set in a simulation.
	unwatched bool

	// The frame that is open, the last that ended and the one before that take turns.
	open, last, before *Frame
	// changed is set from a change of loop or rate until the next frame has ended.
	changed bool
	hitch   bool // asked for, and held back until the next render
	// latestStep is the length of a script's last update, which its alpha is a part of.
	latestStep time.Duration

	// As of the last render.
	rendered engine.Stats
	picture  picture
	epoch    time.Duration // the clock's time less the loop's real time
}

// NewRunner returns a runner with w set to s.Experiment. The observer may be nil.
// So may w, which leaves the physics out, and with it all methods that concern the world.
func NewRunner(w *world.World, s Settings, clock engine.Clock, observer Observer) (*Runner, error) {
	err := s.Complete()
	if err != nil {
		return nil, err
	}
	r := &Runner{settings: s, observer: observer}
	r.lag = lagClock{Clock: clock, timer: frameTimer{machine: &r.settings.Machine}, observer: observer}

	config := s.engineConfig()
	config.Clock = &r.lag
	r.Loop, err = engine.New(game{r}, config)
	if err != nil {
		return nil, err
	}
	r.lag.paused = r.Loop.Paused
	if w != nil {
		w.SetExperiment(s.Experiment)
		r.physics = &physics{world: w, patience: livePatience}
	}
	r.Reset()
	return r, nil
}

// Configure changes the settings on the fly. A new experiment resets the runner.
func (r *Runner) Configure(s Settings) error {
	err := s.Complete()
	if err != nil {
		return err
	}
	err = r.Loop.Configure(s.engineConfig())
	if err != nil {
		return err
	}
	old := r.settings
	r.settings = s
	r.hostScript()
	r.meter.cost = s.UpdateCost()

	if s.Experiment != old.Experiment && r.physics != nil {
		r.physics.world.SetExperiment(s.Experiment)
		r.Reset()
		return nil
	}
	if s.Seed != old.Seed || s.Trace != old.Trace {
		r.lag.restart()
	}
	if r.Loop.Paused() && (s.Load != old.Load || s.TickRate() != old.TickRate()) {
		r.lag.timed = false // the next frame stepped is one of the new load
	}
	if !s.KeepsScore(old.Config) {
		r.physics.restart(s.Config) // no loop is to be blamed for the one before
	}
	newBlend := s.Interpolate != old.Interpolate || s.Extrapolate != old.Extrapolate
	switch {
	case s.Loop != old.Loop || s.Rate != old.Rate:
		r.startMeter()
		r.changed = true
	case newBlend || s.RefreshRate() != old.RefreshRate():
		r.meter.forgetJudder(s.RefreshRate())
	}
	return nil
}

// Reset starts the world, the statistics and the load over.
func (r *Runner) Reset() {
	r.Loop.Reset()
	r.lag.restart()
	r.hostScript()
	r.physics.reset(r.settings.Config)
	r.open, r.last, r.before = &Frame{}, &Frame{}, &Frame{}
	r.hitch = false
	r.rendered = engine.Stats{}
	r.picture = picture{}
	r.epoch = r.lag.Now()
	r.startMeter()
	r.startJudging()
}

// hostScript tells the loop about the machine, if it is a script.
func (r *Runner) hostScript() {
	s := &r.settings
	r.script, _ = r.Loop.Planner().(loops.Script)
	if r.script != nil {
		refresh := cmp.Or(s.Refresh, float64(s.FPS))
		r.script.SetHost(loops.Host{UpdateCost: s.UpdateCost(), Refresh: refresh, Vsync: !s.NoVsync, Unwatched: r.unwatched})
	}
}

func (r *Runner) startMeter() {
	s := &r.settings
	r.step = time.Second / time.Duration(s.IdealRate())
	r.latestStep = r.ownStep()
	r.meter = meter{
		slope:      slope{step: r.latestStep, awaited: s.Loop.Scripted},
		cost:       s.UpdateCost(),
		canSpiral:  s.Loop.CanSpiral,
		hidesDrops: s.Loop.Scripted,
		display:    display{refresh: s.RefreshRate()},
		last:       r.last,
		opened:     r.last.Began,
	}
}

// ownStep returns a script's step if it has a fixed one, and else the ideal run's.
func (r *Runner) ownStep() time.Duration {
	return cmp.Or(time.Duration(r.settings.Loop.Step*float64(time.Second)), r.step)
}

// startJudging holds the loop to an ideal run from the end of the last frame on.
func (r *Runner) startJudging() {
	r.changed = false
	r.meter.startAfter(r.last)
	r.physics.startIdealRun()
}

// Hitch makes one frame take 250 ms: the one after the next render, so that
// the screen can announce it first, or the next that StepUpdate begins.
func (r *Runner) Hitch() { r.hitch = true }

func (r *Runner) releaseHitch() {
	if r.hitch {
		r.hitch = false
		r.lag.timer.hitch = true
	}
}

// Last returns the record of the last frame that ended. Before any has, its Number is 0.
func (r *Runner) Last() *Frame { return r.last }

// Current returns the record of the open frame as far as it has got, or else that of the
// last, with the totals as they are now. Its Lengths last until the next update.
func (r *Runner) Current() Frame {
	frame := *r.last
	if r.Loop.InFrame() {
		frame = *r.open
	}
	r.record(&frame, new(r.Loop.Stats()))
	return frame
}

// Err returns the mistake that has stopped a loop in Lua.
func (r *Runner) Err() error {
	if r.script == nil {
		return nil
	}
	return r.script.Err()
}

// Reading is how a Runner is doing: the engine's counts, and the figures of about the last
// two seconds.
type Reading struct {
	engine.Stats
	Figures
}

// Reading takes a reading, even in the middle of a frame.
func (r *Runner) Reading() Reading {
	st := r.Loop.Stats()
	justBegun := st.Frames > r.last.Number && st.Last.Updates == 0
	if justBegun && !r.Loop.Paused() {
		st = r.rendered // the new frame has done nothing to judge yet
	}
	if r.changed {
		return Reading{Stats: st}
	}
	var now Frame
	r.record(&now, &st)
	return Reading{st, r.meter.lately(&now, r.physics.outcome())}
}
