package demo

import (
	"strings"

	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/loops/lualoop"
)

// A reloader decides which version of the user's Lua file runs: the latest save, or
// else the last one that worked.
type reloader struct {
	taken *lualoop.Save
	// before is the version to go back to, if this one fails as it runs.
	before *loops.Loop
	// err stays on show until the file is saved again.
	err     error
	stopped bool // by err, with no version to go back to
}

// isDue reports whether follow has anything to do.
func (r *reloader) isDue(saved *lualoop.Save, failure error) bool {
	return saved != r.taken || r.stopped != (failure != nil)
}

// follow takes the latest save, the version that is running and what has stopped that, if
// anything. It returns the version to run, and whether that is a new one.
func (r *reloader) follow(saved *lualoop.Save, running *loops.Loop, failure error) (next *loops.Loop, isNew bool) {
	next = running
	switch {
	case saved != r.taken:
		return r.take(saved, running)
	case failure == nil && r.stopped: // it was reset, or another loop was picked
		r.stopped = false
		r.err = nil
	case failure == nil:
	case r.before != nil:
		next = r.before
		r.before = nil
		r.err = failure
	default:
		r.err = failure
		r.stopped = true
	}
	return next, false
}

// take handles a save. One with a mistake still holds the last version that read.
func (r *reloader) take(saved *lualoop.Save, running *loops.Loop) (next *loops.Loop, isNew bool) {
	known := r.taken != nil && saved.Loop == r.taken.Loop
	r.taken = saved
	r.err = saved.Err
	next = saved.Loop.Describe()
	if known || next == running {
		return running, false
	}
	if !r.stopped {
		r.before = running
	}
	r.stopped = false
	return next, true
}

// fill words any mistake for the screen.
func (r *reloader) fill(s *Snapshot) {
	s.Mistake = ""
	s.Source.Old = r.err != nil && !r.stopped
	if r.err == nil {
		return
	}
	s.Mistake = r.err.Error()
	if !strings.HasSuffix(s.Mistake, "?") {
		s.Mistake += "."
	}
	s.Mistake += either(r.stopped, " The loop has stopped.", " The last good version runs on.")
}
