package demo

import (
	"context"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/isotick/isotick/internal/loops/lualoop"
	"github.com/isotick/isotick/internal/sim"
)

const accumulatorInLua = `local step, acc = 1/60, 0
function frame(dt)
  acc = acc + dt
  while acc >= step do
    update(step)
    acc = acc - step
  end
  render(acc / step)
end`

func withLoop(t *testing.T, path, source string) Options {
	t.Helper()
	loop, err := lualoop.Read(path, strings.NewReader(source), sim.Describe)
	if err != nil {
		t.Fatal(err)
	}
	opts := Options{Settings: DefaultSettings()}
	opts.Settings.UseOwn(loop.Describe())
	return opts
}

func TestTheNoteOnVsyncLeadsToARaceOnlyFromAnotherBuiltInLoop(t *testing.T) {
	for loop, key := range map[string]string{"5": "1", "1": "v", "7": "v"} {
		b := start(t, withLoop(t, "my.lua", accumulatorInLua))
		b.press(loop + " v")
		if !strings.Contains(b.shown.Note, "Press "+key+" ") {
			t.Errorf("under %s: %s", loop, b.shown.Note)
		}
	}
}

func TestSteppingThroughLua(t *testing.T) {
	b := start(t, withLoop(t, "my.lua", accumulatorInLua), "load slow")
	b.press("space r")
	var got []string
	for range 4 {
		b.press(",")
		source := &b.shown.Source
		got = append(got, fmt.Sprintf("line %d, %s %.3f", source.Line, source.Values[1].Name, source.Values[1].Number))
		if source.Done != len(got)-1 || source.Open == (len(got) == 4) {
			t.Errorf("after %d steps: %+v", len(got), source)
		}
	}
	want := "line 5, acc 0.050; line 5, acc 0.033; line 5, acc 0.017; line 8, acc 0.000"
	if strings.Join(got, "; ") != want {
		t.Errorf("got %q", got)
	}
}

func TestALuaLoopIsJudgedByItsOwnStep(t *testing.T) {
	for _, step := range []string{"1/60", "1/25", "0.007"} {
		b := start(t, withLoop(t, "my.lua", strings.Replace(accumulatorInLua, "1/60", step, 1)), "load jitter")
		b.RunFor(5 * time.Second)
		reading := b.shown.Scene.Reading
		if reading.Verdict != sim.Steady || reading.Deviation != 0 {
			t.Errorf("a step of %s: %+v", step, reading)
		}
	}
}

func TestALoopThatHoldsItselfTo25FPSShows25(t *testing.T) {
	for _, name := range []string{"sleep(due - love.timer.getTime())", "getTime() repeat until love.timer.getTime() >= due"} {
		source := "function love.run() local due = 0 return function() love.update(0.04) love.draw() love.graphics.present() " +
			"due = due + 0.04 love.timer." + name + " end end"
		b := start(t, withLoop(t, "my.lua", source))
		b.RunFor(5 * time.Second)
		reading := b.shown.Scene.Reading
		if math.Abs(reading.FPS-25) > 0.5 || reading.Pace != sim.Steady {
			t.Errorf("%s: %+v", name, reading)
		}
	}
}

func TestThePictureIsTheOneThatLuaDrew(t *testing.T) {
	for body, behind := range map[string]time.Duration{
		"update(dt) render()":    0,
		"render() update(dt)":    50 * ms,
		"update(dt) render(0.5)": 25 * ms,
		"update(dt) n = (n or 0) + 1 if n < 8 then render() end": 150 * ms,
	} {
		b := start(t, withLoop(t, "my.lua", "function frame(dt) "+body+" end"), "load slow")
		b.press("space r . . . . . . . . . .")
		got := b.loops.scene.runner.Loop.Stats().Game - b.loops.scene.runner.Last().Shown
		if got != behind {
			t.Errorf("%s: the picture is %v behind, want %v", body, got, behind)
		}
	}
}

func TestSavingReloadsEveryLoop(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := filepath.Join(t.TempDir(), "my.lua")
		opts := withLoop(t, path, accumulatorInLua)
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		go opts.Settings.LuaLoop().Watch(ctx)

		b := start(t, opts, "split on")
		save := func(source string, wantUPS float64, wantMistake string) {
			t.Helper()
			err := os.WriteFile(path, []byte(source), 0o600)
			if err != nil {
				t.Fatal(err)
			}
			time.Sleep(time.Second / 2)
			b.RunFor(20 * time.Second)
			for _, config := range b.shown.Compared {
				if config.Reading.UPS < wantUPS-2 || config.Reading.UPS > wantUPS+2 {
					t.Errorf("a config runs %v updates a second, want %v", config.Reading.UPS, wantUPS)
				}
			}
			if !strings.Contains(b.shown.Mistake, wantMistake) || wantMistake == "" && b.shown.Mistake != "" {
				t.Errorf("the mistake is %q, want %q", b.shown.Mistake, wantMistake)
			}
		}
		faster := strings.Replace(accumulatorInLua, "1/60", "1/120", 1)
		save(faster, 120, "")
		save("\nfunction frame(dt) while true do end end", 120, "my.lua:2: this runs on and on")
		save("n = 0 function frame(dt)\nn = n + 1 assert(n < 900, 'late') end", 120, "my.lua:2: late")
		save(faster, 120, "")

		b = start(t, opts, "split on") // a visitor who comes now
		save("oops", 120, "The last good version runs on.")
	})
}

func TestALoopThatFailsWithNoneBeforeItStops(t *testing.T) {
	b := start(t, withLoop(t, "my.lua", "n = 0 function frame(dt) n = n + 1 update(dt) assert(n < 900) end"))
	b.RunFor(20 * time.Second)
	if b.shown.Scene.Reading.Updates != 899 || !strings.HasSuffix(b.shown.Mistake, "The loop has stopped.") {
		t.Errorf("ran %d updates, and says %q", b.shown.Scene.Reading.Updates, b.shown.Mistake)
	}
	b.press("r")
	if b.shown.Mistake != "" {
		t.Errorf("after a reset it says %q", b.shown.Mistake)
	}
}

func TestTheOwnLoopsKey(t *testing.T) {
	b := start(t, withLoop(t, "my.lua", accumulatorInLua))
	b.press("1 7")
	if b.settings.Loop.Name() != "my.lua" || strings.Join(b.lines, ", ") != "set strategy fixed, set strategy own" {
		t.Errorf("runs %s after %q", b.settings.Loop.Name(), b.lines)
	}

	b = start(t, Options{})
	b.press("7")
	if b.shown.Note != noOwnNote || len(b.lines) > 0 {
		t.Errorf("with no such loop it says %q after %q", b.shown.Note, b.lines)
	}
	for _, text := range []string{"key 7", "set strategy own", "set versus OWN"} {
		_, err := New(Options{Settings: DefaultSettings(), Script: readScript(t, text+"\nwait 1s")}, Driver{})
		if err == nil || !strings.Contains(err.Error(), "--loop") {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func TestALuaLoopsTimelineHasItsUpdatesAndNoAccumulator(t *testing.T) {
	b := start(t, withLoop(t, "my.lua", "function frame(dt) update(0.01) update(0.005) render() end"))
	b.RunFor(time.Second)
	frames := b.shown.Scene.Timeline.Frames
	last := frames[len(frames)-1]
	if !slices.Equal(last.Lengths, []sim.Batch{{Count: 1, Seconds: 0.01}, {Count: 1, Seconds: 0.005}}) || last.Accumulates || last.Dropped > 0 {
		t.Errorf("%+v", last)
	}
}
