package advice

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/isotick/isotick/internal/histogram"
	"github.com/isotick/isotick/internal/words"
)

// What the frame times give away of the display and the clock behind them.

// usualRate returns the frames a second that the display mostly shows.
func (v *frames) usualRate() float64 {
	hz := v.RefreshRate()
	if hz == 0 {
		hz = float64(v.likelyRefresh())
	}
	if hz == 0 {
		return 1 / v.median.Seconds()
	}
	refreshes := math.Round(v.median.Seconds() * hz)
	return hz / max(1, refreshes)
}

var commonRefreshRates = []int{30, 50, 60, 75, 90, 100, 120, 144, 165, 240}

// likelyRefresh returns the common refresh rate that the frame times cluster
// round, or zero.
func (v *frames) likelyRefresh() int {
	for _, hz := range commonRefreshRates {
		period := time.Second / time.Duration(hz)
		var onRefresh, single int64
		var singleTime time.Duration
		for _, b := range v.Times.Buckets {
			whole := b.Largest.Round(period)
			if whole == 0 || (b.Largest-whole).Abs() > period/4 {
				continue
			}
			onRefresh += b.Count
			if whole == period {
				single += b.Count
				singleTime += b.Largest * time.Duration(b.Count)
			}
		}
		// Nine frames in ten must be near a refresh, and most of them one refresh long.
		if 10*onRefresh < 9*v.Frames || 2*single <= v.Frames {
			continue
		}
		mean := singleTime / time.Duration(single)
		if (mean - period).Abs() < period/100 {
			return hz
		}
	}
	return 0
}

func (v *frames) refreshHint() string {
	hz := v.likelyRefresh()
	switch {
	case v.NamedRefresh > 0:
		return fmt.Sprintf("By these frames the display runs at %.2f Hz, so that stands in for %g.", v.Refresh, v.NamedRefresh)
	case v.Trace == nil || !v.VariableRefresh() || hz == 0:
		return ""
	}
	return fmt.Sprintf("The frame times cluster round one rate. If vsync was on, add --refresh %d.", hz)
}

func (v *frames) refreshWarning() string {
	if v.Refresh == 0 || math.Abs(v.Slip) <= 0.02 {
		return ""
	}
	direction := "less"
	if v.Slip < 0 {
		direction = "more"
	}
	return fmt.Sprintf("these frames were not synced to %.5g Hz: in whole refreshes they add up to %.0f%% %s than real time, and the display's slipping counts as judder",
		v.Refresh, 100*math.Abs(v.Slip), direction)
}

// clampWarning is for a log of the delta that the named engine hands to a game. Some of its
// frames are just the engine's limit, and none is over that by more than Godot's jitter fix adds.
func (v *frames) clampWarning() string {
	const printing = 50 * time.Microsecond
	config := v.Configs[0]
	about := config.Loop.Engine
	if v.Trace == nil || len(v.Configs) > 1 || about == nil || about.LongestDelta == nil {
		return ""
	}
	limit := about.LongestDelta(config.Step())
	onLimit := func(b histogram.Bucket) bool { return (b.Largest - limit).Abs() < printing }
	if v.longest > limit+config.Step()+printing || !slices.ContainsFunc(v.Times.Buckets, onLimit) {
		return ""
	}
	return fmt.Sprintf("these times sit on %s's own cap of %s, so the true ones are unknown; log the wall clock, not the engine's delta", about.Title, words.Time(limit))
}

// coarseClock returns what to say if the game's clock is too coarse to time a frame.
func (v *frames) coarseClock() string {
	const text = "the game's clock is coarse, and no loop can be steadier than it. Every frame time is a multiple of %.4g ms%s."
	if v.Trace == nil || v.Frames < 10 {
		return ""
	}
	// Seconds in a float32 tick in halves, quarters and so on, by how many have passed.
	for tick := time.Second; tick > 3*time.Millisecond; tick /= 2 {
		if v.ticksBy(tick) {
			const day = 24 * time.Hour
			from := tick << 23
			cause := fmt.Sprintf(", as seconds in 32 bits give after %.0f to %.0f days. Keep time in 64 bits",
				float64(from)/float64(day), float64(2*from)/float64(day))
			if from < day {
				cause = fmt.Sprintf(", as seconds in 32 bits give after %.0f hours. Keep time in 64 bits", from.Hours())
			}
			return fmt.Sprintf(text, tick.Seconds()*1000, cause)
		}
	}
	buckets := v.Times.Buckets
	shortest := 1 + slices.IndexFunc(buckets[1:], func(b histogram.Bucket) bool { return b.Count > 0 })
	if shortest > 0 && buckets[0].Count > 0 && v.ticksBy(buckets[shortest].Largest) {
		return fmt.Sprintf(text, buckets[shortest].Largest.Seconds()*1000, ". Time frames with a finer one")
	}
	return ""
}

// ticksBy reports whether every frame is whole ticks long, and they keep changing
// by one, as even frames do on such a clock.
func (v *frames) ticksBy(tick time.Duration) bool {
	const printing = 10 * time.Microsecond
	counts := map[time.Duration]int64{}
	for _, b := range v.Times.Buckets {
		whole := b.Largest.Round(tick)
		if (b.Largest - whole).Abs() > printing {
			return false
		}
		counts[whole] += b.Count
	}
	often := func(dt time.Duration) bool { return 50*counts[dt] > v.Frames }
	if often(0) {
		return often(tick)
	}
	// Frames of 125 and 250 ms are more likely a slow game than a slow clock.
	usual := v.Times.Percentile(50).Round(tick)
	return tick <= time.Second/32 && (often(usual-tick) || often(usual+tick))
}
