// Package budget holds the work done for a visitor to a share of a core.
//
// Every goroutine that works for the visitor charges one Budget. Only the loop
// waits for it, which slows the others too: they have less to send.
package budget

import (
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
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
	writtenByteCost = 30 * time.Nanosecond  // each was encoded first
	readByteCost    = 200 * time.Nanosecond // each is filtered, and may be a key
)

// Budget is a token bucket of work, in nanoseconds. It is safe from any goroutine.
type Budget struct {
	bucket    *rate.Limiter
	stopwatch func() time.Time
	spent     atomic.Int64
}

// New returns a budget of so many cores. Work is timed by stopwatch, which is
// time.Now outside tests.
func New(share float64, stopwatch func() time.Time) *Budget {
	perSecond := rate.Limit(share * float64(time.Second))
	return &Budget{bucket: rate.NewLimiter(perSecond, int(Burst)), stopwatch: stopwatch}
}

// Received charges one read.
func (b *Budget) Received(bytes int) { b.charge(transferCost + time.Duration(bytes)*readByteCost) }

// Sent charges one write.
func (b *Budget) Sent(bytes int) { b.charge(transferCost + time.Duration(bytes)*writtenByteCost) }

// charge returns how long to wait until all work so far is within the share. A nil
// Budget has no limit.
func (b *Budget) charge(work time.Duration) (debt time.Duration) {
	if b == nil {
		return 0
	}
	work = min(work, Burst) // a bucket refuses more than it holds
	b.spent.Add(int64(work))
	now := time.Now()
	return b.bucket.ReserveN(now, int(work)).DelayFrom(now)
}

// Spent returns all the work charged so far.
func (b *Budget) Spent() time.Duration { return time.Duration(b.spent.Load()) }
