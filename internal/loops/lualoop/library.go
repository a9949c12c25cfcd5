package lualoop

import (
	"cmp"
	"errors"
	"math"
	"reflect"
	"sort"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// These are the parts of library.lua that need Go.

const (
	// maxPcalls is how deep pcall can be nested.
	maxPcalls = 16
	// elementCost is what the budget charges, in instructions, to copy or compare one element of a list.
	elementCost = 6
)

// pcall runs its function on another thread. An error cuts all the closures of its thread
// off from their locals, which is right only for the calls that it ends.
func (s *sandbox) pcall(l *lua.LState) int {
	const errorCost = 200
	l.CheckAny(1)
	if s.pcalls == maxPcalls {
		s.stop("pcall is inside pcall too many times over: does this function call itself?")
	}
	if s.pcalls+1 == len(s.threads) {
		thread, cancel := l.NewThread()
		cancel() // of a context that the budget replaces
		thread.SetContext(&s.budget)
		s.threads = append(s.threads, thread)
	}
	thread := s.threads[s.pcalls+1]
	thread.SetTop(0)
	l.XMoveTo(thread, l.GetTop())
	s.pcalls++
	defer func() { s.pcalls-- }()
	err := thread.PCall(thread.GetTop()-1, lua.MultRet, nil)
	if s.err != nil {
		panic(s.err) // no limit can be caught
	}

	l.Push(lua.LBool(err == nil))
	raised, failed := errors.AsType[*lua.ApiError](err)
	if failed {
		s.caught = cmp.Or(s.caught, raised)
		s.budget.spend(errorCost)
		l.Push(raised.Object)
	}
	thread.XMoveTo(l, thread.GetTop())
	return l.GetTop()
}

// keep charges for the strings and tables that it is given, and returns them.
func (s *sandbox) keep(l *lua.LState) int {
	s.budget.spend(l.GetTop())
	for i := 1; i <= l.GetTop(); i++ {
		switch value := l.Get(i).(type) {
		case lua.LString:
			s.budget.allow(len(value))
			l.Replace(i, lua.LString(strings.Clone(string(value)))) // or a part would hold on to the whole
		case *lua.LTable:
			const tableCost = 10
			s.budget.spend(tableCost + reflect.ValueOf(value).Elem().FieldByName("keys").Len()/2)
		}
	}
	return l.GetTop()
}

func (s *sandbox) spend(l *lua.LState) int {
	s.budget.spend(amount(l))
	return 0
}

// amount returns the first argument as an int, even if it is NaN or huge.
func amount(l *lua.LState) int {
	number := l.CheckNumber(1)
	if number < math.MaxInt32 {
		return int(max(0, number))
	}
	return math.MaxInt32
}

func (s *sandbox) allowString(l *lua.LState) int {
	s.budget.allow(amount(l))
	return 0
}

func (s *sandbox) refuse(l *lua.LState) int {
	s.stop(l.CheckString(1))
	return 0
}

// text writes a number as LuaJIT does, and leaves any other value as it is.
func (s *sandbox) text(value lua.LValue) lua.LValue {
	const cost = 16
	number, isNumber := value.(lua.LNumber)
	if !isNumber {
		return value
	}
	s.budget.spend(cost)
	digits := strconv.FormatFloat(float64(number), 'g', 14, 64)
	return lua.LString(strings.ToLower(strings.TrimPrefix(digits, "+")))
}

// modulo is Lua's %. gopher-lua's is exact, and so can disagree with math.floor(a / b).
func modulo(l *lua.LState) lua.LValue {
	for operand := 1; operand <= 2; operand++ {
		metamethod := l.GetMetaField(l.Get(operand), "__mod")
		if metamethod != lua.LNil {
			return call(l, metamethod, l.Get(1), l.Get(2))
		}
	}
	a, b := l.CheckNumber(1), l.CheckNumber(2)
	return a - lua.LNumber(math.Floor(float64(a/b))*float64(b)) // the conversion rounds, even on arm64
}

// extreme is math.min for a sign of 1, and math.max for -1. As in LuaJIT on x86-64, a
// comparison with NaN keeps the later number.
func extreme(l *lua.LState, sign lua.LNumber) lua.LValue {
	best := l.CheckNumber(1)
	for i := 2; i <= l.GetTop(); i++ {
		number := l.CheckNumber(i)
		holds := sign*best < sign*number
		if !holds {
			best = number
		}
	}
	return best
}

// length is Lua's # for a table, most of which may be past the array part.
func (s *sandbox) length(table *lua.LTable) int {
	has := func(i int) bool {
		s.budget.spend(1)
		return table.RawGet(lua.LNumber(i)) != lua.LNil
	}
	filled := table.Len()
	empty := filled + 1
	for empty < math.MaxInt32 && has(empty) {
		filled = empty
		empty *= 2
	}
	return filled + sort.Search(empty-filled-1, func(i int) bool { return !has(filled + 1 + i) })
}

func (s *sandbox) lengthOf(l *lua.LState) lua.LValue {
	switch value := l.Get(1).(type) {
	case lua.LString:
		return lua.LNumber(len(value))
	case *lua.LTable:
		return lua.LNumber(s.length(value))
	}
	l.RaiseError("%s has no length", describe(l.Get(1)))
	return nil
}

// elements returns part of the list in Lua's first argument. Argument number from gives the
// first index, and the one after it the last: from is 2 for unpack(t, i, j). With neither,
// it returns the whole list.
func (s *sandbox) elements(l *lua.LState, from int) (values []lua.LValue) {
	table := l.CheckTable(1)
	last := l.OptInt(from+1, s.length(table))
	for i := l.OptInt(from, 1); i <= last; i++ {
		s.budget.spend(elementCost)
		values = append(values, table.RawGet(lua.LNumber(i)))
	}
	return values
}

// move is Lua's move(t, to, i, j). It copies t[i] to t[j], so that the copy begins at t[to].
func (s *sandbox) move(l *lua.LState) int {
	for i, value := range s.elements(l, 3) {
		l.CheckTable(1).RawSetInt(l.CheckInt(2)+i, value)
	}
	return 0
}

// following is the iterator of ipairs.
func following(l *lua.LState) int {
	index := l.CheckNumber(2) + 1
	value := l.CheckTable(1).RawGet(index)
	if value == lua.LNil {
		return 0
	}
	l.Push(index)
	l.Push(value)
	return 2
}

func (s *sandbox) unpack(l *lua.LState) int {
	values := s.elements(l, 2)
	for _, value := range values {
		l.Push(value)
	}
	return len(values)
}

func (s *sandbox) concat(l *lua.LState) lua.LValue {
	separator := l.OptString(2, "")
	var parts []string
	size := -len(separator)
	for _, value := range s.elements(l, 3) {
		part, isText := s.text(value).(lua.LString)
		if !isText {
			l.RaiseError("table.concat cannot join %s", describe(value))
		}
		parts = append(parts, string(part))
		size += len(separator) + len(part)
	}
	s.budget.allow(size)
	return lua.LString(strings.Join(parts, separator))
}

func (s *sandbox) sort(l *lua.LState) int {
	less := l.OptFunction(2, nil)
	l.SetTop(1)
	values := s.elements(l, 2)
	sort.Slice(values, func(i, j int) bool {
		s.budget.spend(elementCost + s.budget.longestString/64)
		if less == nil {
			return l.LessThan(values[i], values[j])
		}
		return lua.LVAsBool(call(l, less, values[i], values[j]))
	})
	for i, value := range values {
		l.CheckTable(1).RawSetInt(i+1, value)
	}
	return 0
}

// print keeps its line for the code pane, since the terminal is taken.
func (s *sandbox) print(l *lua.LState) int {
	const longest = 200
	line := ""
	for i := 1; i <= l.GetTop() && len(line) < longest; i++ {
		word := s.text(l.Get(i)).String()
		line += " " + word[:min(len(word), longest)]
	}
	s.printed = strings.TrimPrefix(line, " ")
	s.budget.spend(len(line) / 4)
	return 0
}
