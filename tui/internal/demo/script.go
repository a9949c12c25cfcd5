package demo

import (
	"fmt"
	"io"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/framelog"
	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/textfile"
	"github.com/isotick/isotick/tui/internal/script"
)

// ReadScript reads a script, and checks its keys and settings.
func ReadScript(name string, r io.Reader) (*script.Script, error) {
	scratch := DefaultSettings()
	scratch.own = &loops.Loop{Strategy: engine.Catchup{}, Own: true} // New checks that there is one
	checkSetting := func(name, value string) error {
		_, err := scratch.setByName(name, value)
		return err
	}
	return script.Read(name, r, script.Vocabulary{Key: checkKey, Set: checkSetting})
}

func checkKey(key string) error {
	switch ScopeOf(key) {
	case Unbound:
		return fmt.Errorf("unknown key %s; want one that ? lists, such as h, 5, up, space or tab", textfile.Quote(key))
	case ForViewer:
		return fmt.Errorf("a script cannot press %s; want a key that acts on the demo", key)
	default:
		return nil
	}
}

func (d *Demo) play(s *script.Script, isTour bool) {
	d.playback = &playback{
		player:    script.Play(s, d.Now()),
		isTour:    isTour,
		attended:  !d.opts.Unattended,
		captioned: !d.opts.Unattended || s.Count(script.Say) > 0,
		start:     checkpoint{settings: d.settings},
	}
	d.opts.Caption = ""
	d.takeCues()
}

// startTour resumes a script that was interrupted. Otherwise it first undoes whatever
// could make the tour's captions untrue.
func (d *Demo) startTour() {
	switch {
	case d.interrupted != nil:
		d.playback = d.interrupted
		d.interrupted = nil
		if d.playback.isTour {
			d.setTrace(nil)
		}
		d.Apply(helpSetting.turn(false))
		d.rewind(0)
	case d.opts.Tour != nil:
		d.playback = nil
		d.setTrace(nil)
		fresh := DefaultSettings()
		fresh.FPS = d.settings.FPS
		d.restore(fresh)
		d.Apply(helpSetting.turn(false))
		d.play(d.opts.Tour, true)
	}
}

func (d *Demo) setTrace(trace *framelog.Log) {
	d.settings.Trace = trace
	d.configure()
}

// restore goes back to some settings, but for the look, which is the viewer's choice.
func (d *Demo) restore(to Settings) {
	to.Blocks = d.settings.Blocks
	d.applyAll(Changes(d.settings, to))
	d.Apply(pausedSetting.turn(to.paused))
}

// takeCues carries out the cues that are due, and ends a script that is over.
func (d *Demo) takeCues() {
	p := d.playback
	if p == nil {
		return
	}
	defer d.Refresh()
	for cue, due := p.take(d.Now(), &d.settings); due; cue, due = p.take(d.Now(), &d.settings) {
		if cue.Kind == script.Key {
			d.endOpening()
		}
		switch {
		case cue.Kind == script.Key && IsQuit(cue.Text) && p.isTour:
			d.endScript(theEndNote)
			return
		case cue.Kind == script.Key:
			d.perform(cue.Text)
		case cue.Kind == script.Set:
			d.Apply(Command{Verb: Set, Name: cue.Text, Value: cue.Value})
		case cue.Kind == script.Say:
			d.Apply(Command{Verb: Say, Value: cue.Text})
		case cue.Kind == script.Mark:
			d.Apply(Command{Verb: Mark, Value: cue.Text})
		}
	}
	d.endOpening()
	switch {
	case !p.isOver(d.Now()):
	case d.opts.Unattended:
		d.quit()
	default:
		d.endScript(theEndNote)
	}
}

// endOpening makes a script's first settings act as flags do. They are how the demo starts,
// and no change to explain or to preview.
func (d *Demo) endOpening() {
	if d.opening {
		d.opening = false
		d.loops.reset()
		d.note.say(welcome(&d.settings, d.loops.scene.runner.World().Stage()))
	}
}

// applyToScript carries out a command that means nothing unless a script is playing.
func (d *Demo) applyToScript(c Command) {
	p := d.playback
	switch {
	case p == nil:
	case c.Verb == Say:
		p.caption = c.Value
	case c.Verb == PreviousChapter:
		d.rewind(1)
	case c.Verb == TakeOver:
		d.interrupted = p
		d.endScript(takenOverNote)
	// The key that holds a script also ends the script's own pause, once the demo is running.
	case c.Verb == NextChapter || c.Verb == ToggleHold && p.waiting && !p.held:
		p.goOn(d.Now())
		d.syncPause()
		d.takeCues()
	default:
		p.held = c.Verb == Hold || !p.held
		d.syncPause()
	}
}

// rewind plays an earlier chapter, or with 0 this one, as it first began.
func (d *Demo) rewind(chapters int) {
	from := d.playback.rewind(chapters, d.Now())
	d.syncPause()
	d.restore(from.settings)
	d.Apply(Command{Verb: Reset})
	d.Apply(Command{Verb: Say, Value: from.caption})
	d.takeCues()
}

func (d *Demo) endScript(note string) {
	if d.playback.caption != "" {
		d.Apply(Command{Verb: Say})
	}
	if d.playback.isTour {
		d.setTrace(d.opts.Settings.Trace)
	}
	d.playback = nil
	d.syncPause()
	d.note.say(note)
}
