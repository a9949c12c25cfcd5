package lualoop

import (
	"fmt"
	"iter"
	"runtime"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/loops"
)

// An Instance is a Loop with a Lua state of its own. After an error it updates and draws
// nothing more.
type Instance struct {
	*sandbox
	resume func() (struct{}, bool) // runs a frame of a love.run
}

// Name returns the loop's.
func (r *Instance) Name() string { return r.loop.Name() }

// Loop returns the loop that is running.
func (r *Instance) Loop() *Loop { return r.loop }

// Plan runs one frame of Lua.
func (r *Instance) Plan(f engine.Frame) engine.Plan {
	if r.threads == nil { // many an Instance is started and never used
		r.start()
	}
	r.forgetFrame()
	r.beginFrame(f.Dt)
	r.budget.earn(f.Dt)
	switch {
	case r.err != nil:
	case r.frame != nil:
		r.playFrame(f.Dt)
	default:
		r.resume()
	}
	if r.err == nil && r.racingLine > 0 {
		r.err = r.loop.errorAt(r.racingLine, fmt.Sprintf("the game runs over %d times too fast: are its times in seconds?", maxSpeed))
	}
	if r.err != nil {
		r.forgetFrame()
	}
	return engine.Plan{Lengths: &r.lengths}
}

// start runs the file up to its first frame. Nothing marks where a love.run's setting up
// ends, so all that comes before its first picture is left out.
func (r *Instance) start() {
	r.load()
	if r.run != nil {
		resume, abandon := iter.Pull(r.playLove)
		r.resume = resume
		// The engine drops an Instance without a word, and its coroutine would wait for ever.
		runtime.AddCleanup(r, func(abandon func()) { abandon() }, abandon)
		r.resume()
	}
	r.frameBegan = r.now
}

// SetHost implements loops.Script.
func (r *Instance) SetHost(host loops.Host) { r.host = host }

// Held implements loops.Script.
func (r *Instance) Held() (total, lead time.Duration) {
	if r.err != nil || r.run == nil && r.waited == 0 {
		return 0, r.lead
	}
	return r.now - r.frameBegan, r.lead
}

// Drawing returns how the latest frame was drawn.
func (r *Instance) Drawing() loops.Drawing { return r.drawing }

// Calls returns the latest frame's calls in order. The next frame overwrites them.
func (r *Instance) Calls() []Call { return r.calls }

// Printed returns what print was last given.
func (r *Instance) Printed() string { return forScreen(r.printed) }

// Err returns what stopped the run, with its file and line, or nil.
func (r *Instance) Err() error { return r.err }
