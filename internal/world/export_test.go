package world

// AtRest reports whether the body has finished its trial, and waits for the next.
func (w *World) AtRest() bool { return w.now.body.resting }
