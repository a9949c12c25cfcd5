package lualoop_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/loops/lualoop"
)

// A program passes its results to out, which both Luas then print a line at a time.
const outHeader = `local lines = {}
local function out(...)
  local line = ""
  for i = 1, select("#", ...) do
    local value = select(i, ...)
    if type(value) == "number" and value == 0 then value = "0" end -- whatever its sign
    line = line .. tostring(value) .. ";"
  end
  lines[#lines + 1] = line
end
`

func inIsotick(t *testing.T, program string) string {
	t.Helper()
	source := outHeader + program + "\nlocal n = 0 function frame() n = n + 1 print(lines[n]) end"
	loop, err := lualoop.Read("my.lua", strings.NewReader(source), func(*loops.Loop) error { return nil })
	if err != nil {
		t.Fatalf("%v, in\n%s", err, program)
	}
	run, _ := loop.Start(0).(*lualoop.Instance)
	var printed strings.Builder
	for run.Plan(engine.Frame{}); run.Printed() != "nil"; run.Plan(engine.Frame{}) {
		if run.Err() != nil {
			return printed.String() + run.Err().Error() + "\n"
		}
		fmt.Fprintln(&printed, run.Printed())
	}
	return printed.String()
}

// expectSameAsLuaJIT runs all the programs in one process.
func expectSameAsLuaJIT(t *testing.T, programs []string) {
	t.Helper()
	_, err := exec.LookPath("luajit")
	if err != nil {
		t.Skip("no luajit")
	}
	var all strings.Builder
	for _, program := range programs {
		fmt.Fprintf(&all, "assert(loadstring[====[%s%s\nfor _, line in ipairs(lines) do print(line) end print('--')]====])()\n", outHeader, program)
	}
	luajit := exec.CommandContext(t.Context(), "luajit", "-")
	luajit.Stdin = strings.NewReader(all.String())
	luajit.Stderr = os.Stderr
	printed, err := luajit.Output()
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range strings.Split(string(printed), "--\n")[:len(programs)] {
		got := inIsotick(t, programs[i])
		if got != want {
			t.Errorf("%s\ngives\n%sand in LuaJIT\n%s", programs[i], got, want)
		}
	}
}

