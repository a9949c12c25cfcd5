package transcript

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/tui/internal/demo"
	"github.com/isotick/isotick/tui/internal/script"
)

const ms = time.Millisecond

const tour = `
mark One
set load slow
say First
key right
wait 1s
mark Two
key r space
say Second
wait 0.5s
key space down
pause
wait 1s`

// run is a demo that is being recorded, on a virtual clock.
type run struct {
	*demo.Demo
	writer *Writer
	text   strings.Builder
	last   *demo.Snapshot
}

func read(t *testing.T, text string) *script.Script {
	t.Helper()
	s, err := demo.ReadScript("run.txt", strings.NewReader(text))
	if err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
	return s
}

func start(t *testing.T, settings demo.Settings) *run {
	t.Helper()
	return startOn(t, settings, &engine.VirtualClock{})
}

func startOn(t *testing.T, settings demo.Settings, clock engine.Clock) *run {
	t.Helper()
	r := &run{}
	show := func(s *demo.Snapshot) {
		r.last = s
		_ = r.writer.Shown(s) // End returns it too
	}
	var err error
	r.Demo, err = demo.New(demo.Options{Settings: settings, Clock: clock, Tour: read(t, tour)}, demo.Driver{Show: show, Applied: func(c demo.Command) { r.writer.Applied(c) }})
	if err != nil {
		t.Fatal(err)
	}
	r.writer = NewWriter(&r.text, r.Demo, Start{})
	r.Start()
	return r
}

// perform takes keys, and times to wait between them.
func (r *run) perform(steps string) {
	for step := range strings.FieldsSeq(steps) {
		span, err := time.ParseDuration(step)
		if err == nil && span > 0 {
			r.RunFor(span)
		} else {
			r.Press(step)
		}
	}
}

// end returns the script's lines, without blanks and comments.
func (r *run) end(t *testing.T) string {
	t.Helper()
	err := r.writer.End()
	if err != nil {
		t.Fatal(err)
	}
	var lines []string
	for line := range strings.Lines(r.text.String()) {
		if line != "\n" && line[0] != '#' {
			lines = append(lines, strings.TrimSpace(line))
		}
	}
	return strings.Join(lines, "; ")
}

func describe(s *demo.Snapshot) string {
	return fmt.Sprint(demo.Changes(demo.DefaultSettings(), s.Settings), s.Scene.Pose.Cursor, s.Paused)
}

// replay describes the last picture of a script.
func replay(t *testing.T, text string) string {
	t.Helper()
	opts := demo.Options{Settings: demo.DefaultSettings(), Script: read(t, text), Unattended: true}
	opts.Clock = &engine.VirtualClock{}
	var last string
	show := func(s *demo.Snapshot) {
		if s.Now <= opts.Script.Length && s.Now > opts.Script.Length-2*time.Second {
			last = describe(s)
		}
	}
	d, err := demo.New(opts, demo.Driver{Show: show})
	if err != nil {
		t.Fatal(err)
	}
	d.Run(t.Context())
	return last
}

func TestWhatIsWritten(t *testing.T) {
	for steps, want := range map[string]string{
		"q":                                "wait 0.533s",
		"2s 2 1210ms h 2s":                 "wait 2s; set strategy variable; wait 1.2s; key h; wait 2.016s",
		"1s d 90ms d 90ms w 1s a 2s":       "wait 1s; key right; wait 0.083s; key right; wait 0.1s; key up; wait 1.017s; key left; wait 2s",
		"1s space 1s d d 1s":               "wait 1s; set paused on; wait 2s",
		"1s space 1s d ctrl-l 1s space 2s": "wait 1s; set paused on; wait 1s; key right; wait 1s; set paused off; wait 2s",
	} {
		r := start(t, demo.DefaultSettings())
		r.perform(steps)
		got := r.end(t)
		if got != want {
			t.Errorf("%s:\n got %s\nwant %s", steps, got, want)
		}
	}
}

func TestAHeldTourIsPausedAndASuspendIsLeftOut(t *testing.T) {
	r := start(t, demo.DefaultSettings())
	r.perform("t 500ms space 1s")
	r.RunFor(time.Minute)
	r.writer.Skip(time.Minute)
	r.perform("space 200ms")
	got := r.end(t)
	length := read(t, r.text.String()).Length
	if length > 3*time.Second || !strings.Contains(got, "say First") || !strings.Contains(got, "set paused on; wait 1") {
		t.Error(got)
	}
}

