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

	"github.com/isotick/isotick/internal/textfile"
)

// chunkName is what Lua calls the file. A path could hold anything, even ":1:".
const chunkName = "loop"

// errorAt returns an error about a line, or about the whole file if that is 0.
func (l *Loop) errorAt(line int, cause string) error {
	const longest = 200
	place := l.path
	if line > 0 {
		place += ":" + strconv.Itoa(line)
	}
	return errors.New(textfile.Printable(place + ": " + cause[:min(len(cause), longest)]))
}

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

func (l *Loop) neitherForm() error {
	const want = "the file must define function frame(dt) or function love.run()"
	line := 1 + slices.IndexFunc(l.lines, func(line string) bool {
		return strings.HasPrefix(line, "local function frame")
	})
	if line > 0 {
		return l.errorAt(line, want+`, without "local"`)
	}
	return l.errorAt(1, want)
}

// fail ends the run at the line that is running. The first cause is the one that counts.
func (r *Run) fail(cause string) {
	if r.err != nil {
		return
	}
	line := 0
	from, ok := callerInFile(r.running())
	switch {
	case ok:
		line = from.debug.CurrentLine
	case r.love.run != nil && !r.love.run.IsG:
		line = r.love.run.Proto.LastLineDefined
	}
	r.err = r.loop.errorAt(line, cause)
}

// stop is fail for a function that Lua calls, and returns how many results that has.
// The budget then lets no further instruction run.
func (r *Run) stop(cause string) int {
	r.fail(cause)
	return 0
}

var (
	luaPlace = regexp.MustCompile(`(?s)^` + chunkName + `:(\d+): *(.*)`)
	// plainly rewords what gopher-lua says of the commonest mistakes.
	plainly = strings.NewReplacer(
		"attempt to call a non-function object", "call of nil, or of something else that is no function",
		"attempt to index a non-table object(nil) with key", "nil has no field",
	)
)

// noteError takes what Lua itself raised, if anything.
func (r *Run) noteError(err error) {
	if err == nil || r.err != nil {
		return
	}
	cause := err.Error()
	raised, ok := errors.AsType[*lua.ApiError](err)
	if ok {
		cause = describe(raised.Object)
	}
	if ok && raised.Object.Type() == lua.LTString {
		cause = raised.Object.String()
	}
	match := luaPlace.FindStringSubmatch(cause)
	if match == nil {
		r.err = r.loop.errorAt(0, cause)
		return
	}
	line, _ := strconv.Atoi(match[1]) // 0 is the whole file
	r.err = r.loop.errorAt(line, plainly.Replace(match[2])+", in "+textfile.Quote(r.loop.line(line)))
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
