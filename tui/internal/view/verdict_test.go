package view

import (
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/internal/sim"
)

func TestTheVerdictIsInTheScenesWords(t *testing.T) {
	for keys, want := range map[string][]string{
		"e":             {"every shot stopped", "!on time"},
		"e 2 l l":       {"shots went through", "!off ", "!on time"},
		"e - - -":       {"shots went through", "Press  +  for shorter steps"},
		"e e 1 l l":     {"too slow, 0.33x", "!every jump"},
		"e e e e e e -": {"stones missed", "slid past", "Only that rate works"},
		"h":             {"150 ms late: it dropped time", "The cap gave up time"},
	} {
		expect(t, after(t, nil, keys, 8*time.Second), standard, want...)
	}
}

func TestAGameThatNeverUpdatesHasStopped(t *testing.T) {
	s := firstScreen(t)
	s.Scene.Reading.Verdict = sim.Crawling
	s.Scene.Reading.MeanSpeed = 0
	expect(t, s, standard, "stopped", "!0.00x")
}

func TestNothingIsGreenWhileSomethingIsWrong(t *testing.T) {
	for _, keys := range []string{"4 l l l l", "e 4 l l l l", "e 1 l l", "e e h", "2 h", "e 2 l l", "e - - -", "e e e e e u v", "0"} {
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
		"5 -": "A step is now 33.3 ms. Press",
	} {
		expect(t, after(t, nil, keys, 0), standard, want)
	}
}

func TestAMapCountsInEveryView(t *testing.T) {
	m := readMap(t, strings.Repeat(strings.Repeat("3", 9)+"\n", 9))
	for _, keys := range []string{"", "/ 2", "c", "e e e /"} {
		expect(t, after(t, m, keys+" d d d", time.Second), standard, "cursor 7,4,3")
	}
}

func TestWordsAgreeWithThePicture(t *testing.T) {
	for keys, want := range map[string][]string{
		"c 0 [":           {"unity ignores that setting"},
		"c [":             {"Cap 5: the most steps that catchup runs"},
		"c h . . space [": {"67 ms dropped", "would lose 67 ms", "!ms late"},
		"c v":             {"racing", "its speed follows the frame rate", "!slows"},
		"c e e e e e e v": {"missed", "!long update"},
		"/ l l l l":       {"120      120", "! 80 ", "! 100 "},
	} {
		expect(t, after(t, nil, keys, 3*time.Second), standard, want...)
	}
}

func TestASmallWindowCutsNoWords(t *testing.T) {
	expect(t, after(t, nil, "x h", 3*time.Second), smallest, "150 ms late ", "you")
	expect(t, after(t, nil, "x 0 h", 2*time.Second), smallest, "12/12")
	expect(t, after(t, nil, "1 / l l m", 2*time.Second), smallest, " -33 ")
	for wait := time.Second; wait < 4*time.Second; wait += 70 * ms {
		expect(t, after(t, nil, "e /", wait), smallest, "[gun]=")
	}
}
