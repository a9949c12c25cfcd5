// Package histogram gives the percentiles of any number of times, to a thousandth
// of their value, in a few hundred kilobytes.
package histogram

import (
	"math"
	"math/bits"
	"time"
)

// Histogram is empty at first.
type Histogram struct {
	// Buckets go from the shortest times to the longest.
	Buckets []Bucket
	count   int64
}

// A Bucket holds times that are nearly equal.
type Bucket struct {
	Count   int64
	Largest time.Duration // so that a percentile is a time that did occur
}

// significantBits is how much of a time, in whole microseconds, picks its bucket.
const significantBits = 11

// Add counts one time.
func (h *Histogram) Add(d time.Duration) {
	micros := uint64(d / time.Microsecond)
	shift := max(0, bits.Len64(micros)-significantBits)
	i := shift<<(significantBits-1) + int(micros>>shift)
	if i >= len(h.Buckets) {
		h.Buckets = append(h.Buckets, make([]Bucket, i+1-len(h.Buckets))...)
	}
	b := &h.Buckets[i]
	b.Count++
	b.Largest = max(b.Largest, d)
	h.count++
}

// Percentile returns the least time that p percent of the times do not pass.
func (h *Histogram) Percentile(p float64) time.Duration {
	wanted := int64(math.Ceil(p * float64(h.count) / 100))
	for _, b := range h.Buckets {
		wanted -= b.Count
		if wanted <= 0 && b.Count > 0 {
			return b.Largest
		}
	}
	return 0
}
