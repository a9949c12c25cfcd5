package framelog

import "time"

// A chain makes a stream's frames from its presents. With frame generation, only some
// presents are passes of the game's loop, and the others' time is folded into those.
type chain struct {
	clock displayClock

	started bool          // the game has had a frame
	pending time.Duration // what the game's next frame has gathered
	folded  int           // generated presents since its last

	// What one row of a table leaves for the next.
	stay        time.Duration // the DisplayedTime of the last present that had one
	presentedAt string
}

// A present is one row of a capture.
type present struct {
	time                        time.Duration
	timed, generated, displayed bool
	missing                     bool // its cell says NA
}

func (b *builder) addPresent(s *stream, p present) error {
	// Where nothing marks a generated frame, it still takes none of the game's time.
	if p.generated || p.timed && p.time == 0 && s.started {
		s.pending += p.time
		s.folded++
		s.generated++
		if s.pending > MaxTotal {
			return errOverLimit
		}
		return nil
	}

	if p.missing && s.started { // the first present has none before it to be timed from
		s.untimed++
	}
	dt, next := s.pending+p.time, time.Duration(0)
	if b.forward {
		dt, next = s.pending, p.time
	}
	s.pending = next
	s.folded = 0
	s.started = true
	switch {
	case dt == 0 && b.forward: // it is the next frame's start, and no more
		s.clock = displayClock{}
		s.clock.frame(p.displayed)
		return nil
	case dt == 0 && !p.timed:
		s.clock = displayClock{} // the next frame has none to be timed from
		return nil
	}
	return b.add(s, record{time: dt, display: s.clock.frame(p.displayed)})
}

// endChain adds the frame that the last present timed. The capture ended before its display.
func (b *builder) endChain(s *stream) error {
	if !b.forward || s.pending == 0 {
		return nil
	}
	return b.add(s, record{time: s.pending, display: notDisplayed})
}
