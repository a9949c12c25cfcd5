package engine

import "sync/atomic"

// QueueLimit is how many events can wait for an update.
const QueueLimit = 10_000

// queue carries events from any goroutine to the loop's.
type queue[E any] struct {
	waiting chan E
	refused atomic.Int64
	batch   []E
}

func (q *queue[E]) put(event E) bool {
	select {
	case q.waiting <- event:
		return true
	default:
		q.refused.Add(1)
		return false
	}
}

// take returns the events that are waiting now. Later ones stay queued, so a
// fast sender cannot hold up an update.
func (q *queue[E]) take() []E {
	clear(q.batch)
	q.batch = q.batch[:0]
	for range len(q.waiting) {
		q.batch = append(q.batch, <-q.waiting)
	}
	return q.batch
}

// reset discards the waiting events and the count of refused ones.
func (q *queue[E]) reset() {
	for range len(q.waiting) {
		<-q.waiting
	}
	q.refused.Store(0)
}
