package lualoop_test

import (
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/loops/lualoop"
	"github.com/isotick/isotick/internal/sim"
)

// inFrame puts code on line 2.
func inFrame(code string) string { return "function frame(dt)\n" + code + "\nend\n" }

func inLove(code string) string { return "function love.run()\n" + code + "\nend\n" }

var mistakes = []struct{ name, source, want string }{
	{"endless while", inFrame("while true do end"), "my.lua:2: this runs on and on"},
	{"endless at the top", "\nrepeat until false", "my.lua:2: this runs on and on"},
	{"endless in pcall", inFrame("while true do pcall(function() while true do end end) end"), "my.lua:2: this runs on and on"},
	{"endless in love.run", inLove("while true do end"), "my.lua:2: this runs on and on"},
	{"endless drawing", inFrame("while true do render() end"), "my.lua:2: over 50000 pictures"},
	{"slow every frame", inFrame("for i = 1, 100000 do end"), "my.lua:2: too much work"},
	{"a billion updates", inFrame("for i = 1, 1e9 do update(1e-9) end"), "my.lua:2: over 50000 updates in one frame"},
	{"never drained", inFrame("while dt > 0 do update(1/60) end"), "my.lua:2: over 50000 updates in one frame"},
	{"negative step", inFrame("update(-dt)"), "my.lua:2: update needs a length of 0 seconds or more, and got -0.047"},
	{"NaN step", inFrame("update(0/0)"), "my.lua:2: update needs a length of 0 seconds or more, and got NaN"},
	{"infinite step", inFrame("update(1/0)"), "my.lua:2: update needs a length of 0 seconds or more, and got +Inf"},
	{"no step", inFrame("update()"), "my.lua:2: update needs a length in seconds, and got nil"},
	{"caught step", inFrame("pcall(update, -1)"), "my.lua:2: update needs"},
	{"milliseconds", inFrame("update(dt * 1000)"), "my.lua:2: the game runs over 500 times too fast"},
	{"huge step", inFrame("update(1e300)"), "my.lua:2: the game runs over 500 times too fast"},
	{"NaN alpha", inFrame("render(0/0)"), "my.lua:2: drawing needs a number from 0 to 1, or nothing, and got NaN"},
	{"call of nil", inFrame("updat(dt)"), "my.lua:2: updat is not defined in this file"},
	{"sum with nil", inFrame("local acc acc = acc + dt"), "my.lua:2: cannot perform add operation between nil and number"},
	{"field of nil", inFrame("local game game.update(dt)"), "my.lua:2: nil has no field 'update'"},
	{"only in a stall", inFrame("if dt > 1 then drop() end"), "my.lua:2: drop is not defined"},
	{"recursion", inFrame("frame(dt) render()"), "my.lua:2: stack overflow"},
	{"own error", inFrame(`error("\27[2J\nno")`), "my.lua:2: ?[2J?no"},
	{"error with no place", inFrame(`error({})`), "my.lua:2: a table"},
	{"doubling string", inFrame(`local s = "x" while true do s = s .. s end`), "my.lua:2: a string has grown"},
	{"doubling global", inFrame(`s = (s or "x") .. (s or "x")`), "my.lua:2: a string has grown"},
	{"neither form", "local acc = 0\n", "my.lua:1: the file must define function frame(dt) or function love.run()"},
	{"empty", "", "my.lua:1: the file must define"},
	{"local frame", "\nlocal function frame(dt) end", `my.lua:2: the file must define function frame(dt) or function love.run(), without "local"`},
	{"plus equals", inFrame("acc += dt"), `my.lua:2: syntax error: Lua has no "+="`},
	{"missing end", inFrame("while true do"), `my.lua:3: the file ends too soon`},
	{"missing do", inFrame("while dt > 0 update(dt) end"), `my.lua:2: syntax error near "update"`},
	{"stray break", inFrame("break"), "my.lua:2: no loop to break"},
	{"require", `local socket = require "socket"` + "\nsocket.sleep(1)", `my.lua:2: this needs "socket", which is another file`},
	{"files", inFrame(`io.open("x", "w")`), "my.lua:2: a loop cannot use io"},
	{"dofile", inFrame(`dofile("x")`), "my.lua:2: a loop cannot use dofile"},
	{"processes", inFrame(`os.execute("true")`), "my.lua:2: a loop cannot use os.execute"},
	{"string.rep", inFrame(`string.rep("x", 1e9)`), "my.lua:2: a string has grown"},
	{"wide format", inFrame(`print(("%999999d"):format(1))`), "my.lua:2: string.format has no %999"},
	{"long join", inFrame(`print(table.concat({1, 2, 3}, ("x"):rep(6e4)))`), "my.lua:2: a string has grown"},
	{"long replacement", inFrame(`local s = ("x"):rep(6e4) s:gsub(".", function() return s end)`), "my.lua:2: a string has grown"},
	{"many captures", inFrame(`local s = ("x"):rep(6e4) s:gsub(".+", ("%0"):rep(9))`), "my.lua:2: a string has grown"},
	{"slow pattern", inFrame(`local s = ("a"):rep(40) s:find(("a?"):rep(40) .. s)`), "my.lua:2: this pattern could take too long"},
	{"long comparisons", inFrame(`local s = ("x"):rep(6e4) while s <= s do end`), "my.lua:2: this runs on and on"},
	{"a count of NaN", inFrame(`while true do string.rep("x", 0/0) end`), "my.lua:2: a string has grown"},
	{"a join of nothing", inFrame(`local s = ("x"):rep(6e4) while true do table.concat({}, s) end`), "my.lua:2: this runs on and on"},
	{"malformed number", inFrame("update(6e )"), "my.lua:2: malformed number"},
	{"unpack of a range", inFrame("unpack({}, 1, 1e9)"), "my.lua:2: this runs on and on"},
	{"too many values", inFrame("unpack({}, 1, 1e5)"), "my.lua:2: too many values at once"},
	{"insert far back", inFrame("table.insert({}, -1e9, 0)"), "my.lua:2: this runs on and on"},
	{"linked list", inFrame("for i = 1, 100 do list = {next = list} end"), "my.lua:2: the loop holds over 16 MB"},
	{"chain of closures", inFrame(`for i = 1, 40 do local f, s = chain, ("x"):rep(999) chain = function() return f, s end end`), "my.lua:2: the loop holds over"},
	{"deleted keys", "t, n, s = {}, 0, ('x'):rep(5e4)\nfunction frame() n = n + 1 local k = s .. n t[k] = 1 t[k] = nil end", "my.lua:2: the loop holds over"},
	{"endless metamethod", inFrame("local t = setmetatable({}, {__index = function(t, k) return t[k] + 1 end}) print(t.x)"), "my.lua:2: stack overflow"},
	{"deep expression", inFrame("x = " + strings.Repeat("dt + ", 9000) + "1"), "my.lua:2: this is nested over 500 deep"},
	{"love.run that ends", inLove("love.update(0)"), "my.lua:3: love.run ends here"},
	{"love.run that quits", inLove("return function() return 0 end"), "my.lua:3: the function of this love.run returns a value"},
	{"sleep in milliseconds", inLove("love.timer.sleep(16)"), "my.lua:2: no frame is presented for 5s"},
	{"never presents", inLove("return function() love.draw() end"), "my.lua:3: no frame is presented for 5s"},
	{"error that is always caught", inLove("return function() pcall(function() Game.step() end) end"), "my.lua:2: Game is not defined"},
	{"mistyped timer", inLove("love.timer.slep(1)"), "my.lua:2: love.timer.slep is not defined"},
	{"a function of LOVE 0.8", inLove("love.timer.getMicroTime()"), "my.lua:2: love.timer.getMicroTime is not defined"},
	{"bit", inFrame("x = bit.band(1, 2)"), "my.lua:2: a loop cannot use bit"},
	{"a frontier", inFrame(`x = ("a b"):find("%f[%w]b")`), "my.lua:2: a loop cannot use %f"},
	{"a hexadecimal escape", inFrame(`x = "\x41"`), `my.lua:2: a loop cannot use the escape \x`},
	{"a Unicode escape", inFrame(`x = '\\\u{41}'`), `my.lua:2: a loop cannot use the escape \u`},
	{"error in love.run", inLove("return function() love.updat(1) end"), "my.lua:2: love.updat is not defined"},
	{"too large", strings.Repeat("-- a comment\n", 6000), "my.lua: a loop's file can be at most 64 KB"},
	{"colour codes", "\x1b[32mfunction frame() end", "my.lua:1: this is not plain text"},
	{"binary", "\x1bLua\x00\x01", "my.lua: not a text file"},
}

