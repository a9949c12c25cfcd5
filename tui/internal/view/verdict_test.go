package view

import (
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/demo"
)

func TestTheVerdictIsInTheScenesWords(t *testing.T) {
	for keys, want := range map[string][]string{
		"wall":       {"every shot stopped", "!" + steadyVerdict},
		"wall 2 l l": {"shots went through", "!" + stagings["ball"].failed, "!" + steadyVerdict},
		"wall - - -": {"shots went through", "Press  +  for shorter steps"},
		"jump 1 l l": {"too slow, 0.33x", "!" + stagings["jump"].passed},
		"curling -":  {"stones missed", "slid past", "Only that rate works"},
		"h":          {steadyVerdict, "the cap drops time"},
	} {
		expect(t, after(t, nil, keys, 8*time.Second), standard, want...)
	}
}

func TestAGameThatNeverUpdatesHasStopped(t *testing.T) {
	s := firstScreen(t)
	s.Scene.Reading.Verdict = sim.Crawling
	s.Scene.Reading.Pace = sim.Crawling
	s.Scene.Reading.MeanSpeed = 0
	expect(t, s, standard, stoppedVerdict, "!too slow")
}

func TestNothingIsGreenWhileSomethingIsWrong(t *testing.T) {
	for _, keys := range []string{"4 l l l l", "wall 4 l l l l", "wall 1 l l", "jump h", "2 h", "wall 2 l l", "wall - - -", "taps u v", "0"} {
		picture := New(fullColor).Draw(after(t, nil, keys, 5*time.Second), large)
		for y := range large.Height {
			for _, cell := range picture.Row(y) {
				if cell.Fg == lineTheme.good.Fg || cell.Style == lineTheme.passed {
					t.Fatalf("after %q row %d is green:\n%s", keys, y, text(picture))
				}
			}
		}
	}
}

func TestANoteOnTheRateIsTrueOfTheLoop(t *testing.T) {
	for keys, want := range map[string]string{
		"1 -": "A step is now 33.3 ms, and each frame runs one",
		"2 -": "variable has no fixed step",
		"3 -": "A step is now 33.3 ms, and no update is longer",
		"5 -": "A step is now 33.3 ms.  ",
	} {
		expect(t, after(t, nil, keys, 0), standard, want)
	}
}

func TestAMapCountsInEveryView(t *testing.T) {
	m := readMap(t, strings.Repeat(strings.Repeat("3", 9)+"\n", 9))
	for _, keys := range []string{"", "/ 2", "c", "spring /"} {
		expect(t, after(t, m, keys+" d d d", time.Second), standard, "cursor 7,4,3")
	}
}

func TestWordsAgreeWithThePicture(t *testing.T) {
	for keys, want := range map[string][]string{
		"c 0 [":           {"unity ignores that setting"},
		"c [":             {"Cap 5: the most updates that catchup runs"},
		"c h . . space [": {"67 ms dropped", "would lose 67 ms", "! late"},
		"c v":             {"racing", "its speed follows the frame rate"},
		"c curling v":     {"missed", "!long update"},
		"/ l l l l":       {" 120 ms "},
	} {
		expect(t, after(t, nil, keys, 3*time.Second), standard, want...)
	}
	expectNoMatch(t, after(t, nil, "/ l l l l", 3*time.Second), standard, " (80|100) ")
}

func TestASmallWindowCutsNoWords(t *testing.T) {
	expect(t, after(t, nil, "x h", 3*time.Second), smallest, "dropped 150 ms")
	expect(t, after(t, nil, "x 0 h", 2*time.Second), smallest, "12/12")
	expect(t, after(t, nil, "1 / l l m", 2*time.Second), smallest, " -33 ")
	for wait := time.Second; wait < 4*time.Second; wait += 70 * ms {
		expect(t, after(t, nil, "wall /", wait), smallest, "[gun]=")
	}
}

func TestEachVerdictHasTheWordsAndTheColourThatTheManualGives(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/keys.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		figures       sim.Figures
		phrase, color string
	}{
		{sim.Figures{Verdict: sim.Steady}, steadyVerdict, "green"},
		{sim.Figures{Verdict: sim.Spiralling}, spiralVerdict, "red"},
		{sim.Figures{Verdict: sim.Crawling, Pace: sim.Crawling}, stoppedVerdict, "red"},
		{sim.Figures{Leap: time.Second}, "leapt", "red"},
		{sim.Figures{Verdict: sim.Crawling, MeanSpeed: 0.5}, "too slow", "amber"},
		{sim.Figures{Verdict: sim.Racing, MeanSpeed: 2}, "racing", "red"},
		{sim.Figures{Verdict: sim.Approximate}, inexactVerdict, "amber"},
		{sim.Figures{Verdict: sim.Miscounting}, miscountedVerdict, "red"},
		{sim.Figures{Verdict: sim.Beating}, beatingVerdict, "amber"},
		{sim.Figures{Verdict: sim.Juddering}, "juddering", "amber"},
		{sim.Figures{Verdict: sim.Shifted, Drift: -150 * ms}, "150 ms late", "amber"},
	} {
		for _, theme := range []*theme{&lineTheme, &paperTheme} {
			texts, with := verdictOf(&demo.LoopState{Config: loops.Config{Rate: 60}, Reading: sim.Reading{Figures: c.figures}}, stagings["ball"], theme)
			inManual := regexp.MustCompile(`\n\| ` + c.phrase + `( \||, or)`).Match(manual)
			if !strings.HasPrefix(texts[0], c.phrase) || !inManual || nameOf(with.Fg) != c.color {
				t.Errorf("%q is %s, want %q in %s; the manual has it: %v", texts[0], nameOf(with.Fg), c.phrase, c.color, inManual)
			}
		}
	}
}

func TestMarksAndBlocksHaveTheColoursThatTheManualGives(t *testing.T) {
	for _, theme := range []*theme{&lineTheme, &paperTheme, blockTheme} {
		for want, colors := range map[string][]canvas.Color{
			"red":    {theme.failed.Bg, theme.lost.Fg, theme.dropped.Bg, theme.skipped.Bg},
			"amber":  {theme.owed.Bg, theme.key.Fg, theme.keyChip.Bg},
			"yellow": {theme.cause.Bg, theme.longFrame.Bg},
			"violet": {theme.ghost.Bg, theme.ideal.Fg},
			"green":  {theme.passed.Bg},
		} {
			for _, color := range colors {
				if nameOf(color) != want {
					t.Errorf("colour %d is %s, want %s", color, nameOf(color), want)
				}
			}
		}
	}
}

// nameOf says what a person would call a colour.
func nameOf(color canvas.Color) string {
	r, g, b := tcell.PaletteColor(int(color)).RGB()
	switch {
	case g > r && g > b:
		return "green"
	case r > g && b > g:
		return "violet"
	case r > g && g == b:
		return "red"
	case r > g && 5*g > 4*r && g > b:
		return "yellow"
	case r > g && g > b:
		return "amber"
	}
	return "another colour"
}
