package demo

// Press handles a viewer's key, by a name such as "a", "space", "up" or "ctrl-c".
func (d *Demo) Press(key string) {
	if d.playback != nil && d.steerScript(key) {
		return
	}
	d.perform(key)
}

// perform does what a key is bound to, whether a person or a script pressed it.
func (d *Demo) perform(key string) {
	handle, _ := lookUp(key, demoKeys...)
	if handle != nil {
		d.pressed.add(key, d.Now(), d.settings.showKeys)
		d.applyAll(handle(&d.settings, roomOf(d.Driver.Room)))
	}
}

func roomOf(window func() Room) Room {
	if window == nil {
		return Room{}
	}
	return window()
}

// steerScript handles a viewer's key while a script plays. It returns false if the key
// should still do its usual job: a key that changes the demo stops the script, and then acts.
func (d *Demo) steerScript(key string) bool {
	if handle, _ := lookUp(key, scriptKeys); handle != nil {
		d.applyAll(handle(&d.settings, Room{}))
		return true
	}
	scope := ScopeOf(key)
	switch {
	case scope == ForViewer || scope == ForDisplay || IsQuit(key):
		return false
	case d.playback.waiting:
		if handle, _ := lookUp(key, tryKeys); handle != nil {
			return false
		}
		d.Apply(Command{Verb: NextChapter})
		return true
	case scope == ForDemo:
		d.Apply(Command{Verb: TakeOver})
	}
	return false
}
