package app

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/isotick/isotick/engine"
)

func TestFirstScreen(t *testing.T) {
	inBubble(t, func(d *demo) {
		d.open()
		d.wait(2 * time.Second)
		d.expect("catchup  FPS 60.0  UPS 60.0", "acc 0.0ms", "dropped 0", "cursor 7,7,0", "six game loops", "Press  up ", "you", "goal",
			"e experiment", "? help  q quit", "on time")
		d.expectFigure("t", 1.8, 2.1)
		d.expectFigure("frame", 110, 126)
	})
}

func TestEveryKeyShowsItsEffectAndExplainsItInFull(t *testing.T) {
	inBubble(t, func(d *demo) {
		d.start()
		for _, step := range [][2]string{
			{"\x1b[A", "cursor 1,0,0"}, {"A", "cursor 0,0,0"}, {"s", "cursor 0,1,0"}, {"\x1b[C", "cursor 1,1,1"}, {"d", "cursor 2,1,0"},
			{"1", "fixed  FPS"}, {"2", "variable  FPS"}, {"3", "semifixed  FPS"}, {"4", "accumulator  FPS"}, {"6", "smooth  FPS"},
			{"\t", "fixed  FPS"}, {"5", "catchup  FPS"},
			{"v", "vsync off"}, {"v", "!vsync off"}, {"i", "not interpolated"}, {"i", "!interpolated"}, {"b", "backlog carried"}, {"b", "!backlog"},
			{"-", "30 steps/s"}, {"---------", " 1 step/s"}, {"++++++++++++", "1000 steps/s"}, {"----", "!steps/s"},
			{"m", "judder"}, {"[[[[[[[", "cap 1"}, {"]]]]]", "!cap 1"}, {"m", "!judder"},
			{"l", "uneven frames"}, {"l", "slow machine"}, {"l", "stalling machine"}, {"l", "costly updates"}, {"l", "!costly"},
			{"c", "Every loop runs"}, {"/", "is pinned"}, {"/", "One loop"}, {" ", "PAUSED"}, {".", "One frame"}, {",", "A frame has begun"}, {" ", "!PAUSED"},
			{"x", "acc += dt"}, {"o", "render(1 + acc/step)"}, {"i", "render(acc / step)"}, {"x", "!acc += dt"},
			{"z", "SLOW 1/20"}, {"z", "!SLOW"}, {"g", "▄▄"}, {"g", "/@@"},
			{"0", "unity  FPS"}, {"0", "godot  FPS"}, {"0", "64 steps/s"}, {"0", "ebitengine  FPS"}, {"0", "phaser  FPS"}, {"0", "love  FPS"}, {"5", "!interpolated"},
			{"e", "at a wall"}, {"e", "to a ledge"}, {"e", "on a spring"}, {"e", "its replay"}, {"e", "to a flag"}, {"e", "and a target"}, {"e", "goal"}, {"e", "in orbit"},
			{"?", "Esc closes"}, {"\x1b", "!Esc closes"}, {"ar", "cursor 1,1,1"}, {"k", "Keys now show"}, {"\x1b[D", " left"},
			{"u", "keys not queued"}, {"u", "!keys not queued"}, {"\x1a", "no shell here"}, {"h", "one long frame"},
		} {
			d.press(step[0])
			d.wait(250 * ms)
			d.expect(step[1])
			if note := strings.Split(d.Text(), "\n")[1]; strings.HasSuffix(note, "...") {
				d.t.Errorf("after %q the note is cut: %s", step[0], note)
			}
		}
		d.press("q")
		d.expectRestored()
	})
}

func TestOtherKeysAndPastesDoNothing(t *testing.T) {
	inBubble(t, func(d *demo) {
		d.start()
		d.press(" ")
		before := d.Text()
		d.press("yZ9é\x1bOP\x1b[3~\x1bq\r\x1b[200~q1dd r\x1b[201~")
		if d.ended() || d.Text() != before {
			d.t.Errorf("the screen became\n%s", d.Text())
		}
	})
}

func TestABurstOfMovesAllApplyInOrder(t *testing.T) {
	// A corridor that winds, so that any move lost or out of turn hits a wall.
	var rows []string
	for y := range 1001 {
		rows = append(rows, strings.Repeat("x", max(0, y-1))+"00"[:min(2, y+1)])
	}
	rows[0] = "0"
	corridor := readMap(t, strings.Join(rows, "\n"))
	start := corridor.Start()
	for _, strategy := range engine.Strategies() {
		inBubble(t, func(d *demo) {
			d.opts.Map = corridor
			d.start("rate 2", "strategy "+strategy.Name())
			d.press(strings.Repeat("\x1b[Dw", 500))
			d.wait(time.Second)
			d.expect(fmt.Sprintf("cursor %d,%d,0", start.X-500, start.Y-500))
		})
	}
}

