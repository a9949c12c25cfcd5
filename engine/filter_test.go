package engine

import (
	"math"
	"testing"
)

func TestTheFilterFollowsAGameThatDropsToHalfRate(t *testing.T) {
	var filter refreshFilter
	for _, period := range []float64{1.0 / 120, 1.0 / 60} {
		for range 100 {
			filter.observe(period)
		}
		if math.Abs(filter.period-period) > 1e-6 {
			t.Errorf("the period is %v, want %v", filter.period, period)
		}
	}
}
