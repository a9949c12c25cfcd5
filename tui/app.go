// Package tui is the demo itself. The live terminal, an SSH visitor, the tour and
// a rendered file all run this one app, and differ only in their clock and in
// where the pictures go.
package tui

// The way from a key to the screen:
//
//	screen (reader) --Loop.Do--> press --> keys.go --+-- a move: Loop.Send
//	                                                 +-- anything else: at once
//	lab.Rig: 0 to n updates, then Rendered
//	         |
//	         v
//	present --> view.Draw --> screen (writer) and recorder
//
// Everything in app belongs to the loop's goroutine.

import (
	"context"
	"errors"
	"io"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/engine/lab"
	"github.com/isotick/isotick/engine/world"
	"github.com/isotick/isotick/mapgrid"
	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/script"
	"github.com/isotick/isotick/tui/internal/view"
)

// Options say what the demo starts with.
type Options struct {
	// Settings should start from DefaultSettings.
	Settings Settings
	// Map is nil for the built-in one.
	Map *mapgrid.Map
	// Script, if set, plays from the start.
	Script *Script
	// ShowKeys shows each key on screen as it is pressed.
	ShowKeys bool
	// ASCII draws line art even where block characters would work.
	ASCII bool

	// The rest are for Run alone.

	// NoPacing sends every frame, without asking what has arrived.
	NoPacing bool
	// Record, if set, gets the run as an asciicast.
	Record io.Writer
	// OnKey, if set, is called at each key press, from any goroutine.
	OnKey func()
}

// recorder keeps what the app shows. Times count from the app's start.
type recorder interface {
	Frame(at time.Duration, picture *canvas.Canvas) error
	Mark(at time.Duration, label string)
	End(at time.Duration) error
}

type app struct {
	settings Settings
	clock    engine.Clock
	started  time.Duration
	quit     context.CancelFunc

	scene      *lab.Rig
	comparison comparison
	player     *script.Player // nil unless a script is playing
	captioned  bool           // the script has the title and the bottom rows

	view    *view.View
	model   view.Model
	pressed pressedKeys
	showDue time.Duration

	live      *live // nil when rendering to a file
	recorder  recorder
	recordErr error
}

func newApp(opts Options, look view.Look) (*app, error) {
	a := &app{settings: opts.Settings, clock: opts.Settings.Clock, pressed: pressedKeys{shown: opts.ShowKeys}}
	if a.clock == nil {
		a.clock = engine.SystemClock()
	}
	a.settings.Clock = a.clock

	game := world.New(opts.Map)
	var err error
	if a.scene, err = lab.NewRig(game, a.sceneSettings(), a); err != nil {
		return nil, err
	}
	a.settings.Config = a.scene.Settings().Config
	if a.comparison.Comparison, err = lab.NewComparison(a.settings.Settings); err != nil {
		return nil, err
	}
	look.Unicode = look.Unicode && !opts.ASCII
	a.view = view.New(game.Map(), look)
	a.model = view.Model{Scene: a.scene, Note: welcome(&a.settings), Hints: demoHints()}
	return a, nil
}

// run plays s, if there is one, and runs the loop until ctx ends or a key quits.
func (a *app) run(ctx context.Context, s *Script) {
	ctx, a.quit = context.WithCancel(ctx)
	defer a.quit()
	a.started = a.clock.Now()
	if s != nil {
		a.play(s)
	}
	a.present()
	a.scene.Loop.Run(ctx)
}

// now returns the time since the app started.
func (a *app) now() time.Duration { return a.clock.Now() - a.started }

// sceneSettings spares the scene the load while the lanes are on show, so that
// it can be their clock.
func (a *app) sceneSettings() lab.Settings {
	s := a.settings.Settings
	if a.settings.Compare {
		s.Load, s.StepCost, s.Trace = lab.None, 0, nil
	}
	return s
}

// change edits the settings and passes them on.
func (a *app) change(edit func(*Settings)) {
	old := a.settings
	edit(&a.settings)
	s := &a.settings
	if err := errors.Join(a.scene.Configure(a.sceneSettings()), a.comparison.Configure(s.Settings)); err != nil {
		panic(err) // keys and scripts set only values that are in range
	}
	if s.Compare != old.Compare || s.Load != old.Load || s.StepCost != old.StepCost || s.Seed != old.Seed {
		a.comparison.restart()
	}
	if name := s.Strategy.Name(); name != old.Strategy.Name() {
		a.mark(name)
	}
	a.model.Changed = true
}

func (a *app) say(note string) { a.model.Note, a.model.Changed = note, true }

func (a *app) mark(label string) {
	if a.recorder != nil {
		a.recorder.Mark(a.now(), label)
	}
}
