package view

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/engine/lab"
	"github.com/isotick/isotick/engine/world"
	"github.com/isotick/isotick/internal/catalog"
	"github.com/isotick/isotick/mapgrid"
	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/demo"
)

// These tests make their snapshots by hand: no loop runs.

var (
	fullColor = Look{Colors: 256, Unicode: true}
	standard  = Window{Width: 80, Height: 24}

	// Two places on the floor, to the left and the right of the middle.
	west = world.Point{X: -1.5, Y: 1.5}
	east = world.Point{X: 1.5, Y: -1.5}
)

// A style of picture is a terminal's look, and whether blocks are asked for.
var styles = map[string]struct {
	look   Look
	blocks bool
}{
	"lines":    {fullColor, false},
	"blocks":   {fullColor, true},
	"8 colors": {Look{Colors: 8}, false},
	"no color": {Look{}, false},
}

func newRun(e *world.Experiment, loop *catalog.Loop) demo.Run {
	w := world.New(nil)
	w.SetExperiment(e)
	run := demo.Run{Lane: catalog.Lane{Loop: loop, Rate: 60}, Stage: w.Stage(), Pose: w.Pose(1), Ghost: east}
	run.Pose.Ball = west
	return run
}

func scene(e *world.Experiment) *demo.Snapshot {
	s := &demo.Snapshot{Settings: demo.DefaultSettings(), Experiment: e}
	s.Settings.Code = demo.Off
	s.Scene = newRun(e, s.Settings.Loop)
	s.Code = demo.Code{Lines: s.Scene.Loop.Listing(catalog.Lane{}), Step: time.Second / 60}
	return s
}

func ballScene() *demo.Snapshot { return scene(world.Experiments()[0]) }

func withLanes(s *demo.Snapshot, loops []*catalog.Loop) *demo.Snapshot {
	s.Settings.Compare = true
	for _, loop := range loops {
		s.Lanes = append(s.Lanes, newRun(s.Experiment, loop))
	}
	return s
}

func text(c *canvas.Canvas) string {
	var out []byte
	_, height := c.Size()
	for y := range height {
		for _, cell := range c.Row(y) {
			out = c.AppendGlyph(out, cell.Glyph)
		}
		out = append(out, '\n')
	}
	return string(out)
}

// find returns the cells of an area that hold one of some glyphs.
func find(c *canvas.Canvas, area box, glyphs string) []mapgrid.Point {
	var found []mapgrid.Point
	for y := area.y; y < area.bottom(); y++ {
		for x := area.x; x < area.right(); x++ {
			if strings.ContainsRune(glyphs, c.At(x, y).Glyph) {
				found = append(found, mapgrid.Point{X: x, Y: y})
			}
		}
	}
	return found
}

// expect checks that each text is in the picture or, after a "!", that it is not.
func expect(t *testing.T, s *demo.Snapshot, w Window, texts ...string) {
	t.Helper()
	picture := text(New(fullColor).Draw(s, w))
	for _, want := range texts {
		want, absent := strings.CutPrefix(want, "!")
		if strings.Contains(picture, want) == absent {
			t.Errorf("%q in the picture is %v:\n%s", want, absent, picture)
		}
	}
}

// middle leaves out the corners of an area, where the labels are.
func middle(area box) box {
	return box{area.x + area.width/6, area.y + area.height/4, area.width * 2 / 3, area.height / 2}
}

