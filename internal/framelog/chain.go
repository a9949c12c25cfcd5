package framelog

import "time"

// A chain makes a stream's frames from its presents. With frame generation, only some
// presents are passes of the game's loop, and the others' time is folded into those.
type chain struct {
	*stream
	// forward is set if a present's time runs from its own start to the next one's, which
	// makes it the dt of the next.
	forward bool
	clock   displayClock

	started bool          // the game has had a frame
	pending time.Duration // what the game's next frame has gathered
	folded  int           // generated presents since its last
}

// A present is one row of a capture.
type present struct {
	time                        time.Duration
	timed, generated, displayed bool
	missing                     bool // its cell says NA
}

func (b *builder) addPresent(c *chain, p present) error {
	// Where nothing marks a generated frame, it still takes none of the game's time.
	if p.generated || p.timed && p.time == 0 && c.started {
		c.pending += p.time
		c.folded++
		c.generated++
		if c.pending > MaxTotal {
			return errOverLimit
		}
		return nil
	}

	if p.missing && c.started { // the first present has none before it to be timed from
		c.untimed++
	}
	dt, next := c.pending+p.time, time.Duration(0)
	if c.forward {
		dt, next = c.pending, p.time
	}
	c.pending = next
	c.folded = 0
	c.started = true
	switch {
	case dt == 0 && c.forward: // it is the next frame's start, and no more
		c.clock = displayClock{}
		c.clock.frame(p.displayed)
		return nil
	case dt == 0 && !p.timed:
		c.clock = displayClock{} // the next frame has none to be timed from
		return nil
	}
	return b.add(c.stream, dt, c.clock.frame(p.displayed))
}

// endChain adds the frame that the last present timed. The capture ended before its display.
func (b *builder) endChain(c *chain) error {
	if !c.forward || c.pending == 0 {
		return nil
	}
	return b.add(c.stream, c.pending, notDisplayed)
}
