package lualoop

import (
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
	// code around it, then the globals and the fields of tables that it names.
	Values []Value
}

// A Value is a variable that holds a number.
type Value struct {
	Name   string
	Number float64
}

// A caller is a function on a Lua thread's stack.
type caller struct {
	thread   *lua.LState
	debug    *lua.Debug
	function *lua.LFunction
}

// callerInFile returns the innermost running function that the user wrote. It
// passes over the first skip levels, to save time.
func (s *sandbox) callerInFile(skip int) (caller, bool) {
	for i := s.pcalls; i >= 0; i-- {
		thread := s.threads[i]
		for level := skip; level < callStackSize; level++ {
			debug, ok := thread.GetStack(level)
			if !ok {
				break
			}
			value, _ := thread.GetInfo("fl", debug, nil) // it fails only for other letters
			function, _ := value.(*lua.LFunction)
			if !function.IsG && function.Proto.SourceName == chunkName {
				return caller{thread, debug, function}, true
			}
		}
		skip = 0
	}
	return caller{}, false
}

func (s *sandbox) noteCall(update bool) {
	if s.host.Unwatched {
		return
	}
	call := Call{Update: update}
	from, ok := s.callerInFile(1)
	if ok {
		call.Line = from.debug.CurrentLine
	}
	if ok && (len(s.calls) < callsWithValues || !update && s.drawing.Times == 0) {
		call.Values = s.noteValues(from)
	}
	s.calls = append(s.calls, call)
}

type variable struct {
	name  string
	value lua.LValue
}

func (s *sandbox) noteValues(from caller) []Value {
	const most = 32
	first := len(s.values)
	note := func(name string, value lua.LValue) {
		number, isNumber := value.(lua.LNumber)
		if isNumber && name != "" && len(s.values)-first < most {
			s.values = append(s.values, Value{name, float64(number)})
		}
	}

	scope := s.loop.scopes[from.debug.CurrentLine]
	visible := make([]variable, 0, most)
	for i, name := range scope.locals {
		hidden := slices.Contains(scope.locals[i+1:], name)
		if !hidden {
			_, value := from.thread.GetLocal(from.debug, i+1)
			visible = append(visible, variable{name, value})
		}
	}
	for i := range from.function.Upvalues {
		name, value := from.thread.GetUpvalue(from.function, i+1)
		if !slices.Contains(scope.locals, name) {
			visible = append(visible, variable{name, value})
		}
	}
	for _, v := range visible {
		note(v.name, v.value)
	}
	if scope.paths != nil {
		for _, path := range *scope.paths {
			note(path.text, s.follow(path.names, visible))
		}
	}
	return s.values[first:]
}

// follow returns what a path leads to, without running any metamethod.
func (s *sandbox) follow(names []string, visible []variable) lua.LValue {
	value := s.globals.RawGetString(names[0])
	i := slices.IndexFunc(visible, func(v variable) bool { return v.name == names[0] })
	if i >= 0 && len(names) == 1 {
		return lua.LNil // a local hides this global
	}
	if i >= 0 {
		value = visible[i].value
	}
	for _, name := range names[1:] {
		table, isTable := value.(*lua.LTable)
		if !isTable {
			return lua.LNil
		}
		value = table.RawGetString(name)
	}
	return value
}
