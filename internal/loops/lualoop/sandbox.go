package lualoop

import (
	"context"
	_ "embed" // for the two files of Lua
	"math/rand/v2"
	"strings"
	"sync"
	"time"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/parse"

	"github.com/isotick/isotick/internal/loops"
)

const callStackSize = 200

// A sandbox is a Lua state that can compute, and reach nothing outside itself.
type sandbox struct {
	loop *Loop
	host loops.Host
	// threads has the main one, and then one for each level of pcall.
	threads []*lua.LState
	pcalls  int
	globals *lua.LTable
	budget  budget
	clock
	// yield hands the frame to the engine, and returns when the next begins.
	yield func(struct{}) bool

	frame, run *lua.LFunction // the loop is one or the other
	// ownDraw is the file's own function for drawing, if it has one. It is never run.
	ownDraw    *lua.FunctionProto
	seen       *sighting
	game       float64       // the sum of the updates' lengths
	lead       time.Duration // what had been waited by the latest update
	racingLine int           // of the update that took the game past maxSpeed
	frames     int64
	printed    string
	caught     *lua.ApiError // first by pcall, in this frame
	err        error

	// What the latest frame did.
	passes    int
	passBegan time.Duration
	lengths   []float64
	drawing   loops.Drawing
	calls     []Call
	values    []Value // of all the calls
}

var (
	//go:embed library.lua
	librarySource string
	//go:embed love.lua
	loveSource string
)

// preludes returns what runs before a loop's file. It also sets gopher-lua up, which must
// not happen in a program that imports us and never reads a loop.
var preludes = sync.OnceValue(func() (compiled []*lua.FunctionProto) {
	// An index under this fills the array part up to itself, so t[6e7] would take a gigabyte.
	lua.MaxArrayIndex = 64
	lua.CompatVarArg = false // LuaJIT has no local called arg
	for _, source := range []string{librarySource, loveSource} {
		statements, err := parse.Parse(strings.NewReader(source), preludeName)
		if err != nil {
			panic(err) // it is embedded
		}
		code, err := lua.Compile(statements, preludeName)
		if err != nil {
			panic(err)
		}
		compiled = append(compiled, code)
	}
	return compiled
})

// open makes the Lua state, with its libraries and the stand-in for LÖVE.
func (s *sandbox) open() *lua.LState {
	l := lua.NewState(lua.Options{SkipOpenLibs: true, CallStackSize: callStackSize, RegistrySize: 256, RegistryMaxSize: 4096})
	s.threads = []*lua.LState{l}
	s.globals = l.G.Global
	s.budget = budget{Context: context.Background(), sandbox: s, left: instructionsSaved, wasFull: true, untilCensus: censusPeriod}
	for _, open := range []lua.LGFunction{lua.OpenBase, lua.OpenTable, lua.OpenString, lua.OpenMath} {
		l.Push(l.NewFunction(open))
		l.Call(0, 0)
	}
	fromGo := l.SetFuncs(l.NewTable(), s.functions())
	for _, prelude := range preludes() {
		call(l, l.NewFunctionFromProto(prelude), fromGo)
	}
	l.SetContext(&s.budget)
	return l
}

// functions returns what the preludes are given.
func (s *sandbox) functions() map[string]lua.LGFunction {
	random := rand.New(rand.NewPCG(1, 0))
	return map[string]lua.LGFunction{
		"pcall":     s.pcall,
		"keep":      s.keep,
		"spend":     s.spend,
		"allow":     s.allowString,
		"stop":      s.refuse,
		"print":     s.print,
		"unpack":    s.unpack,
		"move":      s.move,
		"following": following,
		"sort":      s.sort,
		"concat":    returning(s.concat),
		"modulo":    returning(modulo),
		"length":    returning(s.lengthOf),
		"text":      returning(func(l *lua.LState) lua.LValue { return s.text(l.Get(1)) }),
		"random":    returning(func(*lua.LState) lua.LValue { return lua.LNumber(random.Float64()) }),
		"getTime":   returning(func(*lua.LState) lua.LValue { return s.read(&s.now) }),
		"clock":     returning(s.readBusy),
		"refresh":   returning(func(*lua.LState) lua.LValue { return lua.LNumber(s.host.Refresh) }),
		"vsync":     returning(func(*lua.LState) lua.LValue { return lua.LBool(s.host.Vsync) }),
		"sleep":     s.sleep,
		"pump":      s.pump,
		"present":   s.present,
		"update":    s.update,
		"render":    s.render,
		"replaced":  s.replaced,
		"stepped":   s.stepped,
		"missed":    s.missed,
		"least":     returning(func(l *lua.LState) lua.LValue { return extreme(l, 1) }),
		"most":      returning(func(l *lua.LState) lua.LValue { return extreme(l, -1) }),
	}
}

// returning makes a Lua function of one that has a single result.
func returning(result func(*lua.LState) lua.LValue) lua.LGFunction {
	return func(l *lua.LState) int {
		l.Push(result(l))
		return 1
	}
}

// call returns a function's first result.
func call(l *lua.LState, function lua.LValue, args ...lua.LValue) lua.LValue {
	_ = l.CallByParam(lua.P{Fn: function, NRet: 1}, args...) // unprotected, it panics instead
	defer l.Pop(1)
	return l.Get(-1)
}
