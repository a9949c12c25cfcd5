package view

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/loops/lualoop"
	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/demo"
)

// scripted returns how a demo stands at the end of a script, whose lines end in semicolons.
func scripted(t *testing.T, settings demo.Settings, lines string) *demo.Snapshot {
	t.Helper()
	script, err := demo.ReadScript("script", strings.NewReader(strings.ReplaceAll(lines, ";", "\n")))
	if err != nil {
		t.Fatal(err)
	}
	var shown *demo.Snapshot
	opts := demo.Options{Settings: settings, Script: script, Unattended: true, Clock: &engine.VirtualClock{}}
	d, err := demo.New(opts, demo.Driver{Show: func(s *demo.Snapshot) { shown = s }})
	if err != nil {
		t.Fatal(err)
	}
	d.Run(t.Context())
	return shown
}

func TestAHitchIsNewsForSomeSecondsAndThenOnlyACount(t *testing.T) {
	for _, keys := range []string{"h", "crossing h", "wall h", "6 h", "2 / 5 h"} {
		expect(t, after(t, nil, keys, time.Second), standard, "dropped 1", "!too slow", "! late", "!should be here")
		for _, wait := range []time.Duration{7 * time.Second, time.Minute} {
			s := after(t, nil, keys, wait)
			expect(t, s, standard, "!, and ran on", "! late", "!should be here")
			r := s.Subject().Reading
			if r.Verdict != sim.Steady || r.DroppedSteps == 0 || r.Drift != 0 {
				t.Errorf("%v after %q: %+v", wait, keys, r)
			}
		}
	}
	late := after(t, nil, "1 h", time.Second)
	expect(t, late, standard, "233 ms late", "should be here")
	onTime := after(t, nil, "1 h", 7*time.Second)
	if onTime.Scene.Ghost.Distance(onTime.Scene.Pose.Ball) > 0.01 {
		t.Errorf("the ghost is at %v, and the ball at %v", onTime.Scene.Ghost, onTime.Scene.Pose.Ball)
	}
}

func TestTheCompareViewCallsNoLoopSlowForOneHitchAndNoComplaintGreen(t *testing.T) {
	for wait := time.Duration(0); wait < 8*time.Second; wait += 310 * ms {
		s := after(t, nil, "c h", wait)
		expect(t, s, standard, "!too slow")
		picture := New(fullColor).Draw(s, standard)
		for y, row := range strings.Split(text(picture), "\n") {
			complains := regexp.MustCompile(`can freeze|can break|differ|follows the frame rate`).MatchString(row)
			for _, cell := range picture.Row(min(y, standard.Height-1)) {
				if complains && cell.Fg == lineTheme.good.Fg {
					t.Fatalf("after %v, this is green: %s", wait, row)
				}
			}
		}
	}
}

func TestAScriptsOpeningSettingsActAsFlags(t *testing.T) {
	for _, name := range []string{"strategy variable", "rate 25", "engine unity", "cap 2", "interpolate off", "load slow", "versus fixed"} {
		flagged := demo.DefaultSettings()
		setting, value, _ := strings.Cut(name, " ")
		for _, s := range flagged.All() {
			if s.Name == setting && s.Set(value) != nil {
				t.Fatal(name)
			}
		}
		want := text(New(fullColor).Draw(scripted(t, flagged, "wait 1s"), standard))
		got := text(New(fullColor).Draw(scripted(t, demo.DefaultSettings(), "set "+name+";wait 1s"), standard))
		if got != want {
			t.Errorf("set %s gives\n%s\nand the flag\n%s", name, got, want)
		}
	}
}

func TestANewRateDrawsNoBarBackwards(t *testing.T) {
	for _, lines := range []string{"set rate 25;set meters on;set slow-motion on", "set meters on;set slow-motion on;wait 2s;set rate 25", "set meters on;wait 1s;key - - space . ."} {
		for _, wait := range []string{"0.5s", "1s", "3s"} {
			expectNoMatch(t, scripted(t, demo.DefaultSettings(), lines+";wait "+wait), standard, `moved.* -\d|Stutter|stutters`)
		}
	}
}

