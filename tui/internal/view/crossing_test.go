package view

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/internal/world"
	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/demo"
)

var wide = Window{Width: 160, Height: 45}

func rowsOf(s *demo.Snapshot, w Window) []string {
	return strings.Split(text(New(fullColor).Draw(s, w)), "\n")
}

func TestTheCrossingNamesThePlayerTheGoalAndTheKeyUntilTheFirstHop(t *testing.T) {
	for _, w := range []Window{smallest, standard, wide, large} {
		for _, look := range []string{"", "g"} {
			expect(t, after(t, nil, "crossing "+look, time.Second), w, " you ", " goal ", "Press  up ", "crossed 0  hit 0", steadyVerdict, "frame ", " t ", "cursor 7,7,0")
			timesNamed := func(keys string) int {
				s := after(t, nil, "crossing "+look+" "+keys, time.Second)
				return strings.Count(text(New(fullColor).Draw(s, w)), " up ")
			}
			if before, hopped := timesNamed(""), timesNamed("down"); before != hopped+1 {
				t.Errorf("%v: the up key is named %d times, and %d times after a hop", w, before, hopped)
			}
			expect(t, after(t, nil, "crossing down "+look, time.Second), w, "!you > ", "!< you")
		}
	}
}

func TestTheWordsAreAtTheTopInEveryScene(t *testing.T) {
	for _, e := range world.Experiments() {
		for _, keys := range []string{"", "c", "/", "2 l l", "space", "1 v"} {
			s := after(t, nil, e.Name()+" "+keys, 2*time.Second)
			for _, w := range []Window{standard, wide} {
				rows := rowsOf(s, w)
				top := 1 + w.Height/spaciousWindow
				if strings.TrimSpace(rows[top]) == "" || !strings.Contains(rows[top+1], "ress  ") {
					t.Errorf("%s, after %q:\n%s", e.Name(), keys, strings.Join(rows, "\n"))
				}
			}
		}
	}
}

func TestALargeWindowHasLargerTilesTheCodeAndTheGuidesList(t *testing.T) {
	s := after(t, nil, "crossing h", time.Second)
	v := New(fullColor)
	for w, across := range map[Window]float64{smallest: 8, standard: 8, wide: 12} {
		v.Draw(s, w)
		if got := v.stages[0].ground.Across; got != across {
			t.Errorf("in %+v a tile is %v columns from the next", w, got)
		}
	}
	expect(t, s, wide, "acc += dt", "Things to try", "[>] up   Cross the road", "[x] h    Stall the machine", "[ ] t    Take the tour")
	expect(t, s, standard, "!Things to try")
	expect(t, s, Window{Width: 160, Height: 45, Bare: true}, "!Things to try", "!to hop over")
	expect(t, demo.NewFollower(demo.Options{}, nil).See(s), wide, "!Things to try", "!Press", "the cars leapt", "crossed 0")
}

func TestTheGuidesListPointsAtNoRoadWhereThereIsNone(t *testing.T) {
	for presses := 1; presses < len(world.Experiments()); presses++ {
		s := after(t, nil, "crossing"+strings.Repeat(" e", presses), time.Second)
		expect(t, s, wide, "[ ] up   Cross the road", "![>]")
	}
}

func TestThePlayerIsInSightWhereverItWandersInAnyWindow(t *testing.T) {
	for _, walk := range []string{"left", "right", "down", "left down", "right down"} {
		for _, view := range []string{"", "/", "x", "m"} {
			s := after(t, nil, "crossing "+view+strings.Repeat(" "+walk, 9), 0)
			for _, w := range []Window{smallest, standard, wide} {
				picture := text(New(fullColor).Draw(s, w))
				if !strings.Contains(picture, "oo") {
					t.Errorf("after %q and %q:\n%s", view, walk, picture)
				}
			}
		}
	}
}

