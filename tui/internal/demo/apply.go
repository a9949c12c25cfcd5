package demo

import (
	"strings"

	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/mapgrid"
)

var directions = map[string]mapgrid.Direction{
	"up":    mapgrid.Up,
	"down":  mapgrid.Down,
	"left":  mapgrid.Left,
	"right": mapgrid.Right,
}

// Apply carries out a command. One that names no setting or value does nothing.
func (d *Demo) Apply(c Command) {
	switch c.Verb {
	case Set:
		d.set(c)
		return
	case Move:
		d.move(directions[c.Name])
	case Hitch:
		d.loops.hitch()
		d.note.say(hitchNote(&d.settings, d.stopped()))
	case StepFrame, StepUpdate:
		d.step(c.Verb)
	case Reset:
		d.loops.reset()
		d.stepper.finish()
		d.note.say(resetNote)
	case Mark:
		d.mark(c.Value)
	case Quit:
		d.quit()
	case StartTour:
		d.startTour()
	case Say, Hold, ToggleHold, NextChapter, PreviousChapter, TakeOver:
		d.applyToScript(c)
	case Notify:
		d.note.say(c.Value)
	case Reload:
		d.reload()
	case Suspend:
		d.pause(true, true)
		defer d.syncPause()
	case Repaint, Follow:
	}
	// A move shows at the next update, like any event of a game.
	if c.Verb != Move {
		d.Refresh()
	}
	d.report(c)
}

func (d *Demo) applyAll(commands []Command) {
	for _, c := range commands {
		d.Apply(c)
	}
}

// Notify applies the command that puts a line in place of the note.
func (d *Demo) Notify(note string) { d.Apply(Command{Verb: Notify, Value: note}) }

func (d *Demo) report(commands ...Command) {
	for _, c := range commands {
		if d.Driver.Applied != nil {
			d.Driver.Applied(c)
		}
	}
}

// set reports its change as commands that have the same effect under any flags.
func (d *Demo) set(c Command) {
	before := d.settings
	changed, err := d.settings.setByName(c.Name, c.Value)
	if err != nil {
		if strings.EqualFold(c.Value, ownName) {
			d.Notify(noOwnNote)
		}
		return
	}
	d.settings.pin()
	d.configure()
	d.syncPause()
	d.note.explain(changed, &d.settings)
	d.Refresh()

	if changed == versusSetting {
		d.report(Changes(before, d.settings)...)
		return
	}
	d.report(c)
	for _, brought := range broughtByEngine(&before, &d.settings) {
		d.report(brought.as(&d.settings))
	}
}

// configure passes changed settings on to the loops.
func (d *Demo) configure() {
	old, s := &d.loops.settings, &d.settings
	if s.Loop != old.Loop {
		d.mark(s.Loop.Name())
	}
	if s.Experiment != old.Experiment || !s.InUse().StepsAlike(old.InUse()) {
		d.stepper.finish()
	}
	d.loops.configure(d.settings)
}

// must is for errors that the range of each setting rules out.
func must(err error) {
	if err != nil {
		panic(err)
	}
}

func (d *Demo) move(direction mapgrid.Direction) {
	d.loops.send(direction)
	if d.stopped() && d.note.text != queuedNote {
		d.note.say(queuedNote)
		d.Refresh()
	}
}

func (d *Demo) mark(label string) {
	if d.Driver.Mark != nil {
		d.Driver.Mark(d.Now(), label)
	}
}

// step pauses the demo first, unless a viewer who steps through a script holds it.
func (d *Demo) step(verb Verb) {
	if !d.stopped() {
		d.settings.paused = true
	}
	d.syncPause()
	several := d.settings.SideBySide() // their frames do not line up, so no one update is the next
	switch {
	case !several && d.stepper.onlyRenderIsLeft():
		d.stepper.finish()
	case several || verb == StepFrame:
		d.stepper.frame()
	default:
		d.stepper.update(d.loops.listing.has(loops.Add) || d.settings.Loop.Scripted)
		d.note.say(stepNote(d.loops.scene.runner, &d.settings))
		return
	}
	d.note.say(stepFrameNote)
}

// reload takes a new save of the user's Lua file, or deals with a loop that has failed.
func (d *Demo) reload() {
	file := d.settings.LuaLoop()
	if file == nil {
		return
	}
	next, isNew := d.reloader.follow(file.Saved(), d.settings.own, d.loops.err())
	if next != d.settings.own {
		d.settings.replaceOwn(next)
		d.configure()
	}
	if isNew {
		d.note.say("Reloaded " + next.Name() + ".")
	}
	if d.reloader.stopped && d.opts.Unattended {
		d.quit()
	}
}
