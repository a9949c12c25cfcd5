package demo

import (
	"strconv"
	"strings"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/sim"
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
	before := d.settings
	switch c.Verb {
	case Set:
		err := d.set(c.Name, c.Value)
		if err != nil && strings.EqualFold(c.Value, ownName) {
			d.Notify(noOwnNote)
		}
		if err != nil {
			return
		}
	case Move:
		d.move(directions[c.Name])
	case Hitch:
		d.hitch()
	case StepFrame:
		d.stepFrame()
	case StepUpdate:
		d.stepUpdate()
	case Reset:
		d.reset()
	case Mark:
		d.mark(c.Value)
	case Quit:
		d.quit()
	case StartTour:
		d.startTour()
	case Say, Hold, Release, NextChapter, PreviousChapter, TakeOver:
		d.applyToScript(c)
	case Repaint, Suspend, Follow:
	}
	// A move shows at the next update, like any event of a game.
	if c.Verb != Move {
		d.Refresh()
	}
	d.reportInFull(c, &before)
}

// reportInFull reports commands that have the same effect under any flags.
func (d *Demo) reportInFull(c Command, before *Settings) {
	if c.Verb == Set && strings.EqualFold(c.Name, "versus") {
		for _, change := range Changes(*before, d.settings) {
			d.report(change)
		}
		return
	}
	d.report(c)

	if c.Verb == Set && before.switchesEngine(&d.settings) {
		d.report(set("rate", strconv.Itoa(d.settings.Rate)))
		d.report(set("interpolate", onOff(d.settings.Interpolate)))
	}
}

func (d *Demo) report(c Command) {
	if d.Driver.Applied != nil {
		d.Driver.Applied(d.Now(), c)
	}
}

// settable returns what keys and scripts can set: the Settings, and three switches that
// are not among them.
func (d *Demo) settable() []Setting {
	return append(d.settings.table(),
		toggle("paused", "", &d.paused),
		toggle("help", "", &d.help),
		toggle("show-keys", "", &d.pressed.shown))
}

// set changes a setting or a switch, and explains the change.
func (d *Demo) set(name, value string) error {
	old := d.settings
	if err := setByName(d.settable(), name, value); err != nil {
		return err
	}
	d.settings.pin()
	d.configure(&old)
	d.syncPause()
	d.explain(strings.ToLower(name))
	return nil
}

// configure passes changed settings on to the scene and the lanes.
func (d *Demo) configure(old *Settings) {
	s := &d.settings
	must(d.scene.Configure(d.sceneSettings()))
	d.configureLanes(old)
	d.code = s.Listing(s.FPS, !s.NoVsync)

	newLoop := s.Loop != old.Loop
	if newLoop {
		d.mark(s.Loop.Name())
	}
	switch {
	case s.Experiment != old.Experiment:
		d.restartScene()
	case s.Lane != old.Lane || s.Machine != old.Machine || s.ShowsLanes() != old.ShowsLanes():
		if !s.StepsAlike(old.Lane) {
			d.phase = rendered
		}
		d.changeTrack(&d.sceneTrack, d.scene, old.Lane, s.Lane, spendsTimeAnew(old.Lane, s.Lane) && d.lanes == nil)
	}
	newBlend := s.Interpolate != old.Interpolate || s.Extrapolate != old.Extrapolate
	d.blendChosen = (d.blendChosen || newBlend && s.Loop.Accumulates) && !newLoop
}

// changeTrack follows a change of a rig's lane or machine.
func (d *Demo) changeTrack(t *track, rig *sim.Rig, from, to loops.Lane, announce bool) {
	if !from.StepsAlike(to) {
		t.configured = rig.Loop.Stats().Frames
	}
	if !to.SameRace(from) {
		t.clearStage()
	}
	d.startTimeline(t, to, rig, announce)
}

// restartScene follows a reset of the scene's rig.
func (d *Demo) restartScene() {
	d.sceneTrack = track{}
	d.phase = rendered
	d.blendChosen = false
	d.startTimeline(&d.sceneTrack, d.settings.Lane, d.scene, false)
}

// must is for errors that the range of each Setting rules out.
func must(err error) {
	if err != nil {
		panic(err)
	}
}

func (d *Demo) move(direction mapgrid.Direction) {
	d.scene.Send(direction)
	if d.lanes != nil {
		for _, lane := range d.lanes.Lanes {
			lane.Send(direction)
		}
	}
	if d.stopped() && d.note != queuedNote {
		d.Notify(queuedNote)
	}
}

func (d *Demo) mark(label string) {
	if d.Driver.Mark != nil {
		d.Driver.Mark(d.Now(), label)
	}
}

func (d *Demo) hitch() {
	if d.lanes != nil {
		d.lanes.Hitch()
	} else {
		d.scene.Hitch()
	}
	d.note = d.afterLoad(hitchNote)
	s := &d.settings
	overCap := time.Duration(s.Cap+1)*s.Step() <= sim.HitchTime
	if d.lanes == nil && s.Loop.Capped && s.Backlog == engine.Drop && overCap && !d.stopped() {
		d.note = cappedNote
	}
}

func (d *Demo) reset() {
	d.scene.Reset()
	d.restartScene()
	if d.lanes != nil {
		d.restartLanes(d.settings.Compare)
	}
	d.note = resetNote
}
