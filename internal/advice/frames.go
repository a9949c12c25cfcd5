package advice

import (
	"fmt"
	"time"

	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/words"
)

// frames are those that the advice is about.
type frames struct {
	*sim.Survey
	median, longest time.Duration
	// The frames that are no hitches are ordinary.
	hitches         int64
	longestOrdinary time.Duration
}

func newFrames(survey *sim.Survey) *frames {
	v := &frames{Survey: survey, median: survey.Times.Percentile(50), longest: survey.Times.Percentile(100)}
	for _, b := range v.Times.Buckets {
		if sim.IsHitch(b.Largest, v.median) {
			v.hitches += b.Count
		} else {
			v.longestOrdinary = max(v.longestOrdinary, b.Largest)
		}
	}
	return v
}

// whyUnusable is empty if a loop can be judged by these frames.
func (v *frames) whyUnusable() string {
	switch {
	case v.Trace != nil && v.Trace.Sampled:
		return "this log holds samples, not every frame, so its stalls and its judder are not the game's."
	case v.Elapsed == 0:
		return "no time passes in this log."
	case v.Trace != nil && v.Trace.Doubt != "":
		return v.Trace.Doubt + "."
	case v.clampWarning() != "":
		return "its longest frames are cut short."
	case v.Frames-v.Undisplayed < 2:
		return "fewer than two of these frames are displayed."
	}
	return v.coarseClock()
}

// faults says what is wrong with the frames themselves.
func (v *frames) faults() []string {
	const slow = 40 * time.Millisecond
	var faults []string
	if v.Undisplayed > 0 && 50*v.Undisplayed >= v.Frames {
		faults = append(faults, fmt.Sprintf(
			"No loop can help with the %d of %d frames (%.0f%%) that were never displayed. Limit the frame rate to the display's, or turn vsync on.",
			v.Undisplayed, v.Frames, 100*float64(v.Undisplayed)/float64(v.Frames)))
	}
	if v.hitches > 0 {
		hitches := "one hitch of"
		if v.hitches > 1 {
			hitches = fmt.Sprintf("%d hitches of up to", v.hitches)
		}
		faults = append(faults, fmt.Sprintf(
			"No loop can hide %s %s, among frames of %s. Find what holds the game up there.",
			hitches, words.Time(v.longest), words.Time(v.median)))
	}
	if v.median > slow {
		faults = append(faults, fmt.Sprintf(
			"No loop can make frames of %s look fluid. Only faster frames can.", words.Time(v.median)))
	}
	return faults
}
