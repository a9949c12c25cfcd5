package lualoop

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/parse"

	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/textfile"
)

// These are what Lua calls the user's file, and ours. A path could hold anything, even ":1:".
const chunkName, preludeName = "loop", "isotick"

// errorAt returns an error about a line, or about the whole file if that is 0.
func (l *Loop) errorAt(line int, cause string) error {
	const longest = 200
	return errors.New(l.place(line) + ": " + forScreen(cause[:min(len(cause), longest)]))
}

func (l *Loop) place(line int) string {
	if line <= 0 {
		return textfile.Printable(l.path)
	}
	return textfile.Printable(l.path) + ":" + strconv.Itoa(line)
}

// address would differ from run to run, and so would a render.
var address = regexp.MustCompile(`\b(table|function): 0x[0-9a-f]+`)

func forScreen(text string) string { return textfile.Printable(address.ReplaceAllString(text, "$1")) }

// line returns line n of the source, or nothing if there is none.
func (l *Loop) line(n int) string {
	if n < 1 || n > len(l.lines) {
		return ""
	}
	return strings.TrimSpace(l.lines[n-1])
}

// notLua matches the operators that people bring from other languages.
var notLua = regexp.MustCompile(`[-+*/%!]=|\+\+|&&|\|\||//`)

func (l *Loop) syntaxError(err error) error {
	compiling, ok := errors.AsType[*lua.CompileError](err)
	if ok {
		return l.errorAt(compiling.Line, compiling.Message)
	}
	parsing, ok := errors.AsType[*parse.Error](err)
	if !ok {
		return l.errorAt(0, err.Error())
	}

	line := parsing.Pos.Line
	cause := strings.ToLower(parsing.Message)
	code, _, _ := strings.Cut(l.line(line), "--")
	operator := notLua.FindString(code)
	switch {
	case line == parse.EOF && cause == "syntax error":
		return l.errorAt(len(l.lines), `the file ends too soon: is an "end" missing?`)
	case line == parse.EOF:
		return l.errorAt(len(l.lines), cause)
	case strings.ContainsFunc(parsing.Token, unicode.IsControl) && cause == "invalid token":
		return l.errorAt(line, "this is not plain text: it has a colour code or another control character")
	case operator != "":
		return l.errorAt(line, "syntax error: Lua has no "+textfile.Quote(operator))
	}
	return l.errorAt(line, cause+" near "+textfile.Quote(parsing.Token))
}

// stepsInside is the remedy for a game that steps where we cannot see it.
const stepsInside = "isotick cannot see the steps inside love.update: make it frame(dt), and call update(step) where it steps"

// copyTheLoop is the remedy for most that can go wrong with a file from a real game.
const copyTheLoop = "from a whole game, copy love.run and its constants into a file of their own"

func (l *Loop) neitherForm(ownUpdate *lua.FunctionProto) error {
	const want = "the file must define function frame(dt) or function love.run()"
	line := 1 + slices.IndexFunc(l.lines, func(line string) bool {
		return strings.HasPrefix(line, "local function frame")
	})
	switch {
	case line > 0:
		return l.errorAt(line, want+`, without "local"`)
	case ownUpdate != nil:
		return l.errorAt(ownUpdate.LineDefined, stepsInside)
	}
	return l.errorAt(1, want)
}

// line returns the line of the file that is running, or 0.
func (s *sandbox) line() int {
	from, ok := s.callerInFile(0)
	switch {
	case ok:
		return max(from.debug.CurrentLine, from.function.Proto.LineDefined) // which has none as it is entered
	case s.run != nil:
		return s.run.Proto.LastLineDefined
	}
	return 0
}

// stop ends the run at the line that is running. It does not return.
func (s *sandbox) stop(cause string) { s.fail(s.loop.errorAt(s.line(), cause)) }

// runAway is stop for a frame that may never end.
func (s *sandbox) runAway(sign string) {
	s.fail(fmt.Errorf("%s: %s: %w", s.loop.place(s.line()), sign, loops.ErrEndless))
}

func (s *sandbox) fail(err error) {
	s.err = err
	panic(err)
}

// recoverError takes what ended the run, while Lua's stack is still as it was then.
func (s *sandbox) recoverError() {
	cause := recover()
	raised, isLua := cause.(*lua.ApiError)
	switch {
	case cause == nil || s.err != nil:
	case isLua && s.caught != nil: // most likely in the handler of the first
		s.err = fmt.Errorf("%w (pcall caught that, and then line %d failed)", s.explain(s.caught), s.line())
	case isLua:
		s.err = s.explain(raised)
	default: // gopher-lua can panic when a call's values do not fit
		s.err = s.loop.errorAt(s.line(), "Lua gave up here: is a function given thousands of values?")
	}
}

var (
	luaPlace = regexp.MustCompile(`(?s)^(` + chunkName + `|` + preludeName + `):(\d+): *(.*)`)
	// plainly rewords what gopher-lua says of the commonest mistakes.
	plainly = strings.NewReplacer(
		"attempt to call a non-function object", "call of nil, or of something else that is no function",
		"attempt to index a non-table object(nil) with key", "nil has no field",
		"registry overflow", "too many values at once",
	)
)

// explain words an error that Lua raised.
func (s *sandbox) explain(raised *lua.ApiError) error {
	line := s.line()
	cause := describe(raised.Object)
	if raised.Object.Type() == lua.LTString {
		cause = raised.Object.String()
	}
	match := luaPlace.FindStringSubmatch(cause)
	if match != nil {
		cause = plainly.Replace(match[3])
	}
	if match != nil && match[1] == chunkName {
		line, _ = strconv.Atoi(match[2]) // 0 is the whole file
	}
	missing := s.missingName(line)
	switch {
	case missing == "" || !strings.Contains(cause, "nil"):
		return s.loop.errorAt(line, cause+", in "+textfile.Quote(s.loop.line(line)))
	case missing == "...":
		return s.loop.errorAt(line, `"..." is empty, since no require loaded this file, so write the module's name or take the line out`)
	}
	return s.loop.errorAt(line, missing+" is not defined in this file, so define it or take the line out")
}

// missingName returns a global that a line uses and that is nil, or else a function that it
// calls and that a table lacks.
func (s *sandbox) missingName(line int) string {
	paths := s.loop.globals[line]
	for _, names := range slices.Backward(paths) {
		if s.globals.RawGetString(names[0]) == lua.LNil {
			return names[0]
		}
	}
	for _, names := range paths {
		last := len(names) - 1
		owner, isTable := s.follow(names[:max(1, last)], nil).(*lua.LTable)
		if last == 0 || !isTable || owner.RawGetString(names[last]) != lua.LNil {
			continue
		}
		// A metatable may supply more than can be seen without running it. What love's does is known.
		path := strings.Join(names, ".")
		if owner.Metatable == lua.LNil || last == 1 && names[0] == "love" && path != "love.update" && path != "love.draw" {
			return path
		}
	}
	return ""
}

// describe words a value for a message.
func describe(value lua.LValue) string {
	number, isNumber := value.(lua.LNumber)
	switch {
	case isNumber && math.IsNaN(float64(number)):
		return "NaN, as from 0/0"
	case isNumber:
		return fmt.Sprintf("%.6g", float64(number))
	case value == lua.LNil:
		return "nil"
	}
	return "a " + value.Type().String()
}