func TestKnownFaultsAreWorkedRound(t *testing.T) {
	expectSameAsLuaJIT(t, []string{
		`local a, b = 1, 2 a, b = b, a out(a, b)`,
		`local t, i = {}, 1 i, t[i] = i + 1, 20 out(i, t[1], t[2])`,
		`local n = 0 local function add() n = n + 1 end pcall(error) add() out(n)`,
		`local get pcall(function() local x = 7 get = function() return x end error("no") end) out(get())`,
		`local n = 0 local function add() n = n + 1 end xpcall(function() pcall(add) error("no") end, add) add() out(n)`,
		`out(xpcall(function(a, b) return a + b end, print, 1, 2)) out(xpcall(error, function(e) return e .. "!" end, "no", 0))`,
		`out(pcall(assert, false, "100%")) out(select("#", assert(1, 2, nil))) out(pcall(error, 5 > 4))`,
		`out(0.25 % 0.01, -1 % 3, 1 % -3, 5 % 0, "7" % 4, 5.5 % 2)`,
		`out(setmetatable({}, {__mod = function(_, b) return b end}) % 3, 4 % setmetatable({}, {__mod = function(a) return a end}))`,
		`out(math.huge, -math.huge, math.huge == 1 / 0, math.log(8, 2), math.modf(-1.5)) out(math.modf(1 / 0))`,
		`out(tonumber("1e-3"), tonumber("0x10"), tonumber(" 5 "), tonumber("ff", 16), tonumber("e"), tonumber("010"), 010)`,
		`local t = {1, 2, 3} t[#t] = nil out(table.remove(t), #t, table.remove(t), table.remove(t), #t)`,
		`local t = {3, 1, 2, 9} t[#t] = nil table.sort(t) out(table.concat(t, ","))`,
		`local t = {} for i = 1, 200 do table.insert(t, 1, i) end table.remove(t, 1) table.sort(t, function(a, b) return a % 50 * 1000 + a > b % 50 * 1000 + b end)
		 local sum, keys = 0, 0 for i, v in ipairs(t) do sum = sum + i * v end for _ in pairs(t) do keys = keys + 1 end
		 out(#t, sum, keys, table.maxn(t), #table.concat(t), select("#", unpack(t)), #{unpack(t)}, unpack(t, 99, 101))`,
		`local t = {[1e7] = 1, [0] = 2} local sum = 0 for k, v in next, t do sum = sum + k + v end out(#t, sum, t[1e7])`,
		`out(0.1 + 0.2, 1 / 3 .. "", 1e15, 2 ^ 53, 1e100, 100, 1e999, 0xfe, .5, 5.)`,
		`out(("%5.2f|%d|%s|%g|%x|%%|%-3s|%03d"):format(1 / 3, 7.0, 0.1 + 0.2, 1 / 3, 255, "a", "4"))`,
		`out(("a b"):gsub("%w", "<%0>")) out(("a b"):gsub("%w", {a = 1})) out(("a b"):gsub("%w", string.upper, 1))`,
		`out(("11.4.0"):match("(%d+)%.(%d+)")) out(("a.b"):find(".", 1, true)) out(("ab"):rep(2), ("a"):rep(3, "-"), ("a"):rep(0), ("abc"):sub(-2), ("a"):byte())`,
		`for k, v in ("a=1,b=2"):gmatch("(%w)=(%d)") do out(k, v) end local next = ("x y"):gmatch("%a") out(next(), next())`,
		`local function f() return 1 end local f = function() return f() + 1 end out(f())`,
		`local function f(...) return arg == _G.arg end out(f(1))`,
		`for t = 0.1, 1, 0.3 do out(t == 0.1, t) end for t = 0.1, 2 do out(t == 0.1) end`,
		`local get while true do if true then local x = 5 get = function() return x end break end end local a, b = 8, 9 out(get())`,
		`local n = 0 local function add() n = n + 1 end for i = 1, 3 do if i == 1 then goto continue end add() ::continue:: end out(n)`,
		`local n = 0 for _ in ipairs {1, 2} do if false then n = 9 end n = n + 1 end repeat if nil then n = 9 end n = n + 1 until n > 4 out(n)`,
		`local function f(x, dt) local y = 5 dt = math.min(0.25, dt) return x, y, dt end out(f(1, 0.1))`,
		`local a, b = 1, 2 b = (not a or a > 0) and b or 7 out(b) b = (not (a < a) or a > 5) and b or 7 out(b)`,
		`out("010" + 0, 1 - "010", "1e1" * "0x10", "010" / 4, "010" % 7, "010" ^ 2, -"010", (pcall(function() return "1_0" + 0 end)))`,
		`out([[\x41]], "\\x41", "\65", ("5%f"):find("%%f")) -- \x41`,
		`out(math.min(3, 1, 2), math.max(1, 3, 2), math.max("4", 3))`,
		`local t = {1, x = math.abs(2)} out(#t, t.x)`,
		`local t = setmetatable({}, {__concat = function(a, b) return "joined" end, __tostring = function() return "t" end}) out(t .. "x", t)`,
	})
}

// LuaJIT's own answers are these on x86-64, and others on arm64.
func TestMinAndMaxOfNaN(t *testing.T) {
	got := inIsotick(t, "local nan = 0/0 out(math.min(nan, 1), math.max(nan, 1), math.min(1, nan), math.max(1, nan))")
	if got != "1;1;nan;nan;\n" {
		t.Error(got)
	}
}

func TestOnlyVersionsOfLove11AreCompatible(t *testing.T) {
	got := inIsotick(t, `local is = love.isVersionCompatible out(is "11.0", is "11.4.0", is(11, 3, 0), is "12.0", is "0.10.2", is "11.5", is "x")`)
	if got != "true;true;true;false;false;false;false;\n" {
		t.Error(got)
	}
}

// A generator writes programs on the locals a to d, the globals g and h, and the table t.
// Every variable always holds a number.
type generator struct {
	*rand.Rand
	inLoop bool
}

