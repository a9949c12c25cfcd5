package framelog

import "time"

// array holds one column of a capture until the others have been read. Like a
// log, it goes to a temporary file if it is long. No value may be negative.
type array[T ~int64] struct {
	store store
	reader
	length int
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
	if a.reader.next(&a.store) {
		return T(a.frame.time)
	}
	return 0
}
