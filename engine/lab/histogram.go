package lab

import (
	"math"
	"math/bits"
	"time"
)

// A histogram gives the percentiles of any number of times, to a thousandth of
// their value, in a few hundred kilobytes.
type histogram struct {
	buckets []bucket
	count   int64
}

type bucket struct {
	count   int64
	largest time.Duration // so that a percentile is a time that did occur
}

// significantBits is how much of a time, in whole microseconds, picks its bucket.
const significantBits = 11

func (h *histogram) add(d time.Duration) {
	micros := uint64(d / time.Microsecond)
	shift := max(0, bits.Len64(micros)-significantBits)
	i := shift<<(significantBits-1) + int(micros>>shift)
	if i >= len(h.buckets) {
		h.buckets = append(h.buckets, make([]bucket, i+1-len(h.buckets))...)
	}
	b := &h.buckets[i]
	b.count++
	b.largest = max(b.largest, d)
	h.count++
}

// percentile returns the least time that p percent of the times do not pass.
func (h *histogram) percentile(p float64) time.Duration {
	wanted := int64(math.Ceil(p * float64(h.count) / 100))
	for _, b := range h.buckets {
		wanted -= b.count
		if wanted <= 0 && b.count > 0 {
			return b.largest
		}
	}
	return 0
}
