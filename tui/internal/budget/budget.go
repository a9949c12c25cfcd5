// Package budget holds the work done for a visitor to a share of a core.
//
// Every goroutine that works for the visitor charges one Budget. Only the loop
// waits for it, which slows the others too: they have less to send.
package budget

import (
	"sync"
	"time"
)

const (
	// Burst is the work that a rested visitor may do at full speed.
	Burst = 100 * time.Millisecond
	// longestCharge is the most that one stretch of work costs. Only wall time can
	// be measured, and a longer one was mostly spent waiting for a core.
	longestCharge = 40 * time.Millisecond
	// overhead multiplies timed work, for the garbage collection and scheduling that
	// it causes on other threads. In a flood of keys those cost nearly as much again.
	overhead = 2
)

// A read or a write cannot be timed, because it may wait for the link. These are
// round figures for what one costs through SSH.
const (
	transferCost    = 25 * time.Microsecond
	writtenByteCost = 10 * time.Nanosecond
	readByteCost    = 200 * time.Nanosecond // each is filtered, and may be a key
)

// Budget is an account of work. It is safe from any goroutine. A nil Budget has
// no limit.
type Budget struct {
	share     float64
	stopwatch func() time.Time

	mu    sync.Mutex
	spent time.Duration
	paid  time.Time // when all work so far is within the share
}

// New returns a budget of so many cores. Work is timed by stopwatch, which is
// time.Now outside tests.
func New(share float64, stopwatch func() time.Time) *Budget {
	return &Budget{share: share, stopwatch: stopwatch}
}

// Begin starts a stretch of work that does not wait for anything.
func (b *Budget) Begin() time.Time {
	if b == nil {
		return time.Time{}
	}
	return b.stopwatch()
}

// End charges a stretch of work, and returns what it cost.
func (b *Budget) End(began time.Time) time.Duration {
	if b == nil {
		return 0
	}
	work := min(overhead*b.stopwatch().Sub(began), longestCharge)
	b.charge(work)
	return work
}

// Received charges one read.
func (b *Budget) Received(bytes int) { b.charge(transferCost + time.Duration(bytes)*readByteCost) }

// Sent charges one write.
func (b *Budget) Sent(bytes int) { b.charge(transferCost + time.Duration(bytes)*writtenByteCost) }

func (b *Budget) charge(work time.Duration) {
	if b == nil {
		return
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	rested := time.Now().Add(-b.timeToEarn(Burst))
	if b.paid.Before(rested) {
		b.paid = rested
	}
	b.paid = b.paid.Add(b.timeToEarn(work))
	b.spent += work
}

func (b *Budget) timeToEarn(work time.Duration) time.Duration {
	return time.Duration(float64(work) / b.share)
}

// Debt returns how long to wait until the work so far is within the share.
func (b *Budget) Debt() time.Duration {
	if b == nil {
		return 0
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	return max(0, time.Until(b.paid))
}

// Spent returns all the work charged so far.
func (b *Budget) Spent() time.Duration {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.spent
}
