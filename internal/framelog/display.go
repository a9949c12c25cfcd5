package framelog

import (
	"strings"
	"time"
)

// displayClock turns what a capture says of each present into the time from one
// of the game's displayed frames to the next.
type displayClock struct {
	started bool          // whether one of the game's frames has been displayed
	elapsed time.Duration // since the last that was
}

// drop is what a capture's Dropped column says of a present.
type drop int64

const (
	unknownDrop drop = iota
	wasKept
	wasDropped
)

func parseDropped(cell string) drop {
	switch {
	case cell == "0", strings.EqualFold(cell, "false"):
		return wasKept
	case cell == "1", strings.EqualFold(cell, "true"):
		return wasDropped
	}
	return unknownDrop
}

// present takes a present's time since the display last changed, and reports
// whether it was displayed.
func (c *displayClock) present(change time.Duration, dropped drop) bool {
	if dropped == wasDropped {
		return false
	}
	c.elapsed = min(c.elapsed+change, MaxTotal)
	// The first frame on the screen has no earlier one to be timed from.
	return change > 0 || dropped == wasKept && !c.started
}

// frame ends one of the game's frames, and returns its display time as a record
// keeps it.
func (c *displayClock) frame(displayed bool) time.Duration {
	if !displayed {
		return notDisplayed
	}
	sinceLast := c.elapsed
	c.elapsed = 0
	if !c.started {
		c.started = true
		return 0
	}
	return sinceLast
}

// displayTime reads a cell of milliseconds. Tools write NA, NaN or zero for a
// frame that was never displayed, so whatever is no time gives zero.
func displayTime(cell string) time.Duration {
	n, ok := parseNumber(cell)
	nanoseconds := n.value * float64(time.Millisecond)
	if ok && nanoseconds > 0 && nanoseconds <= float64(MaxTotal) {
		return time.Duration(nanoseconds + 0.5)
	}
	return 0
}
