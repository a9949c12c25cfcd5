package check_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/isotick/isotick/internal/check"
	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/loops/lualoop"
	"github.com/isotick/isotick/internal/sim"
)

func read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// marks returns a P or an F for each check, and then each failure's figure and cause, and
// then the other figures. For a file that is refused, it returns the error.
func marks(source string) string {
	loop, err := lualoop.Read("my.lua", strings.NewReader(source), sim.Describe)
	var results []check.Result
	if err == nil {
		results, err = check.Run(loops.Config{Loop: loop.Describe()})
	}
	if err != nil {
		return err.Error()
	}
	var letters, failures, passes string
	for _, result := range results {
		if result.Passed {
			letters += "P"
			passes += " | " + result.Figure
		} else {
			letters += "F"
			failures += " | " + result.Figure + ": " + result.Cause
		}
	}
	return letters + failures + passes
}

func expectMarks(t *testing.T, name, source, pattern string) {
	t.Helper()
	got := marks(source)
	if !regexp.MustCompile("^" + pattern).MatchString(got) {
		t.Errorf("%s: got %s\nwant %s", name, got, pattern)
	}
}

var answers = map[string]string{
	"verdicts/multiple-assignment": "PPPPPP",
	"verdicts/failed-pcall":        "PPPPPP",
	"verdicts/strict-globals":      "PPPPPP",
	"verdicts/focus":               "PPPPPP",
	"verdicts/kept-backlog":        "PPPFPP.*made up in the next",
	"verdicts/dt-floor":            "F.*2x at 2000 FPS; the limit is 1%: short frames",
	"verdicts/float-clock":         "F.*after a sleep of a week",
	"verdicts/wrapping-clock":      "F.*updates stop after 65.5 s",
	"verdicts/os-time":             "F.*0.25x at 60.*in bursts, 1.0 s apart",
	"verdicts/os-clock":            "F",
	"verdicts/limiter":             "F.* 0.5x at 30, 0.6.x at 60, 0.6.x at 75",
	"verdicts/limiter-mended":      "F.* 0.5x at 30, 1x at 60, 1x at 75",
	"verdicts/sleep-limit":         "PPPPFP.*25 pictures a second",
	"verdicts/clock-wait":          "PFPFFP",
	"verdicts/time-budget":         "PPPFFP",
	"verdicts/skip-draw":           "PPPPFP",
	"verdicts/alpha-unused":        "PPPPFP.*takes none",
	"verdicts/require":             "PPPPFP",
	"verdicts/love-api":            "PPPPFP",
	"verdicts/unguarded-load":      "PPPPFP",
	"verdicts/module":              "PPPPFP",
	"verdicts/present-in-xpcall":   "PPPPFP",
	"verdicts/in-update":           `my.lua:4: .*make it frame\(dt\), and call update\(step\) where it steps`,
	"verdicts/in-update-with-run":  `my.lua:4: .*make it frame\(dt\), and call update\(step\) where it steps`,
	"verdicts/no-length":           "my.lua:9: update needs a length",
	"verdicts/other-file":          "my.lua:7: Jukebox is not defined in this file, so define it or take the line out",

	"causes/acc-inside":      "F.*time is forgotten between frames",
	"causes/alpha-backwards": "PPPPFP.*alpha runs backwards",
	"causes/alpha-early":     "PPPPFP.*alpha passes 1",
	"causes/alpha-undivided": "PPPPFP.*alpha never passes 0.01",
	"causes/step-in-ms":      "F.*no update ever runs",

	"judge/one-step-ahead":    "PPPPPP",
	"judge/slow-tick":         "PPPPPP",
	"judge/rounded-step":      "PPPPPP",
	"judge/alias":             "PPPPPP",
	"judge/big-last-step":     "PFPPPP.*a long frame changes the length",
	"judge/step-doubles":      "PFPPPP.*16.667 to 33.333 ms after a stall",
	"judge/zeroes-acc":        "FPPPPP . 0x at 8 FPS",
	"judge/one-step-a-frame":  "PPPPPP.*from 30 FPS up; slower below",
	"judge/frozen-by-stall":   "PPPFPP.*no update runs again",
	"judge/deadline-debt":     "...F.*at 144 Hz; the limit is 517 ms",
	"judge/deadline-mended":   "...P",
	"judge/sleep-whole-ms":    "F",
	"judge/chases-the-clock":  "PPFFFP",
	"judge/step-from-refresh": "PFPPPP.*depends on the refresh rate, though it is the same throughout a run",
	"judge/draw-elsewhere":    "PPPPPP.*assuming that the game's own love.draw uses the alpha",
	"judge/package-path":      "PFPFPP",
	"judge/present-in-draw":   "my.lua:1: .*move love.graphics.present into love.run.*copy love.run and its constants",
	"judge/module-name":       `my.lua:1: "..." is empty.*copy love.run and its constants`,
	"judge/missing-field":     "my.lua:3: math.limit is not defined.*copy love.run and its constants",
	"judge/error-handler":     "my.lua:2: Pad is not defined.*copy love.run and its constants",

	"runaway/concat-log":       "my.lua:4: too much work",
	"runaway/gsub":             "my.lua:2: a string has grown",
	"runaway/index-us":         "PFPFPP",
	"runaway/keep-strings":     "my.lua:4: the loop holds over 16 MB",
	"runaway/pattern":          "my.lua:4: too much work",
	"runaway/pattern-on-hitch": "my.lua:5: this pattern could take too long",
	"runaway/pcall-retry":      "my.lua:2: pcall is inside pcall",
	"runaway/strict-typo":      "my.lua:1: the file must define",
	"runaway/vararg":           "my.lua:1: .*values",
}