func TestKeysThatWaitInAPauseKeepTheirPlaceAmongTheSteps(t *testing.T) {
	r := start(t, demo.DefaultSettings())
	r.perform("1s space 1s d 1s h 1s , 1s , 1s . 1s space 2s")
	want := "key right; wait 1s; key h; wait 1s; key ,; wait 1s; key ,; wait 1s; key ."
	if got := r.end(t); !strings.Contains(got, want) {
		t.Error(got)
	}
}

func TestRoundingDoesNotDrift(t *testing.T) {
	r := start(t, demo.DefaultSettings())
	r.perform(strings.Repeat("140ms i ", 200) + "1s")
	r.end(t)
	length := read(t, r.text.String()).Length
	if (length - r.Now()).Abs() > 20*ms {
		t.Errorf("%v for a run of %v", length, r.Now())
	}
}

func TestAReplayEndsAsTheRunDid(t *testing.T) {
	// Under u, which moves are lost depends on how the frames fall.
	keys := slices.DeleteFunc(allKeys(t), func(key string) bool { return demo.IsQuit(key) || key == "u" })
	keys = append(keys, strings.Fields(strings.Repeat("w a s d space - . ", 4))...)
	gaps := []time.Duration{0, 0, 5 * ms, 30 * ms, 200 * ms, 900 * ms}
	for seed := range uint64(100) {
		rng := rand.New(rand.NewPCG(seed, 0))
		settings := demo.DefaultSettings()
		settings.Rate = []int{1, 8, 60}[seed%3]
		settings.FPS = []int{60, 60, 60, 5}[seed%4]
		r := start(t, settings)
		for range 25 {
			r.Press(keys[rng.IntN(len(keys))])
			r.RunFor(gaps[rng.IntN(len(gaps))])
			if strings.Contains(r.text.String(), "\nwait") {
				read(t, r.text.String()) // as if killed
			}
		}
		// A person quits after seeing a picture.
		r.last = nil
		for r.last == nil {
			r.RunFor(ms)
		}
		lines := r.end(t)
		if regexp.MustCompile(`wait [\d.]+s; wait`).MatchString(lines) {
			t.Errorf("two waits in a row: %s", lines)
		}
		want := describe(r.last)
		got := replay(t, r.text.String())
		if got != want {
			t.Fatalf("seed %d:\n got %s\nwant %s\n%s", seed, got, want, &r.text)
		}
	}
}

func TestMovesThatTheLoopRefusedAreLeftOut(t *testing.T) {
	r := start(t, demo.DefaultSettings())
	r.perform("space " + strings.Repeat("a d ", engine.QueueLimit/2) + "w w 50ms w 50ms space 1s")
	got := r.end(t)
	if strings.Contains(got, "up") || strings.Count(got, "left") != engine.QueueLimit/2 {
		t.Errorf("%d up and %d left", strings.Count(got, "up"), strings.Count(got, "left"))
	}
}

func TestARunThatOutgrowsTheFormatLeavesAScriptThatReads(t *testing.T) {
	for steps, want := range map[string]error{
		"1799s d 20ms space 2s h 1s":                  ErrTooLong,
		strings.Repeat("d a i 20ms ", 7000):           ErrTooMany,
		"space " + strings.Repeat("d . 1ms ", 11_000): ErrTooMany,
	} {
		settings := demo.DefaultSettings()
		settings.FPS = 10
		r := start(t, settings)
		r.perform(steps + " 1s")
		err := r.writer.End()
		read(t, r.text.String())
		if !errors.Is(err, want) || !strings.Contains(r.text.String(), want.Error()) {
			t.Errorf("%.30s: %v", steps, err)
		}
	}
}

// allKeys returns the name of every key that is bound. A test of package demo keeps the list true.
func allKeys(t testing.TB) []string {
	t.Helper()
	list, err := os.ReadFile("../demo/testdata/keys.txt")
	if err != nil {
		t.Fatal(err)
	}
	return strings.Fields(string(list))
}
