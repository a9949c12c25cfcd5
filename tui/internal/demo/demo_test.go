package demo

import (
	"os"
	"slices"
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
	opts.Clock = &engine.VirtualClock{}
	for _, setting := range settings {
		name, value, _ := strings.Cut(setting, " ")
		flags := opts.Settings.All()
		if err := flags[slices.IndexFunc(flags, func(f Flag) bool { return f.Name == name })].Set(value); err != nil {
			t.Fatal(err)
		}
	}
	b := &bench{t: t}
	d, err := New(opts, Driver{
		Show: func(s *Snapshot) { b.shown = s },
		Applied: func(c Command) {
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
	for _, key := range allKeys(t) {
		if !IsQuit(key) {
			live.press(key)
		}
	}
	replay := start(t, Options{Script: readScript(t, strings.Join(live.lines, "\n")+"\nwait 1s")})
	if left := Changes(replay.Settings(), live.Settings()); len(left) > 0 || replay.settings.paused != live.settings.paused {
		t.Errorf("the replay lacks %v", left)
	}
}

// allKeys returns the name of every key that is bound.
func allKeys(t testing.TB) []string {
	t.Helper()
	list, err := os.ReadFile("testdata/keys.txt")
	if err != nil {
		t.Fatal(err)
	}
	return strings.Fields(string(list))
}

func TestTheListOfKeysForOtherTestsIsWhole(t *testing.T) {
	var bound []string
	for _, group := range append([]KeyGroup{scriptKeys}, demoKeys...) {
		for _, r := range group.rows {
			for _, b := range r.bindings {
				bound = append(bound, b.keys...)
			}
		}
	}
	slices.Sort(bound)
	if !slices.Equal(slices.Compact(bound), allKeys(t)) {
		t.Errorf("testdata/keys.txt should list %s", bound)
	}
}

func TestAMoveReachesEveryLoopOnShow(t *testing.T) {
	for _, view := range []string{"view compare", "versus fixed"} {
		b := start(t, Options{}, view)
		b.press("right")
		for _, state := range append(b.shown.Compared, b.shown.Scene) {
			if state.Pose.Cursor.X != state.Stage.Map.Start().X+1 {
				t.Errorf("%s: %s has the cursor at %v", view, state.Loop.Name(), state.Pose.Cursor)
			}
		}
	}
}

func TestNoTimePassesWhileTheDriverSuspends(t *testing.T) {
	b := start(t, Options{Script: readScript(t, "say One\nwait 5s")})
	b.RunFor(time.Second)
	b.Driver.Applied = func(Command) { b.opts.Clock.Sleep(time.Minute, nil) }
	b.press("ctrl-z")
	if s := b.shown; s.Scene.Reading.Real > 2*time.Second || s.Scene.Reading.Game < time.Second || s.Caption != "One" {
		t.Errorf("%v has passed, and the caption is %q", s.Scene.Reading.Real, s.Caption)
	}
}
