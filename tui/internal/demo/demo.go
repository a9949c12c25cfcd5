// Package demo is the demo with no terminal: Commands go in, and Snapshots come
// out. The live terminal, an SSH visitor and a rendered file all run it, and
// differ only in their clock and in where the pictures go.
package demo

// The way from a key to a picture:
//
//	Press(key) --> key table --+
//	                           +--> Command --> apply --+-- a move: the loop's queue
//	a script's cue ------------+                        +-- anything else: at once
//
//	sim.Rig: 0 to n updates, then Rendered --> Snapshot --> Driver.Show

import (
	"cmp"
	"context"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/world"
	"github.com/isotick/isotick/mapgrid"
	"github.com/isotick/isotick/tui/internal/script"
)

// Options say what a Demo starts with.
type Options struct {
	Settings Settings
	// Map is nil for the built-in stages.
	Map *mapgrid.Map
	// Script, if set, plays from the start. Tour is what the tour's key plays.
	Script, Tour *script.Script
	ShowKeys     bool
	// Caption stays on show until a script plays.
	Caption string
	// Unattended is set if nobody is at the keys. The demo then ends with its
	// script, and gives no hints under a caption.
	Unattended bool
}

// Driver is told what a Demo does, on the goroutine that runs it. Any of its
// functions may be nil. Times count from the start of Run.
type Driver struct {
	// Show gets each picture's data, which is reused after it returns.
	Show func(*Snapshot)
	// Applied follows each Command. It must carry out those for the terminal.
	Applied func(at time.Duration, c Command)
	// Mark is called at each new chapter and each new strategy.
	Mark func(at time.Duration, label string)
	// Room says which panes the window shows unasked.
	Room func() Room
}

// Demo is one running demo. Do is safe from any goroutine. The other methods
// belong to the one that runs it: call them from the Driver, or inside Do.
type Demo struct {
	// Driver may be changed until the demo starts.
	Driver Driver

	opts    Options
	clock   engine.Clock
	started time.Duration
	quit    context.CancelFunc

	settings    Settings
	scene       *sim.Rig
	sceneTrack  track
	lanes       *lanes    // nil unless they are on show
	playback    *playback // nil unless a script is playing
	interrupted *playback // the one that the viewer took over from, if any
	paused      bool      // by a key or a script; a viewer's hold is the playback's
	slow        slowMotion
	phase       phase
	code        listing
	file        ownFile
	lastLong    time.Duration // the last long frame's time
	// blendChosen is set from a change of interpolation until the next change of loop.
	blendChosen bool

	note             string
	failedBeforeNote bool
	help             bool
	pressed          pressedKeys

	revision int // counts the changes that must show at once
	snapshot Snapshot
	showDue  time.Duration
}

// New returns a demo on the Clock of its settings.
func New(opts Options, driver Driver) (*Demo, error) {
	err := cmp.Or(opts.Settings.takeStrategy(), opts.Settings.Complete(), opts.Settings.checkOwn(opts.Script))
	if err != nil {
		return nil, err
	}
	d := &Demo{opts: opts, Driver: driver, settings: opts.Settings, quit: func() {}, lastLong: sampleFrame}
	d.pressed.shown = opts.ShowKeys
	d.settings.pin()
	if d.settings.Clock == nil {
		d.settings.Clock = engine.SystemClock()
	}
	d.clock = d.settings.Clock

	scene, err := sim.NewRig(world.New(opts.Map), d.sceneSettings(), observer{d})
	if err != nil {
		return nil, err
	}
	d.scene = scene
	scene.OnFrame = func(f *sim.Frame) { d.noteFrame(&d.sceneTrack, scene, f) }
	d.restartScene()
	d.configure(&d.settings)
	d.followOwnFile() // a visitor may come after many saves
	d.syncPause()
	d.Notify(d.welcome())
	return d, nil
}

// Run runs the demo until ctx ends or a Command quits.
func (d *Demo) Run(ctx context.Context) {
	ctx, d.quit = context.WithCancel(ctx)
	defer d.quit()
	d.Start()
	d.scene.Loop.Run(ctx)
}

// Start begins the script, if there is one, and shows the first picture. Run
// calls it; call it yourself only before RunFor.
func (d *Demo) Start() {
	d.started = d.clock.Now()
	if d.opts.Script != nil {
		d.play(d.opts.Script, false)
	}
	d.show()
}

// RunFor runs the demo for a while. On a virtual clock that takes no real time.
func (d *Demo) RunFor(span time.Duration) { d.scene.Loop.RunUntil(d.clock.Now() + span) }

// Do has the running demo call f between two updates. It does not wait for that.
func (d *Demo) Do(f func()) { d.scene.Loop.Do(f) }

// Now returns the time since the start.
func (d *Demo) Now() time.Duration { return d.clock.Now() - d.started }

// Settings returns the settings as they are now.
func (d *Demo) Settings() Settings { return d.settings }

// Notify puts a line in place of the note.
func (d *Demo) Notify(note string) {
	d.note = note
	d.Refresh()
}

// Refresh asks for a picture soon, even in the middle of a stall.
func (d *Demo) Refresh() { d.revision++ }

// Freeze stops the loop and any script while f runs, so that nothing is owed
// afterwards.
func (d *Demo) Freeze(f func()) {
	d.scene.Loop.SetPaused(true)
	if d.playback != nil {
		d.playback.SetPaused(true, d.Now())
	}
	f()
	d.syncPause()
}

// syncPause stops or starts the loop and the script, by all the reasons to.
func (d *Demo) syncPause() {
	// In slow motion the demo steps a paused loop itself.
	d.scene.Loop.SetPaused(d.stopped() || d.settings.SlowMotion)
	if !d.scene.Loop.Paused() {
		d.phase = rendered
	}
	if p := d.playback; p != nil {
		p.SetPaused(p.held || p.waiting, d.Now())
	}
}

// stopped reports whether the picture is meant to stand still.
func (d *Demo) stopped() bool { return d.paused || d.playback != nil && d.playback.held }

// sceneSettings spares the scene the load while the lanes are on show, so that
// it can be their clock.
func (d *Demo) sceneSettings() sim.Settings {
	s := d.settings.Settings
	if d.settings.ShowsLanes() {
		s.Load = sim.None
		s.StepCost = 0
		s.Trace = nil
	}
	return s
}

// longFrame is how long a frame's updates run before the screen reports on them.
const longFrame = 250 * time.Millisecond

// observer keeps the rig's callbacks out of the Demo's own methods.
type observer struct{ *Demo }

func (o observer) Rendered() {
	if o.lanes != nil {
		o.lanes.Follow(o.scene)
	}
	o.show()
	o.scheduleSlowMotion()
	o.scheduleCues()
	o.scheduleOwnFile()
}

// Delayed leaves the picture frozen, since a stall is meant to be seen. But a key
// gets its answer, and a long frame reports on itself.
func (o observer) Delayed() {
	inLongFrame := o.scene.Loop.InFrame() && o.scene.Loop.Stats().Last.Busy > longFrame
	if o.revision != o.snapshot.Revision || inLongFrame {
		o.show()
	}
	o.scheduleCues()
	o.scheduleOwnFile()
}

// show hands the driver a snapshot, at most at the vsync rate.
func (d *Demo) show() {
	now := d.Now()
	period := time.Second / time.Duration(d.settings.FPS)
	// Half a period of grace lets every tick through, whatever its jitter.
	if now < d.showDue-period/2 {
		return
	}
	d.showDue = max(d.showDue, now-period/4) + period
	d.fillSnapshot()
	if d.Driver.Show != nil {
		d.Driver.Show(&d.snapshot)
	}
}