func TestTheCarThatHitTouchesThePlayer(t *testing.T) {
	for wait := range 40 {
		for _, keys := range []string{"up", "up up up", "1 v up"} {
			s := after(t, nil, "crossing"+strings.Repeat(" k", 2*wait)+" "+keys, 0)
			if !s.Scene.Crossing.Ended {
				continue
			}
			picture := New(fullColor).Draw(s, standard)
			touches := false
			for y := 4; y < standard.Height; y++ {
				for x := range standard.Width {
					isCar := func(dx, dy int) bool {
						return slices.Contains(lineTheme.crossing.cars[:], picture.At(x+dx, y+dy).Style)
					}
					isPlayer := picture.At(x, y).Style == lineTheme.failed
					touches = touches || isPlayer && (isCar(-1, 0) || isCar(1, 0) || isCar(0, -1) || isCar(0, 1))
				}
			}
			if !touches || !strings.Contains(text(picture), "(xx)") {
				t.Fatalf("after %d and %q:\n%s", wait, keys, text(picture))
			}
		}
	}
}

func TestWhatTheLoopDoesToTheCrossingIsNamed(t *testing.T) {
	for keys, want := range map[string][]string{
		"1 v":           {"17 times too fast", "ignores the clock", "===", "press  5 "},
		"1 v k k k k 5": {steadyVerdict, "watches the clock", "!too fast", "!ignores the clock"},
		"1 l l":         {"too slow, 0.33x", "fewer frames"},
		"v u d a d a":   {"hops are lost", "key presses lost", "is lost if that frame runs no update"},
		"h":             {"With a cap of 6 updates a frame, the cars leapt just 0.3 tiles."},
		"4 h":           {"With no cap, 15 updates ran unseen, so the cars leapt 0.8 tiles."},
		"4 l l l l":     {spiralVerdict, "FREEZING", "Press  5 "},
		"space h , , ,": {"PAUSED", "updated to here"},
		"/ 1 v":         {"17 times too fast", steadyVerdict},
	} {
		expect(t, after(t, nil, "crossing "+keys, 4*time.Second), standard, want...)
	}
}

func TestRoadAndGrassDifferInEveryLook(t *testing.T) {
	for _, look := range looks {
		for _, keys := range []string{"crossing down", "crossing down g"} {
			v := New(look)
			v.Draw(after(t, nil, keys, 0), standard)
			g := &v.stages[0].ground
			cellAt := func(y float64) canvas.Cell {
				column, row := g.locate(world.Point{Y: y}).cell()
				return g.cells.At(column-g.area.x, row-g.area.y)
			}
			if cellAt(0) == cellAt(world.Roads[0].Y) || cellAt(world.Roads[0].Y) != cellAt(world.Roads[1].Y) {
				t.Errorf("%+v: grass is %+v, and road %+v", look, cellAt(0), cellAt(world.Roads[0].Y))
			}
		}
	}
}

func TestAHopAndTheVerdictGoFirstOnASlowLink(t *testing.T) {
	v := New(fullColor)
	s := after(t, nil, "crossing", time.Second)
	v.Draw(s, standard)
	s.Scene.Pose.Cursor.X--
	picture := v.Draw(s, standard)
	rows := strings.Split(text(picture), "\n")
	var urgent string
	for _, span := range picture.Urgent {
		urgent += rows[span.Y][span.From:span.To]
	}
	for _, want := range []string{"(oo)", steadyVerdict, "cursor 6,7,0"} {
		if !strings.Contains(urgent, want) {
			t.Errorf("%q is not in %v:\n%s", want, picture.Urgent, text(picture))
		}
	}
}

func TestAStallThatNoKeyAskedForIsToldInTheNotesPlace(t *testing.T) {
	s := after(t, nil, "crossing l l l", 2*time.Second)
	expect(t, s, standard, "A stall.", "!The machine now stalls")
	s.Stall = ""
	expect(t, s, standard, "!A stall.", "The machine now stalls")
}
