package screen

import (
	"io"
	"time"

	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/link"
)

// writePictures does all the writing, so that only it can ever block on one.
func (s *Screen) writePictures() (err error) {
	defer func() {
		if err == nil {
			_, err = io.WriteString(s.tty, canvas.Leave)
		}
	}()
	retry := time.NewTimer(0)
	defer retry.Stop()

	// The query on this short write measures the bare round trip.
	for out := s.greeting(); ; {
		if len(out) > 0 {
			if _, err := s.tty.Write(out); err != nil {
				return err
			}
		}
		select {
		case <-s.stop:
			return nil
		case <-s.wake:
		case <-retry.C:
		}
		var wait time.Duration
		if out, wait = s.encode(out[:0]); wait > 0 {
			retry.Reset(wait)
		}
	}
}

func (s *Screen) greeting() []byte {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.withQuery([]byte(canvas.Enter))
}

// encode appends as much of the newest picture as the link has room for, or says
// how long to wait for room.
func (s *Screen) encode(out []byte) ([]byte, time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.unsent {
		return out, 0
	}
	room, wait := canvas.Unlimited, time.Duration(0)
	if s.paced {
		room, wait = s.pacer.Room(s.now())
	}
	if s.held = room == 0; s.held {
		if s.pacer.Probe(s.now()) {
			out = append(out, link.Query...)
		}
		return out, wait
	}
	out, done := s.painter.Paint(out, &s.newest, room)
	if s.unsent = !done; s.unsent {
		s.nudge()
	}
	return s.withQuery(out), 0
}

func (s *Screen) withQuery(out []byte) []byte {
	if s.paced && len(out) > 0 && s.pacer.Sent(s.now(), len(out)) {
		out = append(out, link.Query...)
	}
	return out
}