func TestMistakesNameTheirLineAndCause(t *testing.T) {
	for _, m := range mistakes {
		t.Run(m.name, func(t *testing.T) {
			_, err := lualoop.Read("my.lua", strings.NewReader(m.source), sim.Describe)
			if err == nil || !strings.HasPrefix(err.Error(), m.want) {
				t.Errorf("got %v, want %s", err, m.want)
			}
		})
	}
}

func TestARunThatFailsLaterDoesNothingMore(t *testing.T) {
	p := play(t, "n = 0\n"+inFrame("n = n + 1 update(dt) render() if n > 1000 then oops() end"))
	for range 1000 {
		p.frame(ms)
	}
	if p.Err() != nil {
		t.Fatal(p.Err())
	}
	for range 2 {
		updates := p.frame(ms)
		if updates != 0 || p.Drawing().Times != 0 || p.Err() == nil {
			t.Fatalf("ran %d updates and %+v, with error %v", updates, p.Drawing(), p.Err())
		}
	}
}

// FuzzRun takes each program that compiles through a trial, and then through a second of costly
// updates. All the checks would take too long for a fuzzer.
func FuzzRun(f *testing.F) {
	for _, m := range mistakes {
		f.Add(m.source[:min(len(m.source), 500)])
	}
	for _, s := range lualoop.Starters() {
		f.Add(s.Source)
	}
	for seed := range uint64(4) {
		f.Add(inFrame(generate(seed, 1) + " update(dt) render()"))
	}
	f.Fuzz(func(t *testing.T, source string) {
		loop, err := lualoop.Read("my.lua", strings.NewReader(source), sim.Describe)
		if err == nil {
			simulation := sim.Simulation{Machine: sim.Machine{Load: sim.Heavy}, Duration: time.Second}
			_, err = simulation.Run(loops.Config{Loop: loop.Describe()}, nil)
		}
		if err == nil {
			return
		}
		if !strings.HasPrefix(err.Error(), "my.lua") || strings.ContainsFunc(err.Error(), unicode.IsControl) {
			t.Errorf("got %q", err)
		}
	})
}

// BenchmarkMistakes reports how long the slowest takes to be stopped.
func BenchmarkMistakes(b *testing.B) {
	var slowest float64
	for b.Loop() {
		for _, m := range mistakes {
			began := b.Elapsed()
			_, _ = lualoop.Read("my.lua", strings.NewReader(m.source), sim.Describe)
			slowest = max(slowest, (b.Elapsed() - began).Seconds())
		}
	}
	b.ReportMetric(1000*slowest, "ms-slowest")
}

func TestInstructionsCannotBeSavedUpWithoutEnd(t *testing.T) {
	// A minute of idle frames earns twenty million, and the last frame needs two.
	p := play(t, "local n = 0 function frame(dt) n = n + 1 if n == 3600 then for i = 1, 2e6 do end end end")
	for range 3600 {
		p.frame(time.Second / 60)
	}
	if p.Err() == nil || !strings.Contains(p.Err().Error(), "on and on") {
		t.Errorf("got %v", p.Err())
	}
}
