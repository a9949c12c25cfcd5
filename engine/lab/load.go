package lab

import "time"

// Load is a way in which a machine makes frames late.
type Load int

// The loads.
const (
	None   Load = iota
	Jitter      // timestamps are off by up to 2 ms
	Slow        // 20 frames a second
	Spikes      // a stall of 60 to 200 ms about once a second
	Heavy       // each update costs 20 ms
)

// Loads returns every load, in order.
func Loads() []Load { return []Load{None, Jitter, Slow, Spikes, Heavy} }

func (l Load) String() string {
	return [...]string{"none", "jitter", "slow", "spikes", "heavy"}[l]
}

const (
	hitchTime        = 250 * time.Millisecond
	jitterTime       = 2 * time.Millisecond
	slowFrame        = 50 * time.Millisecond
	shortestSpike    = 60 * time.Millisecond
	longestSpike     = 200 * time.Millisecond
	shortestSpikeGap = 500 * time.Millisecond
	longestSpikeGap  = 1500 * time.Millisecond
	heavyCost        = 20 * time.Millisecond
)
