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
	longestCharge = 20 * time.Millisecond
)

// A read or a write cannot be timed, because it may wait for the link. These are
// round figures for what one costs through SSH.
const (
	transferCost = 25 * time.Microsecond
	byteCost     = 10 * time.Nanosecond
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
	work := min(b.stopwatch().Sub(began), longestCharge)
	b.charge(work)
	return work
}

// Transfer charges one read or write.
func (b *Budget) Transfer(bytes int) { b.charge(transferCost + time.Duration(bytes)*byteCost) }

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
