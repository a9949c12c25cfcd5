package framelog

import "time"

// array holds one column of a capture until the others have been read. Like a
// log, it goes to a temporary file if it is long. No value may be negative.
type array[T ~int64] struct {
	store  store
	length int

	offset int64
	unread []byte
	block  [blockSize]byte
	err    error
}

func (a *array[T]) add(value T) error {
	a.length++
	if a.length > MaxFrames {
		return errOverLimit
	}
	return a.store.add(record{time: time.Duration(value)})
}

// next returns the values in order, and then zeros.
func (a *array[T]) next() T {
	if len(a.unread) == 0 && a.err == nil {
		a.unread, a.err = a.store.read(a.block[:], a.offset)
		a.offset += int64(len(a.unread))
	}
	if len(a.unread) == 0 {
		return 0
	}
	first, rest := a.store.decode(a.unread)
	a.unread = rest
	return T(first.time)
}

func (a *array[T]) close() {
	_ = a.store.close() // only a temporary file
}
