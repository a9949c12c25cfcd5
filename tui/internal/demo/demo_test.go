package demo

import (
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/tui/internal/script"
)

const ms = time.Millisecond

// bench is a demo on a virtual clock, with what it last showed.
type bench struct {
	*Demo
	t     testing.TB
	shown *Snapshot
	lines []string // each command, as script text
}

func readScript(t testing.TB, text string) *script.Script {
	t.Helper()
	s, err := ReadScript("test.txt", strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// start takes settings as "name value", as flags would give them.
func start(t testing.TB, opts Options, settings ...string) *bench {
	t.Helper()
	if opts.Settings.Loop == nil {
		opts.Settings = DefaultSettings()
	}
	opts.Settings.Clock = &engine.VirtualClock{}
	for _, setting := range settings {
		name, value, _ := strings.Cut(setting, " ")
		if err := setByName(opts.Settings.All(), name, value); err != nil {
			t.Fatal(err)
		}
	}
	b := &bench{t: t}
	d, err := New(opts, Driver{
		Show: func(s *Snapshot) { b.shown = s },
		Applied: func(_ time.Duration, c Command) {
			if c.Script() != "" {
				b.lines = append(b.lines, c.Script())
			}
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	b.Demo = d
	d.Start()
	return b
}

// press presses each key, and gives it time to show.
func (b *bench) press(keys string) {
	for key := range strings.FieldsSeq(keys) {
		b.Press(key)
		b.RunFor(100 * ms)
	}
}

func TestKeysMakeAbsoluteCommands(t *testing.T) {
	b := start(t, Options{})
	b.press("l l 2 tab - [ v W h space")
	want := "set load jitter, set load slow, set strategy variable, set strategy semifixed, set rate 30, " +
		"set cap 5, set vsync off, key up, key h, set paused on"
	if got := strings.Join(b.lines, ", "); got != want {
		t.Errorf("got %s", got)
	}
}

func TestTheCommandsOfAnyKeyReplayAsAScript(t *testing.T) {
	live := start(t, Options{})
	for _, key := range AllKeys() {
		if !IsQuit(key) {
			live.press(key)
		}
	}
	replay := start(t, Options{Script: readScript(t, strings.Join(live.lines, "\n")+"\nwait 1s")})
	if left := Changes(replay.Settings(), live.Settings()); len(left) > 0 || replay.paused != live.paused {
		t.Errorf("the replay lacks %v", left)
	}
}
