package demo

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/loops/lualoop"
	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/tui/internal/script"
)

// ownName is what scripts call the user's own loop, whatever its file is called.
const ownName = "own"

// ownFile follows the Lua file that the user's own loop came from.
type ownFile struct {
	taken *lualoop.Save
	// before is the version to go back to, if this one fails as it runs.
	before *loops.Loop
	// err stays on show until the file is saved again.
	err     error
	stopped bool // by err, with no version to go back to
}

// UseOwn chooses a loop that the user has brought, and gives it a key.
func (s *Settings) UseOwn(loop *loops.Loop) {
	s.own = loop
	s.Loop = loop
}

// takeStrategy turns a program's Strategy into the chosen loop.
func (s *Settings) takeStrategy() error {
	strategy := s.Strategy
	if strategy == nil {
		return nil
	}
	s.Strategy = nil
	s.Loop = loops.Of(strategy)
	if s.Loop != nil {
		return nil
	}
	s.UseOwn(&loops.Loop{Strategy: strategy, Note: "This program's own loop. Press c to see it beside the others.", Own: true})
	return sim.Describe(s.own)
}

// LuaLoop returns the user's own loop, if that is in Lua.
func (s *Settings) LuaLoop() *lualoop.Loop {
	if s.own == nil {
		return nil
	}
	loop, _ := s.own.Strategy.(*lualoop.Loop)
	return loop
}

// replaceOwn puts a new version of the user's loop wherever the old one was.
func (s *Settings) replaceOwn(next *loops.Loop) {
	old := s.own
	for _, loop := range []**loops.Loop{&s.own, &s.Loop, &s.versus, &s.pinned.Loop, &s.beforeEngine.Loop} {
		if *loop == old {
			*loop = next
		}
	}
}

// scheduleOwnFile is called in a render or an update, where the loop cannot be changed.
func (d *Demo) scheduleOwnFile() {
	loop := d.settings.LuaLoop()
	if loop != nil && (loop.Saved() != d.file.taken || d.file.stopped != (d.runErr() != nil)) {
		d.Do(d.followOwnFile)
	}
}

// followOwnFile takes a new save, or deals with a loop that has failed.
func (d *Demo) followOwnFile() {
	loop := d.settings.LuaLoop()
	if loop == nil {
		return
	}
	saved := loop.Saved()
	failure := d.runErr()
	switch {
	case saved != d.file.taken:
		d.takeSave(saved)
	case failure == nil && d.file.stopped: // it was reset, or another loop was picked
		d.file.stopped = false
		d.file.err = nil
	case failure == nil:
		return
	case d.file.before != nil:
		d.runOwn(d.file.before)
		d.file.before = nil
		d.file.err = failure
	default:
		d.file.err = failure
		d.file.stopped = true
		if d.opts.Unattended {
			d.quit()
		}
	}
	d.Refresh()
}

func (d *Demo) takeSave(saved *lualoop.Save) {
	isNew := d.file.taken == nil || saved.Loop != d.file.taken.Loop
	next := saved.Loop.Describe()
	if isNew && next != d.settings.own {
		if !d.file.stopped {
			d.file.before = d.settings.own
		}
		d.file.stopped = false
		d.runOwn(next)
		d.note = "Reloaded " + next.Name() + "."
	}
	d.file.taken = saved
	d.file.err = saved.Err
}

func (d *Demo) runOwn(next *loops.Loop) {
	old := d.settings
	d.settings.replaceOwn(next)
	d.configure(&old)
}

// runErr returns what has stopped the user's loop, in the scene or in any lane.
func (d *Demo) runErr() error {
	err := d.scene.Err()
	if d.lanes == nil {
		return err
	}
	for _, lane := range d.lanes.Lanes {
		err = cmp.Or(err, lane.Err())
	}
	return err
}

// Err returns the mistake in the user's own loop, if it has one.
func (d *Demo) Err() error { return d.file.err }

// mistake words that for the screen.
func (f *ownFile) mistake() string {
	if f.err == nil {
		return ""
	}
	cause := f.err.Error()
	if !strings.HasSuffix(cause, "?") {
		cause += "."
	}
	return cause + either(f.stopped, " The loop has stopped.", " The last good version runs on.")
}

// checkOwn refuses a script that picks the user's own loop, if there is none.
func (s *Settings) checkOwn(played *script.Script) error {
	picksOwn := func(cue script.Cue) bool {
		return cue.Kind == script.Set && strings.EqualFold(cue.Value, ownName) || cue.Kind == script.Key && cue.Text == ownKey
	}
	if s.own == nil && played != nil && slices.ContainsFunc(played.Cues, picksOwn) {
		return errors.New("the script picks a loop of your own, so it needs --loop FILE")
	}
	return nil
}
