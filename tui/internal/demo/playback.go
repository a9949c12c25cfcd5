package demo

import (
	"fmt"
	"io"
	"slices"

	"github.com/isotick/isotick/internal/textfile"
	"github.com/isotick/isotick/tui/internal/script"
)

// ReadScript reads a script, and checks its keys and settings.
func ReadScript(name string, r io.Reader) (*script.Script, error) {
	scratch := &Demo{settings: DefaultSettings()}
	known := append(scratch.settings.table(), scratch.switches()...)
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
	// captioned gives the script the title and the bottom rows.
	captioned bool
	caption   string
	// held is the viewer's pause, which stops the script and the demo. It is kept
	// apart from the demo's own, which the script may be using.
	held bool
	// waiting is the script's own pause, which stops only the script.
	waiting bool
	// chapters holds how the demo stood as each chapter so far began.
	chapters []checkpoint
}

type checkpoint struct {
	settings Settings
	paused   bool
}

// startTour first undoes whatever could make the captions untrue.
func (d *Demo) startTour() {
	if d.opts.Tour == nil {
		return
	}
	d.playback = nil
	old := d.settings
	d.settings.Trace = nil
	d.configure(&old)

	fresh := DefaultSettings()
	fresh.Machine.FPS = d.settings.Machine.FPS
	fresh.Blocks = d.settings.Blocks
	d.restore(checkpoint{settings: fresh})
	d.Apply(set("help", "off"))
	d.play(d.opts.Tour)
}

func (d *Demo) restore(to checkpoint) {
	d.applyAll(Changes(d.settings, to.settings))
	d.Apply(set("paused", onOff(to.paused)))
}

func (d *Demo) play(s *script.Script) {
	d.playback = &playback{
		Player:    script.Play(s, d.Now()),
		captioned: !d.opts.Unattended || s.Count(script.Say) > 0,
	}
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
	target := p.Chapters() + 1
	for !p.waiting {
		cue, ok := p.Take(d.Now())
		if !ok {
			break
		}
		passing := skipping && p.Chapters() < target
		if cue.Kind != script.Pause || !passing {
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
	switch cue.Kind {
	case script.Key:
		d.perform(cue.Text)
	case script.Set:
		d.Apply(set(cue.Text, cue.Value))
	case script.Say:
		d.Apply(Command{Verb: Say, Value: cue.Text})
	case script.Mark:
		p.chapters = append(p.chapters, checkpoint{d.settings, d.paused})
		d.Apply(Command{Verb: Mark, Value: cue.Text})
	case script.Pause:
		if !d.opts.Unattended {
			p.waiting = true
			p.Seek(cue.At, d.Now())
			d.syncPause()
		}
	}
}

func (d *Demo) say(caption string) {
	if d.playback != nil {
		d.playback.caption = caption
	}
}

func (d *Demo) hold(held bool) {
	if p := d.playback; p != nil {
		p.held = held
		p.waiting = p.waiting && held
		d.syncPause()
	}
}

func (d *Demo) nextChapter() {
	if d.playback == nil {
		return
	}
	d.hold(false)
	d.playback.Skip(d.Now())
	d.takeCues(true)
}

// previousChapter plays the chapter before from its start, as it first began.
func (d *Demo) previousChapter() {
	p := d.playback
	if p == nil {
		return
	}
	d.hold(false)
	if len(p.chapters) == 0 {
		p.Rewind(0, d.Now())
	} else {
		chapter := max(0, len(p.chapters)-2)
		p.chapters[chapter].settings.Blocks = d.settings.Blocks // the viewer's choice
		d.restore(p.chapters[chapter])
		p.chapters = p.chapters[:chapter]
		p.Rewind(chapter, d.Now())
	}
	d.Apply(Command{Verb: Reset})
	d.Apply(Command{Verb: Say})
	d.takeCues(false)
}

func (d *Demo) endScript(note string) {
	if d.playback == nil {
		return
	}
	if d.playback.caption != "" {
		d.Apply(Command{Verb: Say})
	}
	d.playback = nil
	d.syncPause()
	d.note = note
}

// steerScript handles a viewer's key while a script plays, and reports whether
// that used the key up. Any key of the demo's own takes over.
func (d *Demo) steerScript(key string) bool {
	if handle, _ := lookUp(key, scriptKeys); handle != nil {
		// At a pause, the keys for the next chapter mean only "go on".
		if d.playback.waiting && (key == "n" || key == "enter") {
			handle = toggleHold
		}
		d.applyAll(handle(d))
		return true
	}
	scope := ScopeOf(key)
	switch {
	case scope == ForViewer || scope == ForDisplay || IsQuit(key):
		return false
	case d.playback.waiting:
		d.Apply(Command{Verb: Release})
		return true
	case scope == ForDemo:
		d.Apply(Command{Verb: TakeOver})
	}
	return false
}

// IsQuit reports whether a key ends the demo.
func IsQuit(key string) bool { return slices.Contains(quitKeys, key) }
