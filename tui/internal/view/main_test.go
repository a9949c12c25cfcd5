package view

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/mapgrid"
	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/demo"
)

var (
	fullColor = Look{Colors: 256, Unicode: true}
	looks     = []Look{fullColor, {Colors: 256, Light: true}, {Colors: 8}, {}}

	smallest = Window{Width: MinWidth, Height: MinHeight}
	standard = Window{Width: 80, Height: 24}
	large    = Window{Width: 180, Height: 50}
)

// after returns how a demo on a map, which may be nil, stands some time after some keys.
// The name of an experiment, among them, picks it.
func after(t *testing.T, m *mapgrid.Map, keys string, wait time.Duration) *demo.Snapshot {
	t.Helper()
	opts := demo.Options{Settings: demo.DefaultSettings(), Map: m}
	opts.Clock = &engine.VirtualClock{}
	var shown *demo.Snapshot
	d, err := demo.New(opts, demo.Driver{Show: func(s *demo.Snapshot) { shown = s }})
	if err != nil {
		t.Fatal(err)
	}
	d.Start()
	for key := range strings.FieldsSeq(keys) {
		if stagings[key] == nil {
			d.Press(key)
		} else {
			d.Apply(demo.Command{Verb: demo.Set, Name: "experiment", Value: key})
		}
		d.RunFor(50 * ms)
	}
	d.RunFor(wait)
	return shown
}

func firstScreen(t *testing.T) *demo.Snapshot { return after(t, nil, "", 3*time.Second) }

func readMap(t *testing.T, rows string) *mapgrid.Map {
	t.Helper()
	m, _, err := mapgrid.Read("map", strings.NewReader(rows))
	if err != nil {
		t.Fatal(err)
	}
	return m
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

// expect checks that each text is in the picture or, after a "!", that it is not.
func expect(t *testing.T, s *demo.Snapshot, w Window, texts ...string) {
	t.Helper()
	picture := text(New(fullColor).Draw(s, w))
	for _, want := range texts {
		want, absent := strings.CutPrefix(want, "!")
		if absent && !canSay(want) {
			t.Errorf("nothing can say %q, so its absence shows nothing", want)
		}
		if strings.Contains(picture, want) == absent {
			t.Errorf("%q in the picture is %v:\n%s", want, absent, picture)
		}
	}
}

func island(t *testing.T) *mapgrid.Map {
	t.Helper()
	rows, err := os.ReadFile("../../../mapgrid/island.txt")
	if err != nil {
		t.Fatal(err)
	}
	return readMap(t, string(rows))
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

// canSay reports whether a phrase is in one of the program's strings. A check that some
// words are absent then fails once they are reworded, and does not pass for ever.
func canSay(phrase string) bool { return strings.Contains(programStrings(), phrase) }

var programStrings = sync.OnceValue(func() string {
	literal := regexp.MustCompile(`"([^"\\\n]|\\.)*"`)
	var all []string
	for _, folder := range []string{"tui/internal/view", "tui/internal/demo", "internal/loops"} {
		paths, _ := filepath.Glob("../../../" + folder + "/*.go")
		for _, path := range paths {
			source, _ := os.ReadFile(path)
			if !strings.HasSuffix(path, "_test.go") {
				all = append(all, literal.FindAllString(string(source), -1)...)
			}
		}
	}
	return strings.Join(all, "\n")
})

// expectNoMatch is for figures and other text that is put together as it is drawn.
func expectNoMatch(t *testing.T, s *demo.Snapshot, w Window, pattern string) {
	t.Helper()
	picture := text(New(fullColor).Draw(s, w))
	if regexp.MustCompile(pattern).MatchString(picture) {
		t.Errorf("%s is in the picture:\n%s", pattern, picture)
	}
}
