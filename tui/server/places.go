package server

// places counts what there is a limit on. Its length is the number taken.
type places chan struct{}

// take takes a place, if one is free.
func (p places) take() bool {
	select {
	case p <- struct{}{}:
		return true
	default:
		return false
	}
}

func (p places) release() { <-p }
