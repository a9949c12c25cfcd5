package histogram

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

func TestPercentilesAreWithinAThousandth(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for _, scale := range []time.Duration{time.Millisecond, time.Second, time.Hour} {
		var h Histogram
		times := make([]time.Duration, 1000)
		for i := range times {
			times[i] = time.Duration(random.ExpFloat64() * float64(scale))
			h.Add(times[i])
		}
		slices.Sort(times)
		for _, p := range []int{1, 50, 99, 100} {
			want := times[10*p-1]
			got := h.Percentile(float64(p))
			if got < want || got > want+want/1000+time.Microsecond {
				t.Errorf("p%d is %v, want %v", p, got, want)
			}
		}
	}
}