func TestEachFileGivesItsAnswer(t *testing.T) {
	paths, _ := filepath.Glob("testdata/[^l]*/*.lua")
	if len(paths) != len(answers) {
		t.Errorf("%d files, and %d answers", len(paths), len(answers))
	}
	for name, want := range answers {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			expectMarks(t, name, read(t, "testdata/"+name+".lua"), want)
		})
	}
}

func TestEachPuzzleHasACauseOfItsOwn(t *testing.T) {
	want := map[string]string{
		"puzzle1": "with no alpha",
		"puzzle2": "no frame runs more than one update",
		"puzzle3": "nothing limits the updates",
		"puzzle4": "what is left over from a step is thrown away",
		"puzzle5": "at any frame rate, a second's updates cover 1.04",
	}
	for _, starter := range lualoop.Starters() {
		if want[starter.Name] != "" {
			expectMarks(t, starter.Name, starter.Source, `[PF]+ \|[^|]*`+want[starter.Name])
		}
	}
}

func TestOtherLoveLoops(t *testing.T) {
	const steps = "acc = math.min(acc + love.timer.step(), 0.25) while acc >= 1/60 do love.update(1/60) acc = acc - 1/60 end "
	const show = " love.draw(acc * 60) love.graphics.present() "
	for pass, want := range map[string]string{
		steps + show: "PPPPPP",
		// It holds itself to the display's rate, which it asks for.
		"local due = love.timer.getTime() + 0.5 / select(3, love.window.getMode()).refreshrate " + steps + show + "love.timer.sleep(due - love.timer.getTime())": "PPPPPP",
		// Its frames take two refreshes or three, and each update is as long as the frame before.
		"love.update(love.timer.step()) love.timer.sleep((last or 0) + 1/60 - love.timer.getTime()) last = love.timer.getTime()" + show: "PFPFFP",
		// It sleeps between its updates and its picture, from the very first frame.
		steps + "love.timer.sleep(0.1)" + show: "PPPPPP",
		// It takes the mean of 200 frames, in the ways that cost most.
		"times = times or {} table.insert(times, love.timer.getDelta()) if #times > 200 then table.remove(times, 1) end " +
			"local sum = 0 for _, dt in ipairs(times) do sum = sum + dt end for i = #times, 1, -1 do sum = sum + times[i] end " + steps + show: "PPPPPP",
		// It spins through whole passes, with no sleep.
		"local before = acc " + steps + "if acc <= before then" + show + "end": "PPPPFP",
		// One step a frame, at a rate that only its spinning keeps.
		"local began = love.timer.getTime() love.update(0.05)" + show + "while love.timer.getTime() < began + 0.05 do end": "PPPPFP",
		"local began = os.clock() love.update(0.05) while os.clock() < began + 0.05 do end" + show:                         "F",
		"local function update() end love.update = update update(love.timer.step())" + show:                                "my.lua:1: isotick saw no call of love.update",
		"local note = 'love.update' Game = {step = print} Game.step(love.timer.step())" + show:                             "my.lua:1: isotick saw no call of love.update",
		steps + "love.graphics.present()": "my.lua:1: isotick saw no call of love.draw",
		"local L = love L.update = function(dt) x = dt end L.update(L.timer.step())" + show:                "my.lua:1: .*steps inside love.update",
		"local game = {fixedUpdate = print} love.update(love.timer.step())\ngame:fixedUpdate(1/60)" + show: "my.lua:2: isotick cannot see these steps",
		"love.update(love.timer.step()) if false then fixedUpdate(1/60) end" + show:                        "PFPFPP",
		// A week is dropped one step at a time.
		"acc = acc + love.timer.step() while acc > 0.25 do acc = acc - 1/60 end " + steps + show:               "PPPPPP.*too much work to try",
		"love.update(love.timer.step()) love.timer.sleep(0.5)" + show:                                          "PF.F",
		"function love.draw() end " + steps + show:                                                             "PPPPFP.*takes none",
		"love.update(love.timer.step())\nif love.fixedUpdate then love.fixedUpdate(1/60) end" + show:           "my.lua:2: isotick cannot see these steps",
		"Game = {step = print} Game.step(love.timer.step())" + show:                                            "my.lua:1: isotick saw no call of love.update",
		"if require('settings').paused then return end " + steps + show:                                        `my.lua:1: this needs "settings"`,
		"love.graphics.newCanvas():setFilter('nearest') love.audio.stop() love.mouse.isDown() " + steps + show: "PPPPPP",
	} {
		t.Run("", func(t *testing.T) {
			t.Parallel()
			expectMarks(t, pass, "local acc = 0 function love.run() return function() "+pass+" end end", want)
		})
	}
}

// BenchmarkSlowestFile reports the longest that any of the files takes to be checked or refused.
func BenchmarkSlowestFile(b *testing.B) {
	var slowest float64
	for b.Loop() {
		for name := range answers {
			began := b.Elapsed()
			marks(read(b, "testdata/"+name+".lua"))
			slowest = max(slowest, (b.Elapsed() - began).Seconds())
		}
	}
	b.ReportMetric(1000*slowest, "ms-slowest")
}
