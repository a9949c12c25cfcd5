package demo

import (
	"fmt"
	"io"
	"slices"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/framelog"
	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/textfile"
	"github.com/isotick/isotick/tui/internal/script"
)

// ReadScript reads a script, and checks its keys and settings.
func ReadScript(name string, r io.Reader) (*script.Script, error) {
	scratch := &Demo{settings: DefaultSettings()}
	scratch.settings.own = &loops.Loop{Strategy: engine.Catchup{}, Own: true} // New checks that there is one
	known := scratch.settable()
	checkSetting := func(name, value string) error { return setByName(known, name, value) }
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

// playback is a script being played.
type playback struct {
	*script.Player
	// isTour is set if the tour's key started it. It then sets any trace aside, which
	// could make its captions untrue, and cannot end more than itself.
	isTour bool
	// captioned gives the script the title and the bottom rows.
	captioned bool
	caption   string
	// held is the viewer's pause, which stops the script and the demo. It is kept
	// apart from the demo's own, which the script may be using.
	held bool
	// waiting is the script's own pause, which stops only the script.
	waiting bool
	// How the demo stood as the script began, and each chapter so far.
	start    checkpoint
	chapters []checkpoint
}

type checkpoint struct {
	settings Settings
	paused   bool
	caption  string
}

// startTour resumes a script that was interrupted. Otherwise it first undoes whatever
// could make the tour's captions untrue.
func (d *Demo) startTour() {
	if d.interrupted != nil {
		d.resume()
		return
	}
	if d.opts.Tour == nil {
		return
	}
	d.playback = nil
	d.setTrace(nil)

	fresh := DefaultSettings()
	fresh.FPS = d.settings.FPS
	fresh.Blocks = d.settings.Blocks
	d.restore(checkpoint{settings: fresh})
	d.Apply(set("help", "off"))
	d.play(d.opts.Tour, true)
}

func (d *Demo) setTrace(trace *framelog.Log) {
	if d.settings.Trace != trace {
		old := d.settings
		d.settings.Trace = trace
		d.configure(&old)
	}
}

func (d *Demo) resume() {
	d.playback = d.interrupted
	d.interrupted = nil
	if d.playback.isTour {
		d.setTrace(nil)
	}
	d.Apply(set("help", "off"))
	d.playChapter(len(d.playback.chapters) - 1)
}

func (d *Demo) restore(to checkpoint) {
	d.applyAll(Changes(d.settings, to.settings))
	d.Apply(set("paused", onOff(to.paused)))
}

func (d *Demo) play(s *script.Script, isTour bool) {
	d.playback = &playback{
		Player:    script.Play(s, d.Now()),
		isTour:    isTour,
		captioned: !d.opts.Unattended || s.Count(script.Say) > 0,
		start:     checkpoint{d.settings, d.paused, ""},
	}
	d.opts.Caption = ""
	d.takeCues(false)
}

// scheduleCues has the loop take any cues that are due, once it is between updates.
func (d *Demo) scheduleCues() {
	if d.playback != nil && !d.playback.Paused() && d.playback.Due(d.Now()) {
		d.Do(func() { d.takeCues(false) })
	}
}

// takeCues takes the cues that are due. While skipping, it passes over any pause
// before the place skipped to.
func (d *Demo) takeCues(skipping bool) {
	p := d.playback
	if p == nil {
		return
	}
	for !p.waiting {
		cue, ok := p.Take(d.Now())
		if !ok {
			break
		}
		if p.isTour && cue.Kind == script.Key && IsQuit(cue.Text) {
			d.endScript(theEndNote)
			d.Refresh()
			return
		}
		skipping = skipping && cue.Kind != p.Opener
		if cue.Kind != script.Pause || !skipping {
			d.takeCue(cue)
		}
	}
	d.Refresh()
	switch {
	case p.waiting || !p.Over(d.Now()):
	case d.opts.Unattended:
		d.quit()
	default:
		d.endScript(theEndNote)
	}
}

func (d *Demo) takeCue(cue script.Cue) {
	p := d.playback
	if cue.Kind == p.Opener {
		p.chapters = append(p.chapters, checkpoint{d.settings, d.paused, p.caption})
	}
	switch cue.Kind {
	case script.Key:
		d.perform(cue.Text)
	case script.Set:
		d.Apply(set(cue.Text, cue.Value))
	case script.Say:
		d.Apply(Command{Verb: Say, Value: cue.Text})
	case script.Mark:
		d.Apply(Command{Verb: Mark, Value: cue.Text})
	case script.Pause:
		if !d.opts.Unattended {
			p.waiting = true
			p.Seek(cue.At, d.Now())
			d.syncPause()
		}
	}
}

// applyToScript carries out a command that means nothing unless a script is playing.
func (d *Demo) applyToScript(c Command) {
	p := d.playback
	if p == nil {
		return
	}
	switch c.Verb {
	case Say:
		p.caption = c.Value
	case Hold, Release:
		d.hold(c.Verb == Hold)
	case NextChapter:
		d.nextChapter()
	case PreviousChapter:
		d.playChapter(len(p.chapters) - 2)
	case TakeOver:
		d.interrupted = p
		d.endScript(takenOverNote)
	}
}

func (d *Demo) hold(held bool) {
	d.playback.held = held
	d.syncPause()
}

// nextChapter means only "go on" at a script's pause.
func (d *Demo) nextChapter() {
	p := d.playback
	skipping := !p.waiting
	p.waiting = false
	d.hold(false)
	if skipping {
		p.Skip(d.Now())
	}
	d.takeCues(skipping)
}

// playChapter plays a chapter, counted from 0, as it first began. Until one has begun,
// the script starts over.
func (d *Demo) playChapter(chapter int) {
	p := d.playback
	chapter = max(0, chapter)
	from := p.start
	if len(p.chapters) > 0 {
		from = p.chapters[chapter]
	}
	from.settings.Blocks = d.settings.Blocks // the viewer's choice
	p.chapters = p.chapters[:chapter]
	p.waiting = false
	d.hold(false)
	p.Rewind(chapter, d.Now())
	d.restore(from)
	d.Apply(Command{Verb: Reset})
	d.Apply(Command{Verb: Say, Value: from.caption})
	d.takeCues(false)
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
	d.note = note
}

// steerScript handles a viewer's key while a script plays, and reports whether
// that used the key up. Any key of the demo's own takes over.
func (d *Demo) steerScript(key string) bool {
	if handle, _ := lookUp(key, scriptKeys); handle != nil {
		d.applyAll(handle(d))
		return true
	}
	scope := ScopeOf(key)
	switch {
	case scope == ForViewer || scope == ForDisplay || IsQuit(key):
		return false
	case d.playback.waiting:
		if tried, _ := lookUp(key, tryKeys); tried != nil {
			return false
		}
		d.Apply(Command{Verb: NextChapter})
		return true
	case scope == ForDemo:
		d.Apply(Command{Verb: TakeOver})
	}
	return false
}

// IsQuit reports whether a key ends the demo.
func IsQuit(key string) bool { return slices.Contains(quitKeys, key) }
