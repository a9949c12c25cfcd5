package view

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/world"
	"github.com/isotick/isotick/mapgrid"
	"github.com/isotick/isotick/tui/internal/demo"
)

func TestTheFirstScreenIsCalmAndHasWhatProgramsRead(t *testing.T) {
	for _, wait := range []time.Duration{time.Second, time.Minute} {
		s := after(t, nil, "", wait)
		for _, w := range []Window{smallest, standard, large} {
			expect(t, s, w, "catchup  FPS 60.0", "UPS 60.0", " acc ", "dropped 0", "cursor 1,1,1", "frame ", " t ")
		}
		expect(t, s, standard, "Each frame runs one update", "!moved", "!judder", "!should be here")
	}
}

func TestWhatProgramsReadOutlastsLargeFigures(t *testing.T) {
	s := after(t, nil, "4", time.Second)
	r := &s.Scene.Reading
	r.FPS, r.UPS, r.Owed, r.DroppedSteps, r.Frames = 999.9, 1000, 12*time.Second, 123456, 86_400_000
	for _, w := range []Window{smallest, standard} {
		expect(t, s, w, "accumulator  FPS 999.9", "UPS 1000", "acc 12000ms", "dropped 123456", "frame 86400000", "cursor 1,1,1")
	}
}

func TestALargeWindowIsUsed(t *testing.T) {
	v := New(fullColor)
	picture := text(v.Draw(firstScreen(t), large))
	if width := 6 * v.stages[0].ground.Across; width < 96 || !strings.Contains(picture, "Things to try") {
		t.Errorf("the floor is %v columns wide:\n%s", width, picture)
	}
}

func TestASettingShowsOnlyIfItIsUnusualAndHeeded(t *testing.T) {
	for keys, want := range map[string][]string{
		"":          {"!steps/s", "!interpolated", "!backlog", "!vsync", "!machine"},
		"- i b l l": {"30 steps/s", "not interpolated", "backlog carried", "slow machine"},
		"- i b 2":   {"!steps/s", "!interpolated", "!backlog"},
		"- i b 4":   {"30 steps/s", "not interpolated", "!backlog"},
		"- / i":     {"catchup  interpolated", "catchup  not interpolated"},
		"/ -":       {"catchup  60 steps/s", "catchup  30 steps/s"},
	} {
		expect(t, after(t, nil, keys+" k k", 0), standard, want...)
	}
}

func TestTheStatsAreOfTheChosenLoop(t *testing.T) {
	expect(t, after(t, nil, "spring d d c", time.Second), standard, "cursor 1,1,0")
	expect(t, after(t, nil, "spring c d d", time.Second), standard, "cursor 2,1,0")
	expect(t, after(t, nil, "l l 1 / 5", 2*time.Second), standard,
		"catchup  FPS 20.0  UPS 60.0", "runs one update of 17 ms", "Each frame of 50 ms runs 3 updates")
}

func TestTheNextKeyIsAChip(t *testing.T) {
	v := New(fullColor)
	var chips []byte
	for _, cell := range v.Draw(firstScreen(t), standard).Row(v.layout.note.y + 1) {
		if cell.Style == lineTheme.keyChip {
			chips = append(chips, byte(cell.Glyph))
		}
	}
	if string(chips) != " 2  h " {
		t.Errorf("the chips read %q", chips)
	}
}

func TestEveryNoteSaysWhatToPressInOneLine(t *testing.T) {
	for _, keys := range strings.Split("1,2,3,4,5,6,0,0 0,0 0 0,0 0 0 0,0 0 0 0 0,0 0 0 0 0 0,wall,jump,spring,pinball,taps,curling,u,u u,space d,l,l l,l l l,l l l l,"+
		"l l l l l,l e,c,c c,/,/ /,v,v v,i,i i,o,o o,b,b b,[,-,g,g g,x,x x,m,m m,z,h,.,space,2 i,2 b", ",") {
		lines := wrapNote(after(t, nil, keys, 300*ms).Note, standard.Width-2)
		if len(lines) != 1 || !strings.Contains(lines[0], chipEdge) {
			t.Errorf("after %q: %q", keys, lines)
		}
	}
}