func (g generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

func (g generator) variable() string {
	return g.pick("a", "b", "c", "d", "a", "b", "g", "h", "t.x", "t[1]", "t[k]")
}

// fill replaces each E in a form with an expression, C with a condition, V with a
// variable and B with a block.
func (g generator) fill(depth int, forms ...string) string {
	var text strings.Builder
	form := g.pick(forms...)
	for _, letter := range form {
		switch letter {
		case 'E':
			text.WriteString(g.expression(depth - 1))
		case 'C':
			text.WriteString(g.condition(depth - 1))
		case 'V':
			text.WriteString(g.variable())
		case 'B', 'L', 'F': // in the same loop, in a new one, or in a function
			inner := generator{g.Rand, letter == 'L' || letter == 'B' && g.inLoop}
			text.WriteString(inner.block(depth-1, 2))
		default:
			text.WriteRune(letter)
		}
	}
	return text.String()
}

func (g generator) expression(depth int) string {
	if depth <= 0 {
		return g.fill(0, "V", "V", "V", "1", "2", "7", "0.25", "0.01", "-3")
	}
	return g.fill(depth, "V", "E + E", "E - E", "(E) * 0.5", "(E) / 3", "(E) % 0.01", "(E) % 7", "(E) % -2", "-(E)",
		"(C and E or E)", "(V or E)", "(V and E)", "math.floor(E)", "math.min(E, E)", "(two(E, E))", "select(2, two(E, E))", "#{E, E}", "#{E, x = E}")
}

func (g generator) condition(depth int) string {
	if depth <= 0 {
		return g.fill(0, "V < V", "V >= 1", "V ~= V", "true", "nil")
	}
	return g.fill(depth, "E <= E", "E > E", "E == E", "not (C)", "(C and C)", "(C or C)", "(C and C or C)")
}

func (g generator) block(depth, statements int) string {
	var lines []string
	for range statements {
		lines = append(lines, g.statement(depth))
	}
	return strings.Join(lines, "\n")
}

func (g generator) statement(depth int) string {
	if depth <= 0 || g.IntN(2) == 0 {
		return g.fill(1+g.IntN(3), "V = E", "V = C and E or E", "V = V or E", "a, b = b, a", "a, b = E, E", "c, g, t.x = E, E, E", "b, d = two(E, E)",
			"k, t[k] = 3 - k, E", "d, t[1], a = E, two(E, E)", "b = E, E", "local a = E", "local b, c = E, E", "local d, c = two(E, E)",
			"out(E, C)", "saved[#saved + 1] = function() a = a + 1 return a, b, c end")
	}
	if g.inLoop && g.IntN(4) == 0 {
		return g.fill(depth, "if C then B break end")
	}
	return g.fill(depth, "if C then B end", "if C then B elseif C then B else B end", "do B end",
		"for c = 1, 3 do L end", "for a = 1, 0.1, -0.3 do L end", "for _, b in ipairs {E, E} do L end",
		"do local n = 0 while n < 2 do n = n + 1 L end end", "do local n = 0 repeat n = n + 1 L until n == 2 or C end",
		"out(pcall(function() F end))", "out((pcall(function() F error('no') end)))", "out((pcall(function() F return nothing.x end)))",
		"out(xpcall(function() F error({}) end, function() return V end))",
		"do local function f(d, c, b) F return b, c end a, b = f(E, E, E) end", "do do B if C then goto skip end end ::skip:: end",
		"do local function f(a, ...) F return ... end b, c = f(E, E, E) end")
}

func generate(seed uint64, depth int) string {
	g := generator{Rand: rand.New(rand.NewPCG(seed, 0))}
	return "local a, b, c, d, k, t, saved = 1, 2, 3, 4, 1, {5, 6, x = 7}, {}\ng, h = 8, 9\n" +
		"local out = out or print local function two(x, y) return y, x end\n" + g.block(depth, 6) +
		"\nfor _, f in ipairs(saved) do out(f()) end out(a, b, c, d) out(g, h, t.x, t[1], t[2])"
}

func TestGeneratedProgramsComputeWhatLuaJITDoes(t *testing.T) {
	var programs []string
	for seed := range uint64(300) {
		programs = append(programs, generate(seed, 3))
	}
	expectSameAsLuaJIT(t, programs)
}
