package lualoop

import (
	"iter"
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// callsWithValues is how many of a frame's updates keep their values. Nobody steps
// through more.
const callsWithValues = 1000

// A Call is a call of update or of render.
type Call struct {
	Line   int // from 1
	Update bool
	// Values are the numbers that the caller could see: its locals, then those of the
	// code around it, then the globals that it names.
	Values []Value
}

// A Value is a variable that holds a number.
type Value struct {
	Name   string
	Number float64
}

// Calls returns the latest frame's calls in order. The next frame overwrites them.
func (r *Run) Calls() []Call { return r.calls }

// A caller is a function on a Lua thread's stack.
type caller struct {
	level    int
	debug    *lua.Debug
	function *lua.LFunction
}

// callers yields a thread's stack, from the running function outwards.
func callers(l *lua.LState) iter.Seq[caller] {
	return func(yield func(caller) bool) {
		for level := 0; ; level++ {
			debug, ok := l.GetStack(level)
			if !ok {
				return
			}
			value, _ := l.GetInfo("fl", debug, nil) // it fails only for other letters
			function, _ := value.(*lua.LFunction)
			more := yield(caller{level, debug, function})
			if !more {
				return
			}
		}
	}
}

// callerInFile returns the innermost running function that the user wrote.
func callerInFile(l *lua.LState) (caller, bool) {
	for c := range callers(l) {
		if !c.function.IsG && c.function.Proto.SourceName == chunkName {
			return c, true
		}
	}
	return caller{}, false
}

func (r *Run) noteCall(l *lua.LState, update bool) {
	call := Call{Update: update}
	from, ok := callerInFile(l)
	if ok {
		call.Line = from.debug.CurrentLine
	}
	if ok && (len(r.calls) < callsWithValues || !update && r.drawing.Times == 0) {
		call.Values = r.noteValues(l, from)
	}
	r.calls = append(r.calls, call)
}

func (r *Run) noteValues(l *lua.LState, from caller) []Value {
	const most = 32
	first := len(r.values)
	note := func(name string, value lua.LValue) {
		number, isNumber := value.(lua.LNumber)
		if !isNumber || name == "" || len(r.values)-first == most {
			return
		}
		known := slices.ContainsFunc(r.values[first:], func(v Value) bool { return v.Name == name })
		if !known {
			r.values = append(r.values, Value{name, float64(number)})
		}
	}

	locals := r.loop.scopes[from.debug.CurrentLine]
	for i, name := range locals {
		hidden := slices.Contains(locals[i+1:], name)
		if !hidden {
			_, value := l.GetLocal(from.debug, i+1)
			note(name, value)
		}
	}
	for i := range from.function.Upvalues {
		note(l.GetUpvalue(from.function, i+1))
	}
	constants := from.function.Proto.Constants
	for _, constant := range constants[:min(len(constants), 2*most)] {
		name, isString := constant.(lua.LString)
		if isString {
			note(string(name), l.G.Global.RawGetString(string(name)))
		}
	}
	return r.values[first:]
}
