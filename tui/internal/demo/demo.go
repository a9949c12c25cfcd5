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
//	the loop: 0 to n updates, then Rendered --> Snapshot --> Driver.Show

import (
	"cmp"
	"context"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/world"
	"github.com/isotick/isotick/mapgrid"
	"github.com/isotick/isotick/tui/internal/script"
)

// Options say what a Demo starts with.
type Options struct {
	Settings Settings
	// Clock is nil for the system's.
	Clock engine.Clock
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

// Live returns the options for a terminal. That opens on the crossing, unless they name
// an experiment, a map or a script, which is written for the default settings.
func (o Options) Live() Options {
	if !o.Settings.experimentChosen && o.Map == nil && o.Script == nil {
		o.Settings.Experiment = world.Crossing()
	}
	return o
}

// Driver is told what a Demo does, on the goroutine that runs it. Any of its
// functions may be nil. Times count from the start of Run.
type Driver struct {
	// Show gets each picture's data, which is reused after it returns.
	Show func(*Snapshot)
	// Applied follows each Command. It must carry out those for the terminal.
	Applied func(Command)
	// Mark is called at each new chapter and each new strategy.
	Mark func(at time.Duration, label string)
	// Room says which panes the window shows unasked.
	Room func() Room
}

// Demo is one running demo. It holds the settings, and passes each Command on to the part
// that it concerns. Do is safe from any goroutine. The other methods belong to the one that
// runs it: call them from the Driver, or inside Do.
type Demo struct {
	// Driver may be changed until the demo starts.
	Driver Driver

	opts     Options
	started  time.Duration
	quit     context.CancelFunc
	settings Settings

	loops       *loopSet
	loop        *engine.Loop[world.Move] // the scene's, which runs the demo
	stepper     stepper
	playback    *playback // nil unless a script is playing
	interrupted *playback // the one that the viewer took over from, if any
	// opening is set until the first script has got past the settings that it starts with.
	opening  bool
	reloader reloader
	note     note
	guide    guide
	pressed  pressedKeys

	revision int // counts the changes that must show at once
	snapshot Snapshot
	showDue  time.Duration
}

// New returns a demo that is ready to Run.
func New(opts Options, driver Driver) (*Demo, error) {
	err := cmp.Or(opts.Settings.takeStrategy(), opts.Settings.Complete(), opts.Settings.checkOwn(opts.Script))
	if err != nil {
		return nil, err
	}
	if opts.Clock == nil {
		opts.Clock = engine.SystemClock()
	}
	d := &Demo{opts: opts, Driver: driver, settings: opts.Settings, quit: func() {}}
	d.settings.paused = false
	d.settings.help = false
	d.settings.showKeys = opts.ShowKeys
	d.settings.pin()

	d.loops, err = newLoopSet(d.settings, opts.Map, opts.Clock, observer{d})
	if err != nil {
		return nil, err
	}
	scene := d.loops.scene.runner
	d.loop = scene.Loop
	d.stepper = stepper{
		runner:      scene,
		keepPicture: func() { d.loops.fillScene(&d.snapshot.Scene, d.Now(), rendered) },
		beforeStep:  d.loops.releaseTimelines,
	}
	d.reload() // a visitor may come after many saves
	d.syncPause()
	d.note.say(welcome(&d.settings, scene.World().Stage()))
	return d, nil
}

// Run runs the demo until ctx ends or a Command quits.
func (d *Demo) Run(ctx context.Context) {
	ctx, d.quit = context.WithCancel(ctx)
	defer d.quit()
	d.Start()
	d.loop.Run(ctx)
}

// Start begins the script, if there is one, and shows the first picture. Run
// calls it; call it yourself only before RunFor.
func (d *Demo) Start() {
	d.started = d.opts.Clock.Now()
	if d.opts.Script != nil {
		d.opening = true
		d.play(d.opts.Script, false)
	}
	d.show()
}

// RunFor runs the demo for a while. On a virtual clock that takes no real time.
func (d *Demo) RunFor(span time.Duration) { d.loop.RunUntil(d.opts.Clock.Now() + span) }

// Do has the running demo call f between two updates. It does not wait for that.
func (d *Demo) Do(f func()) { d.loop.Do(f) }

// Now returns the time since the start.
func (d *Demo) Now() time.Duration { return d.opts.Clock.Now() - d.started }

// A Moment is how far a demo has got.
type Moment struct {
	Now time.Duration
	// Stats are of the scene's loop. Paused is set if that does not run by itself.
	engine.Stats
	Paused bool
	// Rendered is the loop's real time as of the last frame that has ended.
	Rendered time.Duration
}

// Moment is up to date even between two pictures.
func (d *Demo) Moment() Moment {
	return Moment{d.Now(), d.loop.Stats(), d.loop.Paused(), d.loops.scene.runner.Last().Began}
}

// Settings returns the settings as they are now.
func (d *Demo) Settings() Settings { return d.settings }

// Note returns the line that explains the last change.
func (d *Demo) Note() string { return d.note.text }

// Err returns the mistake in the user's own loop, if it has one.
func (d *Demo) Err() error { return d.reloader.err }

// Refresh asks for a picture soon, even in the middle of a stall.
func (d *Demo) Refresh() { d.revision++ }

// syncPause stops or starts the loop and the script, by all the reasons to.
func (d *Demo) syncPause() {
	// In slow motion the demo steps a paused loop itself.
	d.pause(d.stopped() || d.settings.SlowMotion, false)
	if !d.loop.Paused() {
		d.stepper.finish()
	}
}

func (d *Demo) pause(loop, script bool) {
	d.loop.SetPaused(loop)
	if d.playback != nil {
		d.playback.setPaused(script, d.Now())
	}
}

// stopped reports whether the picture is meant to stand still.
func (d *Demo) stopped() bool { return d.settings.paused || d.playback != nil && d.playback.held }

// longFrame is how long a frame's updates run before the screen reports on them.
const longFrame = 250 * time.Millisecond

// observer hears from the scene's runner, in a render or an update. The loop cannot be
// changed from there, so any work that has come due is left to Do.
type observer struct{ demo *Demo }

func (o observer) Rendered() {
	o.demo.loops.followScene()
	o.demo.show()
	o.scheduleSlowMotion()
	o.scheduleCommands()
}

// Delayed leaves the picture frozen, since a stall is meant to be seen. But a key
// gets its answer, and a long frame reports on itself.
func (o observer) Delayed() {
	d := o.demo
	inLongFrame := d.loop.InFrame() && d.loop.Stats().Last.Busy > longFrame
	if d.revision != d.snapshot.Revision || inLongFrame {
		d.show()
	}
	o.scheduleCommands()
}

func (o observer) scheduleSlowMotion() {
	d := o.demo
	slowed := func() bool { return d.settings.SlowMotion && !d.stopped() }
	if slowed() && d.stepper.claim(d.Now()) {
		d.Do(func() {
			d.stepper.runSlowly(d.Now(), d.settings.TickRate(), slowed())
			d.Refresh()
		})
	}
}

// scheduleCommands is for a script's cues, and for a Lua file that has changed or failed.
func (o observer) scheduleCommands() {
	d := o.demo
	if d.playback != nil && d.playback.isDue(d.Now()) {
		d.Do(d.takeCues)
	}
	file := d.settings.LuaLoop()
	if file != nil && d.reloader.isDue(file.Saved(), d.loops.err()) {
		d.Do(func() { d.Apply(Command{Verb: Reload}) })
	}
}

// show hands the driver a snapshot, at most at the vsync rate.
func (d *Demo) show() {
	now := d.Now()
	period := time.Second / time.Duration(d.settings.FPS)
	// Half a period of grace lets every tick through, whatever its jitter.
	// The answer to a key may borrow a whole one.
	grace := period / 2
	if d.revision != d.snapshot.Revision {
		grace += period
	}
	if now < d.showDue-grace {
		return
	}
	d.showDue = max(d.showDue, now-period/4) + period
	d.fillSnapshot()
	if d.Driver.Show != nil {
		d.Driver.Show(&d.snapshot)
	}
}

func (d *Demo) fillSnapshot() {
	s := &d.snapshot
	s.Now = d.Now()
	s.Settings = d.settings
	s.HasMap = d.opts.Map != nil
	s.Paused = d.stopped()
	s.Hints = d.hints()
	s.Help = d.settings.help
	s.Pressed = d.pressed.recent(s.Now, d.settings.showKeys)
	s.Caption = d.opts.Caption
	d.playback.fill(s)
	d.loops.fill(s, d.stepper.phase)
	d.reloader.fill(s)
	news, stall, guide := s.News, s.Stall, s.Guide
	d.note.fill(s)
	d.guide.fill(s, d.playback == nil && !d.opts.Unattended && s.Caption == "")
	if s.News != news || s.Stall != stall || s.Guide != guide {
		d.Refresh()
	}
	s.Revision = d.revision
}
