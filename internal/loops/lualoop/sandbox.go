package lualoop

import (
	"math"
	"math/rand/v2"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/isotick/isotick/internal/textfile"
)

// withheld are Lua's ways to files, processes, other code and other threads.
var withheld = []string{
	"io", "package", "debug", "coroutine",
	"require", "module", "dofile", "load", "loadfile", "loadstring",
	"getfenv", "setfenv", "newproxy", "_printregs",
}

// newSandbox returns a Lua state that can compute, and reach nothing outside itself.
func (r *Run) newSandbox() *lua.LState {
	l := lua.NewState(lua.Options{SkipOpenLibs: true, CallStackSize: 200, RegistrySize: 256, RegistryMaxSize: 16 << 10})
	for _, open := range []lua.LGFunction{lua.OpenBase, lua.OpenTable, lua.OpenString, lua.OpenMath} {
		l.Push(l.NewFunction(open))
		l.Call(0, 0)
	}
	globals := l.G.Global
	r.withhold(l, globals, "", withheld...)
	r.withhold(l, library(l, "string"), "string.", "rep")

	// LÖVE 0.10's own love.run asks for os.time.
	os := l.SetFuncs(l.NewTable(), map[string]lua.LGFunction{"time": r.getTime, "clock": r.getTime})
	r.withhold(l, os, "os.", "execute", "exit", "getenv", "remove", "rename", "tmpname")
	globals.RawSetString("os", os)

	l.SetFuncs(globals, map[string]lua.LGFunction{"print": r.print, "collectgarbage": returns(lua.LNumber(0))})
	l.SetFuncs(library(l, "math"), map[string]lua.LGFunction{"random": newRandom(), "randomseed": returns()})
	l.SetContext(&r.budget)
	return l
}

func library(l *lua.LState, name string) *lua.LTable {
	table, _ := l.GetGlobal(name).(*lua.LTable)
	return table
}

// withhold replaces names in a table with something that says, when it is called or
// looked into, that it is not to be had.
func (r *Run) withhold(l *lua.LState, table *lua.LTable, prefix string, names ...string) {
	for _, name := range names {
		refuse := func(*lua.LState) int { return r.stop("a loop cannot use " + prefix + name) }
		refusal := l.NewTable()
		refusal.Metatable = l.SetFuncs(l.NewTable(), map[string]lua.LGFunction{"__call": refuse, "__index": refuse})
		table.RawSetString(name, refusal)
	}
}

// returns makes a function that does nothing else.
func returns(values ...lua.LValue) lua.LGFunction {
	return func(l *lua.LState) int {
		for _, value := range values {
			l.Push(value)
		}
		return len(values)
	}
}

// print keeps its line for the code pane, since the terminal is taken.
func (r *Run) print(l *lua.LState) int {
	const longest = 200
	var words []string
	for i := 1; i <= min(l.GetTop(), longest); i++ {
		word := l.Get(i).Type().String() // an address would differ from run to run
		if l.Get(i).Type() <= lua.LTString {
			word = l.Get(i).String()
		}
		words = append(words, word[:min(len(word), longest)])
	}
	line := strings.Join(words, " ")
	r.printed = textfile.Printable(line[:min(len(line), longest)])
	return 0
}

// newRandom returns a math.random that gives the same numbers in every run.
func newRandom() lua.LGFunction {
	random := rand.New(rand.NewPCG(1, 0))
	return func(l *lua.LState) int {
		number := random.Float64()
		if l.GetTop() > 0 {
			low := 1.0
			if l.GetTop() > 1 {
				low = float64(l.CheckNumber(1))
			}
			high := float64(l.CheckNumber(l.GetTop()))
			number = low + math.Floor(number*(high-low+1))
		}
		l.Push(lua.LNumber(number))
		return 1
	}
}
