package lualoop

import (
	"fmt"
	"math"
	"time"

	lua "github.com/yuin/gopher-lua"

	"github.com/isotick/isotick/internal/loops"
)

// The three ways into Lua are load, playFrame and playLove. A mistake or a limit ends each
// with a panic, which it recovers from.

// load runs the file itself, and finds which form of loop it defines.
func (s *sandbox) load() {
	defer s.recoverError()
	l := s.open()
	love, _ := s.globals.RawGetString("love").(*lua.LTable)
	s.provideGame(l)
	returned := call(l, l.NewFunctionFromProto(s.loop.code))

	s.frame, _ = s.globals.RawGetString("frame").(*lua.LFunction)
	run := love.RawGetString("run")
	switch {
	case s.frame != nil:
		s.ownDraw = codeOf(s.globals.RawGetString("render"))
	case codeOf(run) != nil:
		s.run = run.(*lua.LFunction)
	case codeOf(returned) != nil:
		s.run = returned.(*lua.LFunction)
	default:
		s.err = s.loop.neitherForm(s.seen.ownUpdate)
	}
	if s.run != nil {
		s.seen.run = s.run.Proto
	}
	s.caught = nil
	s.provideGame(l) // a file from a real game brings its own
}

func (s *sandbox) playFrame(dt time.Duration) {
	defer s.recoverError()
	call(s.threads[0], s.frame, lua.LNumber(dt.Seconds()))
}

func (s *sandbox) provideGame(l *lua.LState) {
	s.globals.RawSetString("update", l.NewFunction(s.update))
	s.globals.RawSetString("render", l.NewFunction(s.render))
}

// codeOf returns nil for anything but a function that is written in Lua.
func codeOf(value lua.LValue) *lua.FunctionProto {
	function, isFunction := value.(*lua.LFunction)
	if !isFunction {
		return nil
	}
	return function.Proto
}

// playLove does with love.run what LÖVE does. Version 0.10's never returns, and 11's returns
// the function of one pass. This is a coroutine of Go's, since Lua's cannot yield from a pcall.
func (s *sandbox) playLove(yield func(struct{}) bool) {
	defer s.recoverError()
	s.yield = yield
	l := s.threads[0]
	pass := call(l, s.run)
	if pass.Type() != lua.LTFunction {
		s.stop("love.run ends here, and the game with it: it must loop, or return a function")
	}
	for {
		began, frames := s.now, s.frames
		if lua.LVAsBool(call(l, pass)) {
			s.stop("the function of this love.run returns a value, which quits the game")
		}
		if s.now == began && s.frames == frames { // it is waiting
			s.spin()
		}
	}
}

// present ends a love.run's frame. As under vsync, time passes before it returns.
func (s *sandbox) present(*lua.LState) int {
	s.frames++
	if s.yield != nil && !s.yield(struct{}{}) {
		s.stop("the run is no longer wanted")
	}
	return 0
}

func (s *sandbox) forgetFrame() {
	s.passes = 0
	s.caught = nil
	s.lengths = s.lengths[:0]
	s.drawing = loops.Drawing{}
	s.calls = s.calls[:0]
	s.values = s.values[:0]
}

// replaced notes a love.update or love.draw of the file's own.
func (s *sandbox) replaced(l *lua.LState) int {
	if l.CheckString(1) == "update" {
		s.seen.ownUpdate = codeOf(l.Get(2))
	} else {
		s.ownDraw = codeOf(l.Get(2))
	}
	return 0
}

// update is Lua's update(step).
func (s *sandbox) update(l *lua.LState) int {
	seconds, isNumber := l.Get(1).(lua.LNumber)
	length := float64(seconds)
	switch {
	case !isNumber:
		s.stop("update needs a length in seconds, and got " + describe(l.Get(1)))
	case math.IsNaN(length) || math.IsInf(length, 0) || length < 0:
		s.stop("update needs a length of 0 seconds or more, and got " + describe(seconds))
	case len(s.lengths) == maxUpdates:
		s.runAway(fmt.Sprintf("over %d updates in one frame", maxUpdates))
	}
	s.seen.updated = true
	s.game += length
	if s.racingLine == 0 && s.game > time.Minute.Seconds()+maxSpeed*s.now.Seconds() {
		s.racingLine = max(1, s.line()) // for the frame's end: it may yet be an endless loop
	}
	s.noteCall(true)
	s.lengths = append(s.lengths, length)
	s.now += s.host.UpdateCost
	s.busy += s.host.UpdateCost
	s.lead = s.waited
	if length > 0 {
		s.reads = 0
	}
	return 0
}

// render is Lua's render(alpha).
func (s *sandbox) render(l *lua.LState) int {
	alpha, isNumber := l.Get(1).(lua.LNumber)
	unreceived := s.ownDraw != nil && s.ownDraw.NumParameters == 0 && s.ownDraw.IsVarArg == 0
	switch {
	case l.Get(1) == lua.LNil || unreceived:
		alpha = 1
	case !isNumber || math.IsNaN(float64(alpha)):
		s.stop("drawing needs a number from 0 to 1, or nothing, and got " + describe(l.Get(1)))
	}
	if s.drawing.Times == maxUpdates {
		s.runAway(fmt.Sprintf("over %d pictures in one frame", maxUpdates))
	}
	s.seen.drew = true
	s.noteCall(false)
	s.drawing = loops.Drawing{
		Times:      s.drawing.Times + 1,
		Updates:    len(s.lengths),
		Alpha:      max(0, min(float64(alpha), 2)),
		Unreceived: unreceived && isNumber,
		Assumed:    s.run != nil && s.ownDraw == nil && isNumber,
	}
	return 0
}
