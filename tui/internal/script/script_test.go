package script

import (
	"slices"
	"strings"
	"testing"
	"time"
)

var anything = Vocabulary{Key: func(string) error { return nil }, Set: func(_, _ string) error { return nil }}

func read(t *testing.T, text string) *Script {
	t.Helper()
	s, err := Read("s.txt", strings.NewReader(text), anything)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestCuesGetTheirTimes(t *testing.T) {
	s := read(t, "\ufeff# intro\r\nSay Level #1\x1b\r\n\twait 1.5 s # long\r\nkey W Up\r\nwait 250MS\r\nset rate 4\r\nsay\r\nmark End")
	want := []Cue{
		{0, Say, "Level #1?", ""}, {1500e6, Key, "W", ""}, {1500e6, Key, "up", ""},
		{1750e6, Set, "rate", "4"}, {1750e6, Say, "", ""}, {1750e6, Mark, "End", ""},
	}
	if !slices.Equal(s.Cues, want) || s.Length != 1750*time.Millisecond {
		t.Errorf("%v in %v", s.Cues, s.Length)
	}
}

func TestSkipAndPause(t *testing.T) {
	p := Play(read(t, "mark One\nwait 5s\nkey h\nsay Hi\nwait 5s\nmark Two\nwait 5s"), time.Hour)
	take := func(now time.Duration) (n int) {
		for _, ok := p.Take(time.Hour + now); ok; _, ok = p.Take(time.Hour + now) {
			n++
		}
		return n
	}
	p.SetPaused(true, time.Hour+time.Second)
	if n := take(time.Minute); n != 1 || p.Chapter != "1/2  One" {
		t.Errorf("paused: took %d cues, in %q", n, p.Chapter)
	}
	p.SetPaused(false, time.Hour+time.Minute)
	p.Skip(time.Hour + time.Minute)
	if n := take(time.Minute); n != 3 || p.Chapter != "2/2  Two" {
		t.Errorf("skipped: took %d cues, to %q", n, p.Chapter)
	}
	if p.Over(time.Hour+64*time.Second) || !p.Over(time.Hour+65*time.Second) {
		t.Error("the last chapter does not last 5 s")
	}
}