func TestAForecastGivesOnlyALossThatItsRailShows(t *testing.T) {
	expect(t, after(t, nil, "c", 0), large, "would lose 143 ms", "143 ms never run", "would lose 50 ms", "50 ms dropped")
	expect(t, scripted(t, demo.DefaultSettings(), "key c - u [ space;wait 1s"), standard, "would not keep time", "!would lose")
}

func TestNoHeadingVerdictOrNoteIsCutOrLeftOut(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	keys := strings.Fields("1 2 3 4 5 6 0 e l l h h - + [ b c / / x m i o u v z space , . up")
	scripts := []string{"/ 4 m", "c - u [ space"}
	for len(scripts) < 150 {
		var pressed []string
		for range 1 + random.IntN(6) {
			pressed = append(pressed, keys[random.IntN(len(keys))])
		}
		scripts = append(scripts, strings.Join(pressed, " "))
	}
	for _, script := range scripts {
		s := after(t, nil, script, time.Duration(random.IntN(3000))*ms)
		for _, w := range []Window{smallest, standard, {Width: 64, Height: 30}, {Width: 60, Height: 52}} {
			v := New(fullColor)
			picture := v.Draw(s, w)
			mustSay := []box{}
			for _, at := range v.layout.panels {
				heading := at.timeline.inset(0, v.layout.plan.padding)
				heading.width = min(heading.width, 8)
				mustSay = append(mustSay, heading, at.verdict)
			}
			if s.Settings.Compare || v.layout.codeAlone {
				mustSay = append(mustSay, box{0, v.layout.stage.y, 4, 1})
			}
			for _, b := range mustSay {
				if b.height > 0 && strings.TrimSpace(textIn(picture, b)) == "" {
					t.Errorf("after %q in %+v, %+v is blank:\n%s", script, w, b, text(picture))
				}
			}
			said := strings.Join(strings.Fields(text(picture)), " ")
			for word := range strings.FieldsSeq(v.words.news) {
				if !strings.Contains(said, word) {
					t.Errorf("after %q in %+v, %q is cut:\n%s", script, w, v.words.news, text(picture))
				}
			}
		}
	}
}

// textIn returns the first row of a box.
func textIn(c *canvas.Canvas, b box) string {
	var out []byte
	for x := b.x; x < b.right(); x++ {
		out = c.AppendGlyph(out, c.At(x, b.y).Glyph)
	}
	return string(out)
}

func TestWordsThatDoNotFitAreNeverCut(t *testing.T) {
	for width, want := range map[int]string{20: "What it would do", 10: "It would", 5: ""} {
		got := firstThatFits(width, "What it would do", "It would")
		if got != want {
			t.Errorf("in %d columns: %q", width, got)
		}
	}
}

func withLua(t *testing.T, source string) demo.Settings {
	t.Helper()
	loop, err := lualoop.Read("my-own-loop.lua", strings.NewReader(source), sim.Describe)
	if err != nil {
		t.Fatal(err)
	}
	settings := demo.DefaultSettings()
	settings.UseOwn(loop.Describe())
	return settings
}

func TestUnderALuaLoopNoNoteSaysPressFiveAndNoTabIsCut(t *testing.T) {
	const variable = "function frame(dt) update(dt) render() end"
	const uncapped = "local acc = 0 function frame(dt) acc = acc + dt while acc >= 1/60 do update(1/60) acc = acc - 1/60 end render() end"
	for _, source := range []string{variable, uncapped} {
		for _, lines := range []string{"wait 1s;key h", "set experiment wall;key l l", "set load heavy", "key i", "key -", "key b"} {
			s := scripted(t, withLua(t, source), lines+";wait 5s")
			expectNoMatch(t, s, standard, `ress +5 `)
			expect(t, s, smallest, "7 my-own-loop.lua")
			expectNoMatch(t, s, smallest, `\b(vari|semi|accu|catc|smoo)[a-z]{0,1} `)
		}
	}
}

func TestALuaLoopThatIsSlightlySlowIsLateAndNotSaidToDropTime(t *testing.T) {
	const source = "local acc = 0 function frame(dt) acc = math.min(acc + %g * dt, 0.1) while acc >= 1/60 do update(1/60) acc = acc - 1/60 end render(acc * 60) end"
	expect(t, scripted(t, withLua(t, fmt.Sprintf(source, 0.96)), "wait 20s"), standard, " late", "!, and ran on")
	expect(t, scripted(t, withLua(t, fmt.Sprintf(source, 1.0)), "wait 1s;key h;wait 1s"), standard, ", and ran on", "! late")
}

