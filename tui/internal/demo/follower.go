package demo

import "slices"

// Follower is what a viewer of someone else's demo keeps for themselves: the
// look, the help, the keys on show and, once they choose, the code pane and the meters.
type Follower struct {
	own                    Demo // never runs; it is there for the key table and the notes
	choseCode, choseMeters bool
	noteCovers             string // the presenter's note, for as long as the follower's own replaces it
	snapshot               Snapshot
}

// NewFollower returns a follower who starts with the look that opts give.
func NewFollower(opts Options, room func() Room) *Follower {
	f := &Follower{own: Demo{settings: opts.Settings, Driver: Driver{Room: room}}}
	f.own.pressed.shown = opts.ShowKeys
	return f
}

// Note returns the line that explains the last change.
func (d *Demo) Note() string { return d.note }

// IsPersonal reports whether a command concerns only the terminal that gave it.
func (c Command) IsPersonal() bool {
	if c.Verb == Set {
		return slices.Contains([]string{"look", "code", "meters", "help", "show-keys"}, c.Name)
	}
	return c.Verb == Repaint || c.Verb == Suspend || c.Verb == Follow
}

// Press handles a key, given the presenter's snapshot. It passes commands for the
// terminal to carry, and reports whether the key needs a demo of the follower's own.
func (f *Follower) Press(key string, shown *Snapshot, carry func(Command)) (takesOver bool) {
	handle, _ := lookUp(key, demoKeys...)
	if handle == nil {
		return false
	}
	d := &f.own
	d.settings = f.settingsFor(shown)
	d.paused = shown.Paused
	commands := handle(d)
	if !commands[0].IsPersonal() {
		return true
	}
	d.pressed.add(key, shown.Now)
	for _, c := range commands {
		if c.Verb == Set {
			f.set(c, shown)
		} else {
			carry(c)
		}
	}
	d.Refresh()
	return false
}

func (f *Follower) set(c Command, shown *Snapshot) {
	d := &f.own
	must(setByName(d.settable(), c.Name, c.Value))
	f.choseCode = f.choseCode || c.Name == "code"
	f.choseMeters = f.choseMeters || c.Name == "meters"
	d.explain(c.Name)
	f.noteCovers = shown.Note
}

// Notify puts a line in place of the presenter's note, until that changes.
func (f *Follower) Notify(note string, shown *Snapshot) {
	f.own.Notify(note)
	f.noteCovers = shown.Note
}

// settingsFor returns the presenter's settings with the follower's own choices.
func (f *Follower) settingsFor(shown *Snapshot) Settings {
	s := shown.Settings
	s.Blocks = f.own.settings.Blocks
	if f.choseCode {
		s.Code = f.own.settings.Code
	}
	if f.choseMeters {
		s.Meters = f.own.settings.Meters
	}
	return s
}

// See returns the presenter's snapshot as this follower sees it. The result is
// valid until the next call.
func (f *Follower) See(shown *Snapshot) *Snapshot {
	d := &f.own
	if shown.Note != f.noteCovers {
		d.note = ""
	}
	s := &f.snapshot
	*s = *shown
	s.Settings = f.settingsFor(shown)
	s.Revision += d.revision
	s.Hints = followerHints
	s.Help = d.help
	s.Waiting = false // for the presenter's key, not the follower's
	s.Following = true
	s.Note = WithoutKeys(shown.Note)
	if d.note != "" {
		s.Note = d.note
		s.NoteIsOld = false
	}
	pressed := d.pressed.recent(shown.Now)
	if len(pressed) > 0 {
		s.Pressed = pressed
	}
	return s
}

// Copy returns the options of a demo that starts as the follower now sees the
// presenter's, under the same caption.
func (f *Follower) Copy(opts Options, shown *Snapshot) Options {
	opts.Settings = f.settingsFor(shown)
	opts.ShowKeys = f.own.pressed.shown
	opts.Script = nil
	opts.Caption = shown.Caption
	return opts
}

// Resume goes back to following from a copy, and keeps the look chosen there.
func (f *Follower) Resume(from *Demo) {
	f.own.settings.Blocks = from.settings.Blocks
	f.own.pressed = pressedKeys{shown: from.pressed.shown}
	f.own.help = false
	f.own.note = ""
	f.choseCode = false
	f.choseMeters = false
}
