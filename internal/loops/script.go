package loops

// A Script plans the frames of a Scripted loop. Its own code says when to draw, and
// can fail.
type Script interface {
	// Drawing is that of the frame last planned.
	Drawing() Drawing
	// Err returns what has stopped the script, or nil.
	Err() error
}

// Drawing is how a script drew one frame. Of several pictures, the last is displayed.
type Drawing struct {
	// Times is how often it drew. If never, the last picture stays.
	Times int
	// Updates is how many of the frame's updates came before the picture.
	Updates int
	// Alpha is 0 at the state before the last of those, 1 at the latest, and at most 2.
	Alpha float64
}