func TestNoWordsAreCutInTheSmallestWindow(t *testing.T) {
	s := after(t, nil, "x", time.Second)
	s.Note = "The host key is SHA256:" + strings.Repeat("k", 43)
	expect(t, s, smallest, "SHA256:"+strings.Repeat("k", 43))

	s.Chapter = "1/2  Title"
	s.Caption = strings.Repeat("longwindedly ", 11) + "said."
	expect(t, s, smallest, "said.")

	expect(t, after(t, nil, "jump l l c", 20*time.Second), smallest, "too slow, 0.33x", "16 of 16 fell short", "accumulator")
}

func TestAnErrorThatCountsIsNeverPrintedAsZero(t *testing.T) {
	for deviation, want := range map[float64]string{0: "error 0 ", 0.00002: "error 0.00002", 0.004: "error 0.004", 1.234: "error 1.23"} {
		s := after(t, nil, "m", 3*time.Second)
		s.Scene.Reading.Deviation = deviation
		expect(t, s, large, want)
	}
}

func TestAnyNumberOfLoopsGetTheirTabsAndRails(t *testing.T) {
	s := after(t, nil, "c", 0)
	seventh := s.Compared[1]
	seventh.Loop = &loops.Loop{Strategy: clamped{}}
	s.Compared = append(s.Compared, seventh)
	for _, w := range []Window{standard, smallest} {
		expect(t, s, w, "fixed", "clamped")
		spacing := fitTabs(append(slices.Clone(loops.Strategies()), seventh.Loop), w.Width)
		if spacing.keysOnly && w == standard {
			t.Errorf("in %d columns: %+v", w.Width, spacing)
		}
	}
}

type clamped struct{ engine.Variable }

func (clamped) Name() string { return "clamped" }

func TestTheCodePaneShowsTheFramesValues(t *testing.T) {
	s := after(t, nil, "x space h , , , ,", 0)
	for _, w := range []Window{standard, smallest} {
		expect(t, s, w, "time.Tick(time.Second / 60)", "dt = 250.0 ms", "0.0 + 250.0 ms", ">         update(step, take(queue))", "3 of 6",
			"acc = 50.0 ms + 150.0 ms to drop", "will drop 150.0 ms", "dropped 0", "!summary")
	}
	expect(t, s, large, "updated to here", "/@@")
	expect(t, s, standard, "has run 3 of its 6 updates", "3 to go", "150 ms over the cap")
	expect(t, after(t, nil, "x space h , .", 0), standard, "dropped 150.0 ms", "dropped 9  ", "!will drop")
	expect(t, after(t, nil, "x v u", 0), standard, "time.Tick(time.Millisecond)", "justPressed(queue)", "update(step, pressed)")
	expect(t, after(t, nil, "x 1 space 5", 0), standard, "no frame yet", "!into the step", "!nothing to drop")
	expect(t, after(t, nil, "x 0", 0), standard, "a summary of Unity's loop")
	expect(t, after(t, nil, "x 0 0 0 0", 0), smallest, "a summary")
}

func TestTheCodePaneShowsTheShortLastSlice(t *testing.T) {
	// Each frame is 50 ms, and each step 33.3.
	expect(t, after(t, nil, "x 3 l l -", time.Second), standard, "slice = 16.7 ms", "2 of 2")
	expect(t, after(t, nil, "x 3 l l - space . , ,", 0), standard, "slice = 33.3 ms", "1 of 2")
}

func TestPanesComeUnaskedOnlyWhereThereIsRoom(t *testing.T) {
	for w, want := range map[Window][]string{
		standard:                 {"!acc += dt", "!drift"},
		{Width: 76, Height: 29}:  {"!acc += dt", "!drift"},
		{Width: 76, Height: 36}:  {"!acc += dt", "drift"},
		{Width: 76, Height: 37}:  {"acc += dt", "drift"},
		{Width: 151, Height: 24}: {"!acc += dt"},
		{Width: 152, Height: 24}: {"acc += dt"},
	} {
		expect(t, after(t, nil, "0", 3*time.Second), w, want...)
	}
	expect(t, firstScreen(t), large, "!judder", "!moved")
	expect(t, after(t, nil, "0 m m", 3*time.Second), large, "!drift", "moved")
	expect(t, after(t, nil, "m", 0), standard, "judder", "moved", "drift")
	expect(t, after(t, nil, "m /", 0), standard, "judder", "drift")
}

func TestTheHelpHasEveryKeyInFull(t *testing.T) {
	s := firstScreen(t)
	s.Help = true
	for _, group := range demo.KeyGroups() {
		for _, row := range group.Rows() {
			expect(t, s, standard, group.Title, row.Keys, row.Does, glossary[len(glossary)-1], "FPS 60.0")
			short, _, _ := strings.Cut(row.Does, ":")
			expect(t, s, smallest, row.Keys, short+" ")
		}
	}
}

