package demo

import "cmp"

// Follower is what a viewer of someone else's demo keeps for themselves: the
// look, the help, the keys on show and, once they choose, the code pane and the meters.
type Follower struct {
	own        Display // Auto leaves a pane to the presenter
	room       func() Room
	pressed    pressedKeys
	note       note
	noteCovers string // the presenter's note and news, for as long as the follower's own note replaces them
	revision   int
	snapshot   Snapshot
}

// NewFollower returns a follower who starts with the look that opts give.
func NewFollower(opts Options, room func() Room) *Follower {
	return &Follower{own: Display{Blocks: opts.Settings.Blocks, showKeys: opts.ShowKeys}, room: room}
}

// Press handles a key, given the presenter's snapshot. It passes commands for the
// terminal to carry, and reports whether the key needs a demo of the follower's own.
func (f *Follower) Press(key string, shown *Snapshot, carry func(Command)) (takesOver bool) {
	handle, _ := lookUp(key, demoKeys...)
	if handle == nil {
		return false
	}
	seen := f.settingsFor(shown)
	commands := handle(&seen, roomOf(f.room))
	if !commands[0].IsPersonal() {
		return true
	}
	f.pressed.add(key, shown.Now, f.own.showKeys)
	for _, c := range commands {
		if c.Verb == Set {
			f.set(c, shown)
		} else {
			carry(c)
		}
	}
	f.revision++
	return false
}

func (f *Follower) set(c Command, shown *Snapshot) {
	own := Settings{Display: f.own}
	changed, err := own.setByName(c.Name, c.Value)
	must(err)
	f.own = own.Display
	f.note.explain(changed, &own)
	f.noteCovers = shown.Note + shown.News
}

// Notify puts a line in place of the presenter's note, until that changes.
func (f *Follower) Notify(note string, shown *Snapshot) {
	f.note.say(note)
	f.noteCovers = shown.Note + shown.News
	f.revision++
}

// settingsFor returns the presenter's settings with the follower's own choices.
func (f *Follower) settingsFor(shown *Snapshot) Settings {
	s := shown.Settings
	s.Blocks = f.own.Blocks
	s.help = f.own.help
	s.showKeys = f.own.showKeys
	s.Code = cmp.Or(f.own.Code, s.Code)
	s.Meters = cmp.Or(f.own.Meters, s.Meters)
	return s
}

// See returns the presenter's snapshot as this follower sees it. The result is
// valid until the next call.
func (f *Follower) See(shown *Snapshot) *Snapshot {
	if shown.Note+shown.News != f.noteCovers {
		f.note.say("")
	}
	s := &f.snapshot
	*s = *shown
	s.Settings = f.settingsFor(shown)
	s.Revision += f.revision
	s.Hints = followerHints
	s.Help = f.own.help
	s.Waiting = false // for the presenter's key, not the follower's
	s.Following = true
	s.Guide = nil
	if f.note.text != "" {
		s.Note = f.note.text
		s.NoteIsOld = false
		s.News = ""
		s.Stall = ""
	}
	pressed := f.pressed.recent(shown.Now, f.own.showKeys)
	if len(pressed) > 0 {
		s.Pressed = pressed
	}
	return s
}

// Copy returns the options of a demo that starts as the follower now sees the
// presenter's, under the same caption.
func (f *Follower) Copy(opts Options, shown *Snapshot) Options {
	opts.Settings = f.settingsFor(shown)
	opts.ShowKeys = f.own.showKeys
	opts.Script = nil
	opts.Caption = shown.Caption
	return opts
}

// Resume goes back to following from a copy, and keeps the look chosen there.
func (f *Follower) Resume(from *Demo) {
	f.own = Display{Blocks: from.settings.Blocks, showKeys: from.settings.showKeys}
	f.pressed = pressedKeys{}
	f.note = note{}
}
