package screen

import (
	"time"

	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/link"
)

// writePictures sends out and then each newest picture, until the session stops.
// Its goroutine does all the writing, so that no other can block on a write.
func (s *session) writePictures(out []byte) error {
	retry := time.NewTimer(0)
	defer retry.Stop()
	for {
		if len(out) > 0 {
			_, err := s.tty.Write(out)
			if err != nil {
				return err
			}
		}
		if isClosed(s.stopping) { // first, so as not to take a later session's wake
			return nil
		}
		select {
		case <-s.stopping:
			return nil
		case <-s.wake:
		case <-retry.C:
		}
		var wait time.Duration
		out, wait = s.encode(out[:0])
		if wait > 0 {
			retry.Reset(wait)
		}
	}
}

// writeLeave sends what tcell wrote to restore the terminal's modes.
func (s *session) writeLeave() error {
	leave := <-s.leave
	if isClosed(s.released) {
		return nil // a write was stuck for so long that the tty is no longer ours
	}
	_, err := s.tty.Write(leave)
	return err
}

// encode appends as much of the newest picture as the link has room for, or says
// how long to wait for room.
func (s *Screen) encode(out []byte) ([]byte, time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.unsent {
		return out, 0
	}
	room := canvas.Unlimited
	var wait time.Duration
	if s.paced {
		room, wait = s.pacer.Room(s.now())
	}
	s.held = room == 0
	// A write shows only once all of it has arrived, so on a full link a key's answer goes alone.
	if s.paced && s.pacer.MayHurry(s.now()) {
		out = s.painter.PaintUrgent(out, &s.newest)
	}
	if len(out) > 0 {
		s.wakeWriter()
		return s.withQuery(out), 0
	}
	if s.held {
		probe := s.pacer.Probe(s.now())
		if probe {
			out = append(out, link.Query...)
		}
		return out, wait
	}
	out, done := s.painter.Paint(out, &s.newest, room)
	s.unsent = !done
	if s.unsent {
		s.wakeWriter()
	}
	return s.withQuery(out), 0
}

// withQuery tells the pacer of a write, and ends it with a query if the pacer
// wants one. The caller holds s.mu.
func (s *Screen) withQuery(out []byte) []byte {
	if !s.paced || len(out) == 0 {
		return out
	}
	ask := s.pacer.Sent(s.now(), len(out))
	if ask {
		out = append(out, link.Query...)
	}
	return out
}
