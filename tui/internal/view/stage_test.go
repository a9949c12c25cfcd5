package view

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/isotick/isotick/internal/world"
	"github.com/isotick/isotick/mapgrid"
	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/demo"
)

func TestEachFailureIsDrawnWithItsCauseInASCIIInEveryLook(t *testing.T) {
	cases := map[string][]string{
		"ball":    {"2 h", "off its orbit", "one update of 250 ms", "its orbit", "planet"},
		"wall":    {"wall 2 l l", "shots went through", "one update of 50 ms", "---->"},
		"jump":    {"jump 2 l l", "jumps fell short", "with 50 ms updates", "too low", "with short updates"},
		"spring":  {"spring 2 l l", "flung off", "1 update: 50 ms", "After each update", `/\/\`},
		"pinball": {"pinball 2 l", "replays differed", "their lengths differ"},
		"taps":    {"taps u v", "walks missed the flag", "5 taps made", "updates that frame ran", "lost", " flag "},
		"curling": {"curling 2 v", "stones missed", "stopped short: braked too often", "should stop here"},
	}
	for _, e := range world.Experiments() {
		if e == world.Crossing() { // it has no trials
			continue
		}
		c := cases[e.Name()]
		for _, wait := range []time.Duration{4 * time.Second, 5300 * ms, 9100 * ms} {
			s := after(t, nil, c[0], wait)
			for _, look := range looks {
				picture := text(New(look).Draw(s, standard))
				missing := slices.ContainsFunc(c[1:], func(want string) bool { return !strings.Contains(picture, want) })
				if missing || !isASCII(picture) {
					t.Fatalf("%s, %+v: want %q in\n%s", e.Name(), look, c[1:], picture)
				}
			}
			cure := "Press  5  for equal steps"
			if s.Scene.FrameInput {
				cure = "Press  u  to queue the keys"
			}
			expect(t, s, standard, cure)
			if e.Name() != "ball" {
				expect(t, s, standard, fmt.Sprint(s.Scene.Score.Failures, " of ", s.Scene.Score.Trials))
			}
		}
	}
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r > '~' })
}

func TestEightColoursAndNoneKeepToThem(t *testing.T) {
	for _, look := range []Look{{Colors: 8}, {}} {
		for _, keys := range []string{"crossing", "crossing g h", "crossing 1 v up", "2 h m", "wall 2 l l x", "jump l l 2 /", "spring 2 l l", "pinball 2 l c", "taps u v", "curling 2 v"} {
			picture := New(look).Draw(after(t, island(t), keys, 4*time.Second), standard)
			for y := range standard.Height {
				for _, cell := range picture.Row(y) {
					if int(max(cell.Fg, cell.Bg)) > look.Colors { // of eight, the last is BasicBlack
						t.Fatalf("%+v after %q: %+v", look, keys, cell)
					}
				}
			}
		}
	}
}

func TestInBlocksTheBodyIsPixelsAndTheBrightestThing(t *testing.T) {
	v := New(fullColor)
	picture := v.Draw(after(t, nil, "g", time.Second), standard)
	body := 0
	for y := 5; y < v.layout.stage.bottom(); y++ {
		for _, cell := range picture.Row(y) {
			above, below := halves(cell)
			if above == blockTheme.body.Bg || below == blockTheme.body.Bg {
				body++
			} else if cell.Glyph == '@' || max(luminance[above], luminance[below]) >= luminance[blockTheme.body.Bg] {
				t.Fatalf("%+v in row %d", cell, y)
			}
		}
	}
	if body < 6 || strings.Contains(text(picture), "ooo") {
		t.Errorf("the body has %d cells:\n%s", body, text(picture))
	}
}

func TestTheGhostAndThePresentShowOnlyWhenTheyHaveParted(t *testing.T) {
	expect(t, after(t, nil, "1", 2*time.Second), standard, "!"+ghostMark)
	expect(t, after(t, nil, "1 l l", 2*time.Second), standard, "( )", "should be here")
	expect(t, after(t, nil, "- - - k k", 2*time.Second), standard, "( )", "now")
}

func TestAFrameThatDrewTheBodyInsideASolidIsMarked(t *testing.T) {
	s := after(t, nil, "wall o k k", 0)
	s.Scene.Trail = []demo.TrailMark{{At: s.Scene.Stage.Solids[0].Max}}
	expect(t, s, standard, "!!")
	s.Scene.Trail[0].At = world.Point{Y: -1, Z: 0.6}
	if picture := text(New(fullColor).Draw(s, standard)); !strings.Contains(picture, "!") {
		t.Error(picture)
	}
}

func TestNothingThatMovesOverwritesTheVerdict(t *testing.T) {
	s := after(t, nil, "2 h", 3*time.Second)
	v := New(fullColor)
	for x := -9.0; x < 9; x += 0.25 {
		for y := -9.0; y < 9; y += 0.25 {
			s.Scene.Pose = world.Pose{Cursor: s.Scene.Pose.Cursor, Ball: world.Point{X: x, Y: y}}
			picture := text(v.Draw(s, smallest))
			if !strings.Contains(picture, "off its orbit") {
				t.Fatal(picture)
			}
		}
	}
}

func TestTheCursorIsNeverHidden(t *testing.T) {
	pit := readMap(t, "99999\n99999\n99099\n99999\n99999")
	for _, w := range []Window{smallest, standard, large} {
		for _, keys := range []string{"", "g"} {
			s := after(t, pit, keys, 0)
			s.Scene.Pose.Ball.X = 9
			expect(t, s, w, " you > ")
			if keys == "" {
				expect(t, s, w, "oo")
			}
		}
	}
}

func TestEveryHeightHasItsOwnColourOrElseItsDigit(t *testing.T) {
	s := after(t, readMap(t, "9876\n5432\n1000"), "", 0)
	s.Scene.Pose.Cursor = mapgrid.Pos{X: 3, Y: 2}
	s.Scene.Trail = nil
	expect(t, s, large, "height 0123456789")
	colors := map[canvas.Color]bool{}
	for _, cell := range lineTheme.heights {
		colors[cell.Bg] = true
	}
	plain := New(Look{})
	plain.Draw(s, large)
	ground := text(&plain.stages[0].ground.cells)
	missing := strings.ContainsFunc("123456789", func(digit rune) bool { return !strings.ContainsRune(ground, digit) })
	if len(colors) != 10 || missing {
		t.Errorf("%d colours, and with none:\n%s", len(colors), ground)
	}
}

func TestASmoothHeightMapShowsItsSlopes(t *testing.T) {
	var rows strings.Builder
	for y := range 200 {
		for x := range 200 {
			fmt.Fprint(&rows, int(128+64*math.Sin(float64(x)/30)+63*math.Cos(float64(y)/23)), " ")
		}
		rows.WriteByte('\n')
	}
	s := after(t, readMap(t, rows.String()), "", 0)
	v := New(fullColor)
	v.Draw(s, standard)
	heights := map[rune]bool{}
	for _, r := range text(&v.stages[0].ground.cells) {
		if unicode.IsDigit(r) {
			heights[r] = true
		}
	}
	if len(heights) < 3 {
		t.Errorf("only %d heights are in view", len(heights))
	}
	expect(t, s, Window{Width: 110, Height: 30}, "200x200 tiles")
}

func TestTheViewFollowsTheCursorToEveryCornerOfAMap(t *testing.T) {
	m := readMap(t, strings.Repeat(strings.Repeat("0123456789", 4)+"\n", 40))
	for _, keys := range []string{"w a", "w d", "s a", "s d"} {
		s := after(t, m, strings.Repeat(keys+" ", 25), 0)
		s.Scene.Pose.Ball = world.Point{X: -world.Orbit, Y: -world.Orbit} // out of the cursor's way
		for _, w := range []Window{smallest, standard, large} {
			v := New(fullColor)
			v.Draw(s, w)
			stage := &v.stages[0]
			marks := 1 + min(1, v.layout.panels[0].plot.height) // with the overview's
			if !stage.area.inset(2, 1).holds(stage.ground.cursorSpot().cell()) || strings.Count(text(&v.picture), "you")-strings.Count(text(&v.picture), "your") != marks {
				t.Errorf("after %q in %+v the cursor is at %v:\n%s", keys, w, stage.ground.cursorSpot(), text(&v.picture))
			}
		}
	}
}

func TestThePlanetMakesRoomForASmallOrbitAndForTheCursor(t *testing.T) {
	expect(t, after(t, nil, "/", time.Second), standard, "( planet )")
	expect(t, after(t, nil, "/ m", time.Second), smallest, "!planet", "()")
	expect(t, after(t, nil, "left", time.Second), standard, "!planet", "()")
}
