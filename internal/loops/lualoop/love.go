package lualoop

import (
	"time"

	lua "github.com/yuin/gopher-lua"
)

// loveMain is what LÖVE does with love.run. Version 0.10's never returns, and 11's
// returns the function of one frame.
const loveMain = `
local run, started, returned = ...
local frame = started(run())
while true do returned(frame()) end`

// maxClockReads is more than any frame needs, unless it waits for the clock to move.
const maxClockReads = 1000

// love stands in for LÖVE. Its love.run is a coroutine, which yields as each frame ends.
type love struct {
	table  *lua.LTable
	run    *lua.LFunction
	thread *lua.LState

	stepped, delta time.Duration // when love.timer.step was last called, and what it found
	clockReads     int           // in this frame
	presented      bool          // since the frame's function last returned
}

func (r *Run) newLove() *lua.LTable {
	l := r.state
	nothing := l.NewFunction(returns())
	ignoreTheRest := l.SetFuncs(l.NewTable(), map[string]lua.LGFunction{"__index": returns(nothing)})
	yes := returns(lua.LTrue)

	table := l.NewTable()
	for _, m := range []struct {
		name      string
		functions map[string]lua.LGFunction
	}{
		{"timer", map[string]lua.LGFunction{"step": r.stepTimer, "getDelta": r.getDelta, "getTime": r.getTime, "sleep": r.sleep}},
		{"graphics", map[string]lua.LGFunction{"present": r.present, "isActive": yes, "isCreated": yes}},
		{"window", map[string]lua.LGFunction{"isOpen": yes, "isCreated": yes}},
		{"event", map[string]lua.LGFunction{"poll": returns(nothing)}},
		{"handlers", nil},
		{"math", nil},
		{"arg", nil},
	} {
		module := l.SetFuncs(l.NewTable(), m.functions)
		module.Metatable = ignoreTheRest
		table.RawSetString(m.name, module)
	}
	l.SetGlobal("love", table)
	l.SetGlobal("arg", l.NewTable())
	return table
}

// startLove takes love.run through its setting up, and a first frame of no time. In
// version 0.10 nothing marks where the one ends and the other begins.
func (r *Run) startLove(run *lua.LFunction) {
	main, err := r.state.LoadString(loveMain)
	if err != nil {
		panic(err) // it is a constant
	}
	thread, cancel := r.state.NewThread()
	cancel() // of a context that the budget replaces
	thread.SetContext(&r.budget)
	r.love.run = run
	r.love.thread = thread
	_, err, _ = r.state.Resume(thread, main, run, r.state.NewFunction(r.started), r.state.NewFunction(r.returned))
	r.noteError(err)
}

func (r *Run) resumeLove() {
	_, err, _ := r.state.Resume(r.love.thread, nil)
	r.noteError(err)
}

// running returns the Lua thread that has control.
func (r *Run) running() *lua.LState { return r.state.G.CurrentThread }

// started passes on what love.run returned.
func (r *Run) started(l *lua.LState) int {
	if l.Get(1).Type() != lua.LTFunction {
		return r.stop("love.run ends here, and the game with it: it must loop, or return a function")
	}
	l.SetTop(1)
	r.love.presented = false
	return 1
}

// returned ends a frame whose function presented nothing.
func (r *Run) returned(l *lua.LState) int {
	if lua.LVAsBool(l.Get(1)) {
		return r.stop("the function of this love.run returns a value, which quits the game")
	}
	if r.love.presented {
		r.love.presented = false
		return 0
	}
	return l.Yield()
}

// present ends the frame. As under vsync, time passes before it returns.
func (r *Run) present(l *lua.LState) int {
	if l != r.love.thread {
		return 0 // frame(dt) ends by returning
	}
	for caller := range callers(l) {
		if caller.function.IsG && caller.level > 0 {
			return r.stop("love.graphics.present cannot end a frame from inside pcall or another callback")
		}
	}
	r.love.presented = true
	return l.Yield()
}

func (r *Run) stepTimer(l *lua.LState) int {
	r.love.delta = r.now - r.love.stepped
	r.love.stepped = r.now
	return r.getDelta(l)
}

func (r *Run) getDelta(l *lua.LState) int { return r.readClock(l, r.love.delta) }

func (r *Run) getTime(l *lua.LState) int { return r.readClock(l, r.now) }

func (r *Run) sleep(l *lua.LState) int {
	r.readClock(l, 0)
	return 0
}

func (r *Run) readClock(l *lua.LState, reading time.Duration) int {
	r.love.clockReads++
	// A frame may well read the clock at each of its updates.
	if r.love.clockReads > maxClockReads+4*len(r.lengths) {
		return r.stop("this waits for the clock, which stands still within a frame: isotick sets the frame rate, so take the wait out")
	}
	l.Push(lua.LNumber(reading.Seconds()))
	return 1
}
