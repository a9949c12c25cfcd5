package tui

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/world"
	"github.com/isotick/isotick/tui/internal/demo"
	"github.com/isotick/isotick/tui/internal/script"
)

type caption struct {
	script.Cue
	until time.Duration
}

func captions(s *Script) (all []caption) {
	for _, cue := range s.Cues {
		if cue.Kind != script.Say {
			continue
		}
		if len(all) > 0 {
			all[len(all)-1].until = cue.At
		}
		all = append(all, caption{cue, s.Length})
	}
	return all
}

func shippedScripts(t testing.TB) map[string]string {
	paths, _ := filepath.Glob("scripts/*.txt")
	all := map[string]string{}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		all[path] = string(data)
	}
	if len(all) < 3 {
		t.Fatalf("found only %v", paths)
	}
	return all
}

func TestShippedCaptionsStayLongEnoughToRead(t *testing.T) {
	for path, text := range shippedScripts(t) {
		for _, c := range captions(readScript(t, text)) {
			if pace := float64(len(c.Text)) / (c.until - c.At).Seconds(); pace > 17.5 {
				t.Errorf("%s: %q needs %.0f characters a second", path, c.Text, pace)
			}
		}
	}
}

func TestScriptMistakesGiveTheLineAndWhatWasExpected(t *testing.T) {
	for text, want := range map[string]string{
		"wait 1s\nwiat 2s":                `s:2: unknown command "wiat"; want wait, key, set, say, mark or pause`,
		"wait 2":                          `s:1: cannot wait "2"; want a time with its unit`,
		"wait -2s":                        `s:1: cannot wait "-2s"`,
		"\n\nkey h y":                     `s:3: unknown key "y"`,
		"key":                             "s:1: want one or more keys",
		"key ctrl-z":                      "s:1: a script cannot press ctrl-z",
		"set speed 2":                     `s:1: unknown setting "speed"; want strategy, engine,`,
		"set load hard":                   `s:1: load cannot be "hard": want none, jitter, slow, spikes or heavy`,
		"set rate":                        "s:1: want a setting and its value",
		"mark":                            "s:1: want a name",
		"say " + strings.Repeat("a ", 90): "s:1: the caption is too long",
		"wait 29m\nwait 2m":               "s:2: the script runs past the limit of 30 minutes",
		"key h":                           "s: the script takes no time",
	} {
		if _, err := ReadScript("s", strings.NewReader(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %s", text, err, want)
		}
	}
}

func FuzzScript(f *testing.F) {
	for _, text := range shippedScripts(f) {
		f.Add(text)
	}
	f.Add("key space . ? k c\nsay 島\nwait 50ms\nset fps 1\nkey q")
	f.Fuzz(func(t *testing.T, text string) {
		s, err := ReadScript("s", strings.NewReader(text))
		if err != nil {
			if strings.ContainsFunc(err.Error(), unicode.IsControl) {
				t.Fatalf("error %q", err)
			}
			return
		}
		// Whatever reads must also play. Its start is enough to show that.
		s.Length = min(s.Length, 300*time.Millisecond)
		opts := Options{Settings: DefaultSettings(), Script: s}
		if _, err := Render(t.Context(), io.Discard, Rendering{Format: "cast", Columns: 80, Rows: 24}, opts); err != nil {
			t.Fatal(err)
		}
	})
}

func readScript(t testing.TB, text string) *Script {
	t.Helper()
	s, err := ReadScript("test.txt", strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestTheReadmesClipEndsWithOneHitAndOneCrossing(t *testing.T) {
	var player world.Player
	opts := demo.Options{
		Settings:   DefaultSettings(),
		Clock:      &engine.VirtualClock{},
		Script:     readScript(t, shippedScripts(t)[filepath.Join("scripts", "crossing.txt")]),
		Unattended: true,
	}
	d, err := demo.New(opts, demo.Driver{Show: func(s *demo.Snapshot) { player = s.Scene.Pose.Player }})
	if err != nil {
		t.Fatal(err)
	}
	d.Run(t.Context())
	if player.Hit != 1 || player.Crossed != 1 || player.Last.Road != nil {
		t.Errorf("%+v", player)
	}
}
