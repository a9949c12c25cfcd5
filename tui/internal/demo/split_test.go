package demo

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"
)

func describeSides(s *Snapshot) string {
	var all []string
	for _, config := range s.Compared {
		all = append(all, fmt.Sprint(config.Loop.Name(), " ", config.Rate, " ", either(config.Interpolate, "on", "off")))
	}
	return strings.Join(all, " | ")
}

func TestTheLeftIsPinnedAndKeysChangeTheRight(t *testing.T) {
	for _, c := range []struct {
		flags      []string
		keys, want string
	}{
		{nil, "/ 2", "catchup 60 on | variable 60 on"},
		{nil, "- / i -", "catchup 30 on | catchup 15 off"},
		{nil, "/ 2 / /", "variable 60 on | variable 60 on"},
		{nil, "/ 2 c c", "catchup 60 on | variable 60 on"},
		{nil, "c / 0", "catchup 60 on | unity 50 off"},
		{nil, "/ /", ""},
		{[]string{"split on", "rate 8"}, "i", "catchup 8 on | catchup 8 off"},
		{[]string{"versus variable", "rate 30"}, "4", "variable 30 on | accumulator 30 on"},
		{[]string{"versus bevy"}, "1", "bevy 64 off | fixed 60 on"},
		{[]string{"versus unity", "rate 30", "engine bevy"}, "h", "unity 30 off | bevy 30 off"},
	} {
		b := start(t, Options{}, c.flags...)
		b.press(c.keys)
		if got := describeSides(b.shown); got != c.want {
			t.Errorf("%v and %q: %s", c.flags, c.keys, got)
		}
		if c.want != "" && b.shown.Subject() != &b.shown.Compared[1] {
			t.Errorf("%v and %q: the figures are not of the right", c.flags, c.keys)
		}
	}
}

func TestASplitScreenReplaysFromItsRecording(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	keys := strings.Fields("/ / c 0 2 5 - + i o b ]")
	flags := [][]string{nil, {"split on", "rate 8"}, {"versus unity"}, {"rate 30", "versus bevy"}, {"engine unity", "versus fixed"}}
	for range 60 {
		b := start(t, Options{}, flags[rng.IntN(len(flags))]...)
		for range 6 {
			b.press(keys[rng.IntN(len(keys))])
			if rng.IntN(8) == 0 {
				b.Apply(versusSetting.to("godot"))
			}
		}
		b.RunFor(100 * ms)
		text := scriptOf(Changes(DefaultSettings(), b.opts.Settings)) + strings.Join(b.lines, "\n") + "\nwait 1s"
		replay := start(t, Options{Script: readScript(t, text)})
		if got, want := replay.Settings(), b.Settings(); got.pinned != want.pinned || got.InUse() != want.InUse() {
			t.Fatalf("%+v and %+v, want %+v and %+v, from\n%s", got.pinned, got.InUse(), want.pinned, want.InUse(), text)
		}
	}
}

func TestGoingBackAChapterBringsItsPinnedLoopBack(t *testing.T) {
	const text = "set rate 8\nkey / i\nmark A\nwait 1s\nmark B\nset versus fixed\nwait 9s"
	b := start(t, Options{Script: readScript(t, text)})
	b.RunFor(2 * time.Second)
	b.press("p")
	if got := describeSides(b.shown); got != "catchup 8 on | catchup 8 off" {
		t.Error(got)
	}
}

func TestChangingSettingsDropsNothingOnAHealthyMachine(t *testing.T) {
	for _, keys := range []string{"/ [ ] [ ]", "c [ ] [ ]", "0 0 0 0 0 0 0 5", "- - - + + + +", "0 - + 6 -"} {
		for wait := time.Duration(0); wait < 120*ms; wait += 7 * ms {
			b := start(t, Options{})
			for key := range strings.FieldsSeq(keys) {
				b.RunFor(300*ms + wait)
				b.Press(key)
			}
			b.RunFor(time.Second)
			for _, state := range append(b.shown.Compared, b.shown.Scene) {
				if state.Reading.Dropped > 0 {
					t.Fatalf("%q, %v apart: %s has %+v", keys, wait, state.Loop.Name(), state.Reading)
				}
			}
		}
	}
}
