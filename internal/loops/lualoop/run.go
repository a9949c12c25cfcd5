package lualoop

import (
	"fmt"
	"math"
	"slices"
	"time"

	lua "github.com/yuin/gopher-lua"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/loops"
)

// A Run is a Loop with a Lua state of its own. After an error it updates and draws
// nothing more.
type Run struct {
	loop *Loop
	// state is nil until the first frame: many a Run is started and never used.
	state *lua.LState
	frame *lua.LFunction // nil if the file defines love.run instead
	love  love

	now     time.Duration // the sum of the frames' times
	game    float64       // the sum of the updates' lengths
	budget  budget
	printed string
	err     error

	// What the latest frame did.
	lengths []float64
	drawing loops.Drawing
	calls   []Call
	values  []Value // of all the calls
}

// Name returns the loop's.
func (r *Run) Name() string { return r.loop.Name() }

// Loop returns the loop that is running.
func (r *Run) Loop() *Loop { return r.loop }

// Plan runs one frame of Lua.
func (r *Run) Plan(f engine.Frame) engine.Plan {
	if r.state == nil {
		r.start()
	}
	r.forgetFrame()
	if r.err == nil {
		r.runFrame(f.Dt)
	}
	return engine.Plan{Lengths: &r.lengths}
}

func (r *Run) runFrame(dt time.Duration) {
	r.now += dt
	r.budget.earn(dt)
	r.love.clockReads = 0
	if r.frame != nil {
		r.call(r.frame, lua.LNumber(dt.Seconds()))
	} else {
		r.resumeLove()
	}
	r.checkSpeed()
	if r.err != nil {
		r.forgetFrame()
	}
}

// checkSpeed waits for the frame's end, so that an endless loop is not taken for a fast one.
func (r *Run) checkSpeed() {
	racing := r.game > time.Minute.Seconds()+maxSpeed*r.now.Seconds()
	update := slices.IndexFunc(r.calls, func(c Call) bool { return c.Update })
	if r.err == nil && racing && update >= 0 {
		cause := fmt.Sprintf("the game runs over %d times too fast: are its times in seconds?", maxSpeed)
		r.err = r.loop.errorAt(r.calls[update].Line, cause)
	}
}

// Drawing returns how the latest frame was drawn.
func (r *Run) Drawing() loops.Drawing { return r.drawing }

// Printed returns what print was last given.
func (r *Run) Printed() string { return r.printed }

// Err returns what stopped the run, with its file and line, or nil.
func (r *Run) Err() error { return r.err }

// start runs the file itself, and finds which form of loop it defines.
func (r *Run) start() {
	r.budget = newBudget(r)
	r.state = r.newSandbox()
	r.love.table = r.newLove()
	r.provideGame()
	r.call(r.state.NewFunctionFromProto(r.loop.code))
	if r.err != nil {
		return
	}
	r.provideGame() // a file from a real game brings its own

	frame, hasFrame := r.state.GetGlobal("frame").(*lua.LFunction)
	run, hasRun := r.love.table.RawGetString("run").(*lua.LFunction)
	switch {
	case hasFrame:
		r.frame = frame
	case hasRun:
		r.startLove(run)
	default:
		r.err = r.loop.neitherForm()
	}
}

func (r *Run) provideGame() {
	update := r.state.NewFunction(r.update)
	render := r.state.NewFunction(r.render)
	r.state.SetGlobal("update", update)
	r.state.SetGlobal("render", render)
	r.love.table.RawSetString("update", update)
	r.love.table.RawSetString("draw", render)
}

func (r *Run) call(function *lua.LFunction, args ...lua.LValue) {
	r.noteError(r.state.CallByParam(lua.P{Fn: function, Protect: true}, args...))
}

func (r *Run) forgetFrame() {
	r.lengths = r.lengths[:0]
	r.drawing = loops.Drawing{}
	r.calls = r.calls[:0]
	r.values = r.values[:0]
}

// update is Lua's update(step).
func (r *Run) update(l *lua.LState) int {
	seconds, isNumber := l.Get(1).(lua.LNumber)
	length := float64(seconds)
	r.game += length
	switch {
	case !isNumber:
		return r.stop("update needs a length in seconds, and got " + describe(l.Get(1)))
	case math.IsNaN(length) || math.IsInf(length, 0) || length < 0:
		return r.stop("update needs a length of 0 seconds or more, and got " + describe(seconds))
	case len(r.lengths) == maxUpdates:
		return r.stop(fmt.Sprintf("over %d updates in one frame: does this loop ever end?", maxUpdates))
	}
	r.noteCall(l, true)
	r.lengths = append(r.lengths, length)
	return 0
}

// render is Lua's render(alpha).
func (r *Run) render(l *lua.LState) int {
	alpha, isNumber := l.Get(1).(lua.LNumber)
	switch {
	case l.Get(1) == lua.LNil:
		alpha = 1
	case !isNumber || math.IsNaN(float64(alpha)):
		return r.stop("drawing needs a number from 0 to 1, or nothing, and got " + describe(l.Get(1)))
	}
	if r.drawing.Times == maxUpdates {
		return r.stop(fmt.Sprintf("over %d pictures in one frame: does this loop ever end?", maxUpdates))
	}
	r.noteCall(l, false)
	r.drawing = loops.Drawing{
		Times:   r.drawing.Times + 1,
		Updates: len(r.lengths),
		Alpha:   max(0, min(float64(alpha), 2)),
	}
	return 0
}