func TestQuitWhilePausedWithTheQueueFull(t *testing.T) {
	inBubble(t, func(d *demo) {
		d.start()
		d.press(" " + strings.Repeat("a", engine.QueueLimit+7))
		d.wait(300 * ms)
		d.expect("cursor 1,1,1", "10000 moves are waiting", "7 more were refused")
		d.press("q")
		d.expectRestored()
	})
}

func TestWithoutVsyncFixedRacesButTheTerminalGetsTheVsyncRate(t *testing.T) {
	inBubble(t, func(d *demo) {
		d.start("strategy fixed", "vsync off")
		d.wait(3 * time.Second)
		d.expect("racing, 16.7x")
		d.expectFigure("FPS", 1000, 1000)
		if d.writes > 3*60+12 {
			d.t.Errorf("%d writes in 3.1 s", d.writes)
		}
	})
}

func TestTheAccumulatorsFigureIsSeenToFill(t *testing.T) {
	for _, rate := range []float64{1, 2, 4, 8, 15, 45} {
		inBubble(t, func(d *demo) {
			d.start(fmt.Sprint("rate ", rate))
			seen := map[float64]bool{}
			for range 60 {
				d.wait(35 * ms)
				d.expectFigure("acc", 0, 1000/rate+0.1)
				seen[d.Figure("acc")] = true
			}
			if len(seen) < 3 {
				d.t.Errorf("at %v steps a second it only ever read %v", rate, seen)
			}
		})
	}
}

func TestTimelineShowsAHitch(t *testing.T) {
	inBubble(t, func(d *demo) {
		d.start("meters on")
		d.press("h")
		d.wait(500 * ms)
		d.wait(4 * time.Second)
		d.expect("A frame of 250 ms ran 6 updates", "dropped 9", "drift -150ms")
	})
}

func TestFailuresShowOnScreen(t *testing.T) {
	for want, settings := range map[string][]string{
		"too slow, 0.33x":      {"strategy fixed", "load slow"},
		"off its orbit":        {"strategy variable", "load spikes"},
		"not repeatable":       {"strategy semifixed", "load spikes"},
		"spiral of death":      {"strategy accumulator", "load heavy"},
		"too slow, 0.83x":      {"strategy catchup", "load heavy"},
		"on time, but beating": {"strategy catchup", "load jitter", "interpolate off"},
		"juddering":            {"engine unity"},
		"went through":         {"experiment wall", "rate 8"},
	} {
		for _, view := range []string{"view scene", "view compare"} {
			inBubble(t, func(d *demo) {
				d.start(append(settings, view)...)
				d.wait(6 * time.Second)
				d.expect(want)
			})
		}
	}
}

func TestInsideASpiralTheScreenTalksAndKeysAct(t *testing.T) {
	inBubble(t, func(d *demo) {
		d.start("strategy accumulator", "load heavy")
		d.wait(2 * time.Minute)
		progress := regexp.MustCompile(`\d{3,} (to go|done)`)
		first := progress.FindString(d.Text())
		if d.wait(300 * ms); first == "" || progress.FindString(d.Text()) == first {
			d.t.Fatalf("no news after %q:\n%s", first, d.Text())
		}
		d.press("5")
		d.expect("catchup  FPS", "!spiral")
		d.press("4")
		d.wait(time.Minute)
		d.press("q")
		d.expectRestored()
	})
}

func TestCompareViewPausesStepsAndResets(t *testing.T) {
	inBubble(t, func(d *demo) {
		d.start("view compare", "meters on")
		d.press("h")
		d.wait(3 * time.Second)
		d.press(" ")
		d.expect("off its orbit", "-233ms", "-150ms", "dropped 9")
		frame, screen := d.Figure("frame"), d.Text()
		if d.wait(time.Second); d.Text() != screen {
			d.t.Error("the configs ran on while paused")
		}
		d.press("...")
		d.expectFigure("frame", frame+3, frame+3)
		d.press("r")
		d.expect("frame 0 ", "!off its orbit", "dropped 0")
	})
}

