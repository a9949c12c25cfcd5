// Package tui runs the demo on a terminal, or renders it to a file. Both are thin
// drivers: they give the demo a clock and its keys, and draw what it shows.
package tui

import (
	"cmp"
	_ "embed"
	"io"
	"strings"
	"sync"

	"github.com/isotick/isotick/mapgrid"
	"github.com/isotick/isotick/tui/internal/demo"
	"github.com/isotick/isotick/tui/internal/script"
)

// Settings are what flags, keys and scripts all change. To run a loop of your own, set
// their Strategy, as the example for Run does.
type Settings = demo.Settings

// DefaultSettings returns the settings that the demo starts with.
func DefaultSettings() Settings { return demo.DefaultSettings() }

// Options say what the demo starts with.
type Options struct {
	// Settings should start from DefaultSettings.
	Settings Settings
	// Map is nil for the built-in stages.
	Map *mapgrid.Map
	// Script, if set, plays from the start.
	Script *Script
	// ShowKeys shows each key on screen as it is pressed.
	ShowKeys bool
	// ASCII sends nothing but ASCII, even where more would work.
	ASCII bool

	// The rest are for Run alone.

	// Tour, if set, is what the t key plays in place of the built-in tour.
	Tour *Script
	// NoPacing sends every frame, without asking what has arrived.
	NoPacing bool
	// Record, if set, gets the run as an asciicast, and RecordScript as a script.
	// Each is written from a goroutine of its own. One that fails or falls behind
	// is given up with a notice, and Run returns the error when it ends. It may
	// then leave one Write blocked.
	Record, RecordScript io.Writer
	// MapFile is where Map came from, for a comment in the recorded script.
	MapFile string
}

func (o *Options) demoOptions() demo.Options {
	return demo.Options{Settings: o.Settings, Map: o.Map, Script: o.Script, Tour: cmp.Or(o.Tour, Tour()), ShowKeys: o.ShowKeys}
}

// A Script is keys, settings and captions on a timetable.
type Script = script.Script

// ReadScript reads and checks a script, in the format that docs/recording.md
// describes. An error gives name, the line number and what was expected.
func ReadScript(name string, r io.Reader) (*Script, error) { return demo.ReadScript(name, r) }

//go:embed scripts/tour.txt
var tourFile string

var tour = sync.OnceValue(func() *Script {
	s, err := ReadScript("tour", strings.NewReader(tourFile))
	if err != nil {
		panic(err)
	}
	return s
})

// Tour returns the built-in tour.
func Tour() *Script { return tour() }
