package lab

import (
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/engine/world"
)

// history is how many frames a Rig remembers.
const history = 512

// Observer is told what a Rig does, on the loop's goroutine.
type Observer interface {
	// Rendered follows each frame, and each tick while paused.
	Rendered()
	// Delayed is called again and again while a load holds a frame up.
	Delayed()
}

// A Rig is the demo's world on an engine loop, under a load. The live scene,
// each lane of a comparison and each simulation are one Rig.
type Rig struct {
	// Loop runs the rig. Change its settings and reset it through the Rig.
	Loop *engine.Loop[world.Move]

	settings Settings
	world    *world.World
	lag      lagClock
	observer Observer
	hitch    bool

	// As of the last render.
	pose     world.Pose
	rendered engine.Stats
	frames   [history]engine.FrameStats

	judge judge
}

// NewRig returns a rig on s.Clock. The observer may be nil.
func NewRig(w *world.World, s Settings, observer Observer) (*Rig, error) {
	r := &Rig{world: w, observer: observer}
	if s.Clock == nil {
		s.Clock = engine.SystemClock()
	}
	r.lag = lagClock{Clock: s.Clock, trouble: trouble{settings: &r.settings}}
	s.Clock = &r.lag

	var err error
	if r.Loop, err = engine.New(game{r}, s.Config); err != nil {
		return nil, err
	}
	r.settings, r.settings.Config = s, r.Loop.Config()
	if r.lag.paused = r.Loop.Paused; observer != nil {
		r.lag.waiting = observer.Delayed
	}
	r.Reset()
	return r, nil
}

// Settings returns the settings, with the defaults filled in.
func (r *Rig) Settings() Settings { return r.settings }

// Configure changes the settings, other than the Clock, while the rig runs.
func (r *Rig) Configure(s Settings) error {
	if err := r.Loop.Configure(s.Config); err != nil {
		return err
	}
	old := r.settings
	r.settings, r.settings.Config = s, r.Loop.Config()
	if s.Seed != old.Seed || s.Trace != old.Trace {
		r.lag.restart()
	}
	if r.settings.Rate != old.Rate || r.settings.Strategy.Name() != old.Strategy.Name() {
		r.judge.stale = true
	}
	return nil
}

// Reset starts the world, the books and the load over.
func (r *Rig) Reset() {
	r.world.Reset()
	r.Loop.Reset()
	r.lag.restart()
	r.hitch, r.pose, r.rendered = false, r.world.Pose(1), engine.Stats{}
	r.judge.start(r)
}

// Hitch makes one frame take 250 ms: the one after the next render, so that
// the screen can announce it first.
func (r *Rig) Hitch() { r.hitch = true }

// StepFrame runs one frame of a paused rig at once, as long as the load would
// have made it.
func (r *Rig) StepFrame() {
	// Stepping through a spiral multiplies the work at each key press.
	const longest = 10 * time.Second

	dt, ticked := r.lag.trouble.next()
	if ticked {
		dt = max(dt, r.settings.tickTime())
	}
	work := time.Duration(r.rendered.Last.Updates) * r.settings.UpdateCost()
	r.Loop.Advance(max(dt, min(work, longest)))
}

// Pose returns the world as it was last rendered.
func (r *Rig) Pose() world.Pose { return r.pose }

// Frame returns the record of frame n, counted from 1. It returns false if that
// frame is unfinished or forgotten.
func (r *Rig) Frame(n int64) (engine.FrameStats, bool) {
	if n < 1 || n > r.rendered.Frames || n <= r.rendered.Frames-history {
		return engine.FrameStats{}, false
	}
	return r.frames[n%history], true
}

// Frames returns the number of the last frame rendered.
func (r *Rig) Frames() int64 { return r.rendered.Frames }

// game keeps the engine's callbacks out of the Rig's own methods.
type game struct{ *Rig }

func (g game) Update(step engine.Step, moves []world.Move) {
	g.world.Update(step.Dt, step.Seconds, moves)
	if cost := g.settings.UpdateCost(); cost > 0 && !g.Loop.Paused() {
		g.lag.Sleep(cost, nil)
		if g.observer != nil {
			g.observer.Delayed()
		}
	}
}

func (g game) Render(alpha float64) {
	if !g.settings.Interpolate {
		alpha = 1
	}
	g.pose = g.world.Pose(alpha)

	before := g.rendered.Frames
	g.rendered = g.Loop.Stats()
	// A change of strategy can cut a frame short, with no render of its own.
	for n := max(before+1, g.rendered.Frames-history); n < g.rendered.Frames; n++ {
		g.frames[n%history] = engine.FrameStats{}
	}
	g.frames[g.rendered.Frames%history] = g.rendered.Last
	if g.rendered.Frames != before {
		g.judge.observe(g.Rig)
	}
	if g.hitch {
		g.hitch, g.lag.trouble.hitch = false, true
	}
	if g.observer != nil {
		g.observer.Rendered()
	}
}
