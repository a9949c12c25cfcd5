package loops

import (
	"errors"
	"time"
)

// ErrEndless is in the error of a script whose frame took more work than it may.
var ErrEndless = errors.New("does the loop here ever end?")

// A Script plans the frames of a Scripted loop. Its own code says when to draw, can
// hold a frame up, and can fail.
type Script interface {
	SetHost(Host)
	// Held returns how long the frame last planned keeps the next from beginning, or zero if
	// it waits for nothing. Lead is the wait that came before the latest update.
	Held() (total, lead time.Duration)
	// Drawing is that of the frame last planned.
	Drawing() Drawing
	// Err returns what has stopped the script, or nil.
	Err() error
}

// A Host is what a script can find out about the machine that it runs on.
type Host struct {
	UpdateCost time.Duration
	Refresh    float64 // in Hz
	Vsync      bool
	// Unwatched is set if nobody will step through the script's code.
	Unwatched bool
}

// Drawing is how a script drew one frame. Of several pictures, the last is displayed.
type Drawing struct {
	// Times is how often it drew. If never, the last picture stays.
	Times int
	// Updates is how many of the frame's updates came before the picture.
	Updates int
	// Alpha is 0 at the state before the last of those, 1 at the latest, and at most 2.
	Alpha float64
	// Unreceived is set if an alpha was passed to a function that takes none.
	Unreceived bool
	// Assumed is set if an alpha was passed to a love.draw that the file does not define.
	Assumed bool
}