func TestTheBodyAndItsGhostAreEachDrawnWhereTheyAre(t *testing.T) {
	for name, style := range styles {
		for _, w := range []Window{standard, {Width: 180, Height: 50}} {
			for _, s := range []*demo.Snapshot{ballScene(), withLanes(ballScene(), catalog.Strategies())} {
				s.Settings.Blocks = style.blocks
				v := New(style.look)
				picture := v.Draw(s, w)
				for i := range v.stages {
					area := middle(v.stageArea(i))
					centre := area.x + area.width/2
					left := box{area.x, area.y, centre - area.x - 3, area.height}
					right := box{centre + 3, area.y, area.right() - centre - 3, area.height}
					const body, ghost = "@●█", `()/\`
					if len(find(picture, left, body)) == 0 || len(find(picture, right, ghost)) == 0 || len(find(picture, left, ghost)) > 0 {
						t.Fatalf("%s, stage %d: want the body on the left and the ghost on the right:\n%s", name, i, text(picture))
					}
				}
			}
		}
	}
}

// lightness is from 0 for black to 255 for white.
func lightness(c canvas.Color, ifDefault int) int {
	if c == 0 {
		return ifDefault
	}
	r, g, b := tcell.PaletteColor(int(c)).RGB()
	return int(3*r+6*g+b) / 10
}

func TestTheBodyStandsOutFromTheLandOnDarkAndLightTerminals(t *testing.T) {
	for _, terminal := range []struct{ ink, paper int }{{220, 16}, {32, 255}} {
		for _, blocks := range []bool{false, true} {
			s := ballScene()
			s.Settings.Blocks = blocks
			v := New(fullColor)
			picture := v.Draw(s, standard)
			contrast := func(at mapgrid.Point) int {
				cell := picture.At(at.X, at.Y)
				difference := lightness(cell.Fg, terminal.ink) - lightness(cell.Bg, terminal.paper)
				return max(difference, -difference)
			}
			area := middle(v.layout.stage)
			body := contrast(find(picture, area, "@█")[0])
			if body < 150 {
				t.Errorf("blocks %v, %+v: the body's contrast is %d", blocks, terminal, body)
			}
			for _, at := range find(picture, area, edgeGlyphs) {
				if land := contrast(at); land >= body || land < 40 {
					t.Fatalf("%+v: the land's contrast at %v is %d, and the body's %d", terminal, at, land, body)
				}
			}
		}
	}
}

func TestAFailureShowsWithoutWordsOrColour(t *testing.T) {
	for name, style := range styles {
		for _, e := range world.Experiments() {
			s := scene(e)
			s.Settings.Blocks = style.blocks
			s.Scene.Pose.Ball = east
			v := New(style.look)
			if picture := v.Draw(s, standard); len(find(picture, middle(v.layout.stage), "Xx")) > 0 {
				t.Fatalf("%s, %s: a failure with none made:\n%s", name, e.Name(), text(picture))
			}
			s.Scene.Marks = []world.Mark{{At: west, Kind: world.Failure}, {At: west, Kind: world.Success}}
			s.Scene.Trail = []demo.TrailMark{{At: world.Point{X: -0.5, Y: 0.9}, Astray: true}}
			picture := v.Draw(s, standard)
			marks, trail := find(picture, middle(v.layout.stage), "X"), find(picture, middle(v.layout.stage), "x")
			if len(marks) != 1 || len(trail) != 1 {
				t.Fatalf("%s, %s:\n%s", name, e.Name(), text(picture))
			}
			if cell := picture.At(marks[0].X, marks[0].Y); cell.Bg == 0 && cell.Attr&reverse == 0 {
				t.Errorf("%s: the mark is %+v", name, cell)
			}
		}
	}
}

func TestATrailHasAMarkForEachFrameOverThePath(t *testing.T) {
	s := ballScene()
	s.Scene.Pose.Ball = world.Point{X: 2, Y: 2}
	s.Scene.Ghost = s.Scene.Pose.Ball
	s.Scene.Pose.Cursor = mapgrid.Pos{X: 8, Y: 0}
	at := func(column int) world.Point {
		return world.Point{X: float64(column)/8 + 0.2, Y: -float64(column)/8 + 0.1}
	}
	for column := range 12 {
		s.Scene.Path = append(s.Scene.Path, at(column))
	}
	for _, column := range []int{0, 1, 2, 7, 8} {
		s.Scene.Trail = append(s.Scene.Trail, demo.TrailMark{At: at(column)})
	}
	expect(t, s, standard, "ooo::::oo:::")
}

func TestAFrameThatDrewTheBodyInsideASolidIsMarked(t *testing.T) {
	for _, e := range world.Experiments() {
		s := scene(e)
		for _, solid := range s.Scene.Stage.Solids {
			s.Scene.Pose.Ball = world.Point{X: 3, Y: 3}
			s.Scene.Ghost = s.Scene.Pose.Ball
			s.Scene.Trail = []demo.TrailMark{{At: solid.Max}}
			expect(t, s, standard, "!!")
			s.Scene.Trail = []demo.TrailMark{{At: centreOf(&solid)}}
			if picture := text(New(fullColor).Draw(s, standard)); !strings.Contains(picture, "!") {
				t.Errorf("%s:\n%s", e.Name(), picture)
			}
		}
	}
}

func TestTheCursorsMarkerStaysJustOverItsTileAtAnySize(t *testing.T) {
	cliff, err := mapgrid.Read("cliff", strings.NewReader("000\n050\n000"))
	if err != nil {
		t.Fatal(err)
	}
	for _, w := range []Window{standard, {Width: 120, Height: 40}, {Width: 180, Height: 50}, {Width: 300, Height: 90}} {
		s, game := ballScene(), world.New(cliff)
		s.Scene.Stage = game.Stage()
		s.Scene.Pose = game.Pose(1)
		s.Scene.Pose.Ball = s.Scene.Ghost
		v := New(fullColor)
		picture := v.Draw(s, w)
		tile := v.stages[0].camera.Locate(s.Scene.Pose.Cursor)
		if len(find(picture, box{tile.X - 1, v.layout.stage.y + tile.Y - 2, 1, 2}, `\`)) == 0 {
			t.Errorf("the tile is at %v:\n%s", tile, text(picture))
		}
	}
}

func TestOnlySettingsThatApplyAreShown(t *testing.T) {
	for strategy, want := range map[engine.Strategy][]string{
		engine.Variable{}:    {"!backlog", "!interp", "!rate 60/s"},
		engine.Fixed{}:       {"!backlog", "!interp", "rate 60/s"},
		engine.Accumulator{}: {"!backlog", "interp on", "rate 60/s"},
		engine.Catchup{}:     {"backlog drop", "interp on", "rate 60/s"},
	} {
		s := ballScene()
		s.Scene.Loop = catalog.Of(strategy)
		expect(t, s, standard, want...)
	}
}

func TestAnErrorThatCountsIsNeverPrintedAsZero(t *testing.T) {
	for deviation, want := range map[float64]string{0: "error 0 ", 0.00002: "error 0.00002", 0.004: "error 0.004", 1.234: "error 1.23"} {
		s := withLanes(ballScene(), catalog.Strategies()[:1])
		s.Lanes[0].Reading.Deviation = deviation
		expect(t, s, Window{Width: 180, Height: 50}, want)
	}
}

func TestAnOverflowingAccumulatorIsNotGreen(t *testing.T) {
	for owed, want := range map[time.Duration]style{8 * ms: lineTheme.good, 40 * ms: lineTheme.warn, 823 * ms: lineTheme.bad} {
		s := ballScene()
		s.Scene.Reading.Owed = owed
		v := New(fullColor)
		if got := v.Draw(s, standard).At(v.acc.barX+1, v.layout.stats); got.Glyph != '#' || got.Style != want {
			t.Errorf("at %v the bar starts with %+v", owed, got)
		}
	}
}

func TestAnyNumberOfLoopsGetTheirTabsAndLanes(t *testing.T) {
	seventh := &catalog.Loop{Strategy: clamped{}}
	loops := slices.Concat(catalog.Strategies()[:6], []*catalog.Loop{seventh})
	for _, w := range []Window{standard, {Width: MinWidth, Height: MinHeight}} {
		expect(t, withLanes(ballScene(), loops), w, "1 fixed", "clamped")
		spacing := fitTabs(loops, w.Width)
		if spacing.longest < len("clamped") {
			t.Errorf("in %d columns: %+v", w.Width, spacing)
		}
	}
}

type clamped struct{ engine.Variable }

func (clamped) Name() string { return "clamped" }

func TestTheCodePaneShowsTheFramesValues(t *testing.T) {
	s := ballScene()
	s.Settings.Code = demo.On
	s.Code.Current = catalog.Update
	s.Code.Open = true
	s.Code.FrameStats = engine.FrameStats{Dt: 250 * ms, Planned: 6, Updates: 3, Dropped: 9}
	s.Code.Full = 250 * ms
	s.Code.Acc = 50 * ms
	s.Code.ToDrop = 150 * ms
	expect(t, s, standard, "0.0 + 250.0 ms", ">     update(step)", "3 of 6", "acc = 50.0 ms + 150.0 ms to drop", "will drop 9 steps",
		"acc ["+strings.Repeat("xxx|", 9)+"===|===|===|---|---|---|", "@@")
}

func TestTheCodePaneComesUnaskedOnlyWhereThereIsRoom(t *testing.T) {
	s := ballScene()
	s.Settings.Code = demo.Auto
	for w, want := range map[Window]string{
		standard:                 "!acc += dt",
		{Width: 76, Height: 33}:  "!acc += dt",
		{Width: 76, Height: 34}:  "acc += dt",
		{Width: 149, Height: 24}: "!acc += dt",
		{Width: 150, Height: 24}: "acc += dt",
	} {
		expect(t, s, w, want, "updates")
	}
}

func TestTheHelpHasEveryKeyInFull(t *testing.T) {
	s := ballScene()
	s.Help = true
	for _, group := range demo.KeyGroups() {
		for _, row := range group.Rows() {
			expect(t, s, standard, group.Title, row.Keys, row.Does, glossary[len(glossary)-1], "FPS 0.0")
			short, _, _ := strings.Cut(row.Does, ":")
			expect(t, s, Window{Width: MinWidth, Height: MinHeight}, row.Keys, short+" ")
		}
	}
}

func TestABarePictureKeepsOnlyTheStageItsScoreAndTheCaption(t *testing.T) {
	s := ballScene()
	s.Chapter = "1/2  Title"
	s.Caption = "A caption"
	expect(t, s, Window{Width: 80, Height: 24, Bare: true}, "@@", "0 of 0", "A caption", "!Title", "!FPS", "!ghost", "!updates")
}

func TestAnySnapshotCanBeDrawnInAnyWindow(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	far := func() world.Point {
		return world.Point{X: rng.NormFloat64() * 20, Y: rng.NormFloat64() * 20, Z: rng.NormFloat64()}
	}
	v := New(fullColor)
	for range 3000 {
		s := scene(world.Experiments()[rng.IntN(len(world.Experiments()))])
		if rng.IntN(2) == 0 {
			withLanes(s, catalog.Strategies())
		}
		s.Settings.Code = demo.Visibility(rng.IntN(3))
		s.Settings.Blocks = rng.IntN(2) == 0
		s.Help = rng.IntN(9) == 0
		s.Scene.Pose.Ball = far()
		s.Scene.Trail = []demo.TrailMark{{At: far()}}
		s.Scene.Reading.Verdict = lab.Verdict(rng.IntN(9))
		w := Window{Width: 55 + rng.IntN(12)*rng.IntN(12), Height: 16 + rng.IntN(7)*rng.IntN(7), Bare: rng.IntN(5) == 0}
		if width, height := v.Draw(s, w).Size(); width != w.Width || height != w.Height {
			t.Fatalf("a picture of %dx%d in %+v", width, height, w)
		}
	}
}

func TestTheAccumulatorGoesByTheLoopsOwnClock(t *testing.T) {
	s := ballScene()
	s.Scene.Reading.Owed = -3 * ms
	s.Scene.Reading.Lead = 8 * ms
	expect(t, s, standard, "acc 5.0ms")
}

func TestAGameBehindRealTimeIsLate(t *testing.T) {
	for drift, want := range map[time.Duration]string{-150 * ms: " late", 150 * ms: " early"} {
		s := ballScene()
		s.Scene.Reading.Verdict = lab.Shifted
		s.Scene.Reading.Drift = drift
		expect(t, s, standard, want)
	}
}
