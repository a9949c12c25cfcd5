package demo

import (
	"errors"
	"strings"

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
		if d.set(c.Name, c.Value) != nil {
			return
		}
	case Move:
		d.scene.Loop.Send(directions[c.Name])
	case Hitch:
		d.hitch()
	case StepFrame:
		d.stepFrame()
	case StepUpdate:
	case Reset:
		d.reset()
	case Say:
		d.say(c.Value)
	case Mark:
		d.mark(c.Value)
	case Quit:
		d.quit()
	case StartTour:
		d.startTour()
	case Hold, Release:
		d.hold(c.Verb == Hold)
	case NextChapter:
		d.nextChapter()
	case PreviousChapter:
		d.previousChapter()
	case TakeOver:
		d.endScript(takenOverNote)
	case Repaint, Suspend, Follow:
	}
	// A move shows at the next update, like any event of a game.
	if c.Verb != Move {
		d.Refresh()
	}
	d.report(c)
}

func (d *Demo) report(c Command) {
	if d.driver.Applied != nil {
		d.driver.Applied(d.Now(), c)
	}
}

// switches are what scripts can set although it is not among the Settings.
func (d *Demo) switches() []Setting {
	return []Setting{
		toggle("paused", "", &d.paused),
		toggle("help", "", &d.help),
		toggle("show-keys", "", &d.pressed.shown),
	}
}

// set changes a setting or a switch, and explains the change.
func (d *Demo) set(name, value string) error {
	old := d.settings
	if err := setByName(append(d.settings.table(), d.switches()...), name, value); err != nil {
		return err
	}
	d.configure(&old)
	d.syncPause()
	d.explain(strings.ToLower(name))
	return nil
}

// configure passes changed settings on to the scene and the lanes.
func (d *Demo) configure(old *Settings) {
	s := &d.settings
	if err := errors.Join(d.scene.Configure(d.sceneSettings()), d.comparison.Configure(s.Settings)); err != nil {
		panic(err) // a Setting takes only values that are in range
	}
	if s.Compare != old.Compare || s.Load != old.Load || s.StepCost != old.StepCost || s.Seed != old.Seed {
		d.comparison.restart()
	}
	if name := s.Strategy.Name(); name != old.Strategy.Name() {
		d.mark(name)
	}
}

func (d *Demo) mark(label string) {
	if d.driver.Mark != nil {
		d.driver.Mark(d.Now(), label)
	}
}

func (d *Demo) hitch() {
	if d.settings.Compare {
		d.comparison.Hitch()
	} else {
		d.scene.Hitch()
	}
	d.note = hitchNote
}

// pauseToStep stops the demo. A viewer who steps through a script holds it.
func (d *Demo) pauseToStep() {
	if !d.stopped() {
		d.paused = true
	}
	d.syncPause()
}

func (d *Demo) stepFrame() {
	d.pauseToStep()
	d.scene.StepFrame()
	d.note = stepFrameNote
}

func (d *Demo) reset() {
	d.scene.Reset()
	d.comparison.restart()
	d.note = resetNote
}
