package framelog

import (
	"math"
	"slices"
)

// median sorts the values, of which there must be some.
func median(values []float64) float64 {
	slices.Sort(values)
	return values[(len(values)-1)/2]
}

// advances reports whether values get somewhere, as a total does that stalls or even
// slips back at times, and a cost that hovers does not.
func advances(values []float64) bool {
	travelled := 0.0
	for i := 1; i < len(values); i++ {
		travelled += math.Abs(values[i] - values[i-1])
	}
	return 4*(values[len(values)-1]-values[0]) >= travelled
}

// trend counts the values that are above, and below, the one before.
func trend(values []float64) (up, down int) {
	for i := 1; i < len(values); i++ {
		switch {
		case values[i] > values[i-1]:
			up++
		case values[i] < values[i-1]:
			down++
		}
	}
	return up, down
}

// rises reports whether most values rise and hardly any falls. A clock that
// falls once is a damaged clock, and must not pass for frame times.
func rises(values []float64) bool {
	up, down := trend(values)
	steps := len(values) - 1
	return steps > 0 && 2*up > steps && 10*down <= steps
}

// keepsRising reports whether values rise for longer than frame times ever do
// by chance.
func keepsRising(values []float64) bool {
	const convincing = 20
	return len(values) >= convincing && rises(values)
}

// likeTimestamps is enough for a warning: it also takes a few values that rise
// to well above their mean.
func likeTimestamps(values []float64) bool {
	const fewest = 5
	if len(values) < fewest || !rises(values) {
		return false
	}
	sum := 0.0
	for _, value := range values {
		sum += value
	}
	mean := sum / float64(len(values))
	return keepsRising(values) || values[len(values)-1] > 1.5*mean
}

// countsUp reports whether nearly every value is one more than the one before.
func countsUp(values []float64) bool {
	others := 0
	for i := 1; i < len(values); i++ {
		if values[i] != values[i-1]+1 {
			others++
		}
	}
	return 5*others < len(values)-1
}
