package view

import (
	"os"
	"strings"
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
func after(t *testing.T, m *mapgrid.Map, keys string, wait time.Duration) *demo.Snapshot {
	t.Helper()
	opts := demo.Options{Settings: demo.DefaultSettings(), Map: m}
	opts.Settings.Clock = &engine.VirtualClock{}
	var shown *demo.Snapshot
	d, err := demo.New(opts, demo.Driver{Show: func(s *demo.Snapshot) { shown = s }})
	if err != nil {
		t.Fatal(err)
	}
	d.Start()
	for key := range strings.FieldsSeq(keys) {
		d.Press(key)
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