func TestASmallWindowSaysSoAndRecovers(t *testing.T) {
	inBubble(t, func(d *demo) {
		d.start()
		d.resize(40, 10)
		d.expect("too small", "40x10, needs 60x18")
		d.resize(0, 0)
		d.press("a?c")
		d.resize(60, 18)
		d.expect("Esc closes")
		d.press("?")
		d.expect("catchup  FPS", "dropped 0", "cursor 1,1,1", "q quit")
		d.press("c")
		d.resize(200, 60)
		d.expect("in orbit", "cursor 0,1,0", "q quit", `/@@\`, "acc += dt")
	})
}

func TestLooks(t *testing.T) {
	color := regexp.MustCompile(`[\[;][34][0-8][;m]`)
	for _, look := range []struct {
		env              map[string]string
		colored, indexed bool
		ascii            bool
	}{
		{map[string]string{"TERM": "wezterm", "LANG": "C.utf8"}, true, true, false},
		{map[string]string{"TERM": "xterm-256color", "LANG": "C.UTF-8", "NO_COLOR": "1"}, false, false, false},
		{map[string]string{"TERM": "xterm-256color", "LANG": "C.UTF-8", "LC_ALL": "C"}, true, true, true},
		{map[string]string{"TERM": "linux", "LANG": "C.UTF-8"}, true, false, false},
		{map[string]string{"TERM": "vt100"}, false, false, true},
	} {
		inBubble(t, func(d *demo) {
			d.env, d.opts.Map = look.env, readMap(t, "宝の島 🏝️ and a long tail that must be cut\n012\n~00")
			d.start()
			if d.expect("..."); !look.ascii {
				d.expect("宝の島")
			}
			d.press("gh?")
			d.press("c")
			sent := d.output.String()
			if color.MatchString(sent) != look.colored || strings.Contains(sent, "8;5;") != look.indexed ||
				(utf8.RuneCountInString(sent) == len(sent)) != look.ascii {
				d.t.Errorf("%+v sent %q", look, sent)
			}
		})
	}
}

func TestTheDefaultScreenIsPureASCII(t *testing.T) {
	inBubble(t, func(d *demo) {
		d.open()
		for _, key := range "whwww?ce?xc0eee" {
			d.press(string(key))
			d.wait(500 * ms)
		}
		if sent := d.output.String(); utf8.RuneCountInString(sent) != len(sent) {
			d.t.Errorf("sent %q", sent)
		}
	})
}

func TestTheNoteOnBlocksSaysWhatTheTerminalWillMakeOfThem(t *testing.T) {
	for locale, want := range map[string]string{
		"en_GB.UTF-8": "Blocks of colour",
		"ja_JP.UTF-8": "double width",
		"zh_CN.utf8":  "double width",
		"kok_IN.utf8": "Blocks of colour",
		"C":           "keeps to line art",
	} {
		inBubble(t, func(d *demo) {
			d.env["LANG"] = locale
			d.start()
			d.press("g")
			d.expect(want)
		})
	}
}

func TestStepsDrainTheAccumulatorInThePaneAndTheStatsLine(t *testing.T) {
	for strategy, steps := range map[string]int{"accumulator": 15, "catchup": 5} {
		inBubble(t, func(d *demo) {
			d.start("strategy "+strategy, "code on")
			d.press(" h")
			for step := range steps + 1 {
				d.press(",")
				owed := map[string]float64{"accumulator": 250, "catchup": 100}[strategy] // the rest is over the cap
				acc := fmt.Sprintf("%.1f", owed-float64(step)*1000/60)
				d.expect("0.0 + 250.0 ms", "acc = "+acc+" ms", "acc "+acc+"ms")
			}
		})
	}
}

func TestTheCursorIsNeverHidden(t *testing.T) {
	inBubble(t, func(d *demo) {
		d.opts.Map = readMap(t, "009\n009\n999")
		d.start()
		for range 40 {
			d.wait(50 * ms)
			d.expect("cursor 1,1,0", "you")
		}
	})
}

type faulty struct{ engine.Catchup }

func (faulty) Plan(engine.Frame) engine.Plan { panic("a bug") }

func TestAPanicRestoresTheTerminal(t *testing.T) {
	inBubble(t, func(d *demo) {
		d.opts.Settings.Strategy = faulty{}
		d.start()
		if d.expectRestored(); !d.panicked {
			d.t.Error("the panic was swallowed")
		}
	})
	inBubble(t, func(d *demo) {
		d.start()
		d.press(faultyInput)
		if d.expectRestored(); d.err == nil || !strings.Contains(d.err.Error(), "a bug") {
			d.t.Errorf("got %v", d.err)
		}
	})
}