func TestANoteNeverAdvisesWhatIsAlreadySo(t *testing.T) {
	for _, keys := range []string{"2 v e", "2 e", "2 v curling"} {
		expectNoMatch(t, after(t, nil, keys, 100*ms), standard, `ress +2 `)
	}
}

func TestAHillHidesTheOutlineOfTheCursorBehindIt(t *testing.T) {
	s := after(t, readMap(t, "000\n010\n000"), "up", 0)
	v := New(fullColor)
	v.Draw(s, large)
	ground, outlined := &v.stages[0].ground, 0
	for y := range ground.area.height {
		for x, cell := range ground.cells.Row(y) {
			column, row := float64(ground.area.x+x)+0.5, float64(ground.area.y+y)+0.5
			tileX, tileY := ground.Unproject(column, row+ground.Up)
			isOnHill := max(tileX, tileY) < 1.3 && min(tileX, tileY) > 0.7
			if cell.Fg == lineTheme.crossing.way.Fg {
				outlined++
			}
			if isOnHill && (cell.Bg != lineTheme.heights[1].Bg || cell.Attr&bold != 0 && cell.Glyph != '1') {
				t.Fatalf("%+v is on the hill:\n%s", cell, text(&ground.cells))
			}
		}
	}
	if outlined == 0 {
		t.Error("the cursor has no outline")
	}
}

func TestAStoppedShotIsClearOfTheWall(t *testing.T) {
	for wait := time.Second; wait < 3*time.Second; wait += 37 * ms {
		v := New(fullColor)
		picture := v.Draw(after(t, nil, "wall", wait), standard)
		wall := v.stages[0].ground.solidBox()
		for y := wall.y; y < wall.bottom(); y++ {
			if strings.ContainsAny(textIn(picture, box{wall.x, y, wall.width, 1}), "(@)o") {
				t.Fatal(text(picture))
			}
		}
	}
}

func TestPinballsPathsPartWhereTheLabelPoints(t *testing.T) {
	for wait := 4 * time.Second; wait < 40*time.Second; wait += 4 * time.Second {
		failure := after(t, nil, "pinball 2 l", wait).Scene.Failure
		if len(failure.Steps) == 0 {
			continue
		}
		shared, played, replayed := forkOf(failure)
		fork := shared[len(shared)-1]
		if played[0].Distance(fork) > 0.3 || replayed[0] != fork || played[len(played)-1].Distance(replayed[len(replayed)-1]) < 0.9 {
			t.Errorf("after %v they part at %v: %v and %v", wait, fork, played, replayed)
		}
	}
}

func TestTheCodeTakesTheStagesPlaceWhereBothDoNotFit(t *testing.T) {
	s := after(t, nil, "crossing x space h , , , ,", 0)
	expect(t, s, standard, "ran 3 of 6", "catching up", "150 ms over the cap", "! goal ", "! late")
	expect(t, s, Window{Width: 80, Height: 30}, "ran 3 of 6", " goal ")
	expect(t, after(t, nil, "crossing x", 0), standard, "press  x  for the game")
}

func TestAnUprightSplitScreenIsStacked(t *testing.T) {
	v := New(fullColor)
	v.Draw(after(t, nil, "wall / 2", time.Second), Window{Width: 60, Height: 52})
	above, below := v.layout.panels[0], v.layout.panels[1]
	if above.stage.width != 60 || below.head.y < above.timeline.bottom() || above.stage.height != below.stage.height {
		t.Errorf("%+v\n%+v", above, below)
	}
}

func TestPressedKeysKeepOffTheOverviewAndLabelsShowInBlocks(t *testing.T) {
	wide := Window{Width: 110, Height: 24}
	hills := readMap(t, strings.Repeat(strings.Repeat("0123456789", 4)+"\n", 40))
	expect(t, after(t, hills, "k w a s d w a s", 0), wide, "height 0123456789")
	for wait := time.Second; wait < 4*time.Second; wait += 53 * ms {
		s := after(t, nil, "g 1 l l", wait)
		expectNoMatch(t, s, standard, `[▁-█][a-z]|[a-z][▁-█]+[a-z]`)
	}
}