func TestABarePictureLeavesOutAnIdleCursorAndAnEmptyScore(t *testing.T) {
	bare := Window{Width: 80, Height: 24, Bare: true}
	s := after(t, nil, "", time.Second)
	s.Chapter = "1/2  Title"
	s.Caption = "A caption"
	expect(t, s, bare, "@", "!frames", "A caption", "!FPS", "!you", "!V", "!"+steadyVerdict, "! of ")
	expectNoMatch(t, s, bare, s.Chapter)
	expect(t, after(t, nil, "d", 2500*ms), bare, "you")
}

func TestAnySnapshotCanBeDrawnInAnyWindow(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	keys := strings.Fields("crossing crossing crossing wall jump spring pinball taps curling w w a 1 2 2 l l h - - c / x m 0 i z , . 4 g ? v o d s u space")
	maps := []*mapgrid.Map{nil, nil, island(t), readMap(t, "9")}
	for range 80 {
		var pressed []string
		for range 14 {
			pressed = append(pressed, keys[rng.IntN(len(keys))])
		}
		s := after(t, maps[rng.IntN(len(maps))], strings.Join(pressed, " "), 2*time.Second)
		s.Scene.Pose.Ball = world.Point{X: rng.NormFloat64() * 20, Y: rng.NormFloat64() * 20, Z: rng.NormFloat64()}
		s.Note = strings.Repeat("word ", rng.IntN(70))
		s.Caption = strings.Repeat("word ", rng.IntN(2)*rng.IntN(33))
		v := New(looks[rng.IntN(len(looks))])
		for range 12 {
			w := Window{Width: 55 + rng.IntN(12)*rng.IntN(12), Height: 16 + rng.IntN(7)*rng.IntN(7), Bare: rng.IntN(5) == 0}
			if width, height := v.Draw(s, w).Size(); width != w.Width || height != w.Height {
				t.Fatalf("a picture of %dx%d in %+v", width, height, w)
			}
		}
	}
}

func TestALongCaptionCanLeaveTheCompareViewNoRoom(t *testing.T) {
	for _, keys := range []string{"x c", "x m c", "x /", "x m 0 c"} {
		s := after(t, nil, keys, time.Second)
		s.Caption = strings.Repeat("word ", 30)
		expect(t, s, Window{Width: MinWidth, Height: MinHeight}, "word word")
	}
}

func TestTheAccumulatorGoesByTheLoopsOwnClock(t *testing.T) {
	s := firstScreen(t)
	s.Scene.Reading.Owed = -3 * ms
	s.Scene.Reading.Lead = 8 * ms
	expect(t, s, standard, "acc 5.0ms")
}

func TestAGameBehindRealTimeIsLate(t *testing.T) {
	for drift, want := range map[time.Duration]string{-150 * ms: " late", 150 * ms: " early"} {
		s := firstScreen(t)
		s.Scene.Reading.Verdict = sim.Shifted
		s.Scene.Reading.Drift = drift
		expect(t, s, standard, want)
	}
}

func TestAViewThatKeepsItsBackdropShowsWhatANewOneWould(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	keys := strings.Fields("e 1 2 2 5 l h h - + / c x m g d a w r u space ,")
	opts := demo.Options{Settings: demo.DefaultSettings()}
	opts.Clock = &engine.VirtualClock{}
	kept := New(fullColor)
	d, err := demo.New(opts, demo.Driver{Show: func(s *demo.Snapshot) {
		picture := kept.Draw(s, standard)
		if kept.figuresAt == s.Now && !picture.Equal(New(fullColor).Draw(s, standard)) {
			t.Fatalf("kept:\n%snew:\n%s", text(picture), text(New(fullColor).Draw(s, standard)))
		}
	}})
	if err != nil {
		t.Fatal(err)
	}
	d.Start()
	for range 100 {
		d.Press(keys[rng.IntN(len(keys))])
		d.RunFor(time.Duration(rng.IntN(2000)) * ms)
	}
	keys = strings.Fields(", , , , . . h l - 5 2 e space")
	for range 500 {
		d.Press(keys[rng.IntN(len(keys))])
		d.RunFor(time.Duration(rng.IntN(300)) * ms)
	}
}
