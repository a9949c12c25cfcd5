package lualoop_test

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/loops/lualoop"
)

func TestCallsHaveTheirLinesAndValues(t *testing.T) {
	p := play(t, `local step, unused = 0.25, 7
total = 0
function frame(dt)
  local name = "not a number"
  for i = 1, 2 do
    local half = step / 2
    update(half)
    total = total + half
  end
  local alpha = 0.5
  do
    local dt = 9
    render(alpha)
  end
end`)
	p.frame(time.Second)
	got := fmt.Sprint(p.Calls())
	want := "[{7 true [{dt 1} {i 1} {half 0.125} {step 0.25} {total 0}]}" +
		" {7 true [{dt 1} {i 2} {half 0.125} {step 0.25} {total 0.125}]}" +
		" {13 false [{alpha 0.5} {dt 9} {step 0.25} {total 0.25}]}]"
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestNumbersInTablesAreListed(t *testing.T) {
	p := play(t, `local tick = {rate = 0.5, unused = 1}
game = {clock = {accum = 2}, name = "not a number"}
function frame(dt)
  print(game.name, game.clock.accum)
  update(tick.rate)
end`)
	p.frame(time.Second)
	got := fmt.Sprint(p.Calls())
	want := "[{5 true [{dt 1} {game.clock.accum 2} {tick.rate 0.5}]}]"
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAnAbandonedRunLetsItsCoroutineGo(t *testing.T) {
	before := runtime.NumGoroutine()
	for range 20 {
		play(t, starter(t, "love")).frame(ms)
	}
	for deadline := time.Now().Add(time.Minute); runtime.NumGoroutine() > before; runtime.GC() {
		if time.Now().After(deadline) {
			t.Fatalf("%d goroutines, from %d", runtime.NumGoroutine(), before)
		}
	}
}

func TestDrawing(t *testing.T) {
	for code, want := range map[string]loops.Drawing{
		"update(dt)":                           {},
		"update(dt) render()":                  {Times: 1, Updates: 1, Alpha: 1},
		"render(0.25) update(dt)":              {Times: 1, Alpha: 0.25},
		"render() update(dt) return render(9)": {Times: 2, Updates: 1, Alpha: 2},
		"render(-1)":                           {Times: 1},
	} {
		p := play(t, inFrame(code))
		p.frame(ms)
		if p.Drawing() != want {
			t.Errorf("%s: got %+v, want %+v", code, p.Drawing(), want)
		}
	}
}

func TestAPassThatPresentsNothingIsNoFrame(t *testing.T) {
	p := play(t, `function love.update() error("the game's own") end
	function love.run()
		local n = 0
		return function()
			love.update(love.timer.step())
			n = n + 1
			if n % 2 == 0 then love.draw() return love.graphics.present() end
		end
	end`)
	var got []int
	for range 4 {
		got = append(got, p.frame(ms), p.Drawing().Times)
	}
	if !slices.Equal(got, []int{2, 1, 2, 1, 2, 1, 2, 1}) {
		t.Errorf("updates and pictures by turns: %v (%v)", got, p.Err())
	}
}

func TestRunsShareNothing(t *testing.T) {
	source := "n = 0\n" + inFrame("n = n + 1 print(n, math.random(1000), tostring(print), {}, nil, '\\27[2J')")
	first, second := play(t, source), play(t, source)
	first.frame(ms)
	want := first.Printed()
	first.frame(ms)
	second.frame(ms)
	if second.Printed() != want || first.Printed() == want || !strings.HasSuffix(want, " function table nil ?[2J") {
		t.Errorf("printed %q, then %q, and in another run %q", want, first.Printed(), second.Printed())
	}
}

func TestFilesAsEditorsSaveThem(t *testing.T) {
	clean := starter(t, "catchup")
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for _, saved := range []string{
		"\ufeff" + clean,
		strings.ReplaceAll(clean, "\n", "\r\n"),
		strings.ReplaceAll(clean, "\n", "\r"),
		strings.TrimSpace(clean),
		utf16,
	} {
		if !slices.Equal(load(t, saved).Lines(), load(t, clean).Lines()) {
			t.Errorf("%q reads as another file", saved[:20])
		}
	}
}

func TestTheTrialDescribesALoop(t *testing.T) {
	type traits struct {
		step                  float64
		keepsSpeed, canSpiral bool
	}
	for source, want := range map[string]traits{
		starter(t, "love"):                     {1.0 / 60, true, false},
		inForm("frame", bodies["accumulator"]): {1.0 / 60, true, true},
		inForm("frame", bodies["semifixed"]):   {0, true, true},
		inFrame("update(0.01)"):                {0.01, false, false},
	} {
		loop := load(t, source).Describe()
		got := traits{loop.Step, loop.KeepsSpeed, loop.CanSpiral}
		if got != want || loop.Accumulates {
			t.Errorf("got %+v, want %+v, of\n%s", got, want, source)
		}
	}
}

func TestStartersFitAPage(t *testing.T) {
	for _, s := range lualoop.Starters() {
		lines := load(t, s.Source).Lines()
		if len(lines) > 60 || s.Summary() == "" {
			t.Errorf("%s has %d lines, and the summary %q", s.Name, len(lines), s.Summary())
		}
	}
}

func BenchmarkLuaFrame(b *testing.B) {
	for _, name := range []string{"catchup", "love", "smooth"} {
		b.Run(name, func(b *testing.B) {
			p := play(b, starter(b, name))
			for b.Loop() {
				p.frame(time.Second / 60)
			}
			if p.Err() != nil {
				b.Fatal(p.Err())
			}
		})
	}
}
