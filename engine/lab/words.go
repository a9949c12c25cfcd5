package lab

import (
	"fmt"
	"math"
	"strings"
	"time"
)

// outcome describes the loop with all its remedies.
func (a *adviser) outcome() string {
	if a.changes == 0 {
		return describe("Here it has", &a.now)
	}
	return describe("As advised below, it has", &a.now)
}

func describe(subject string, t *trial) string {
	judder := formatJudder(t.judder) + " of judder"
	loss := "keeps real time"
	if t.lost >= time.Millisecond {
		judder += " between drops"
		loss = "loses " + formatLoss(t)
	}
	return fmt.Sprintf("%s %s and %.0f ms of lag, and %s.", subject, judder, max(0, milliseconds(t.lag)), loss)
}

func judderFalls(before, after *trial) string {
	text := fmt.Sprintf("judder falls from %.1f to %s", milliseconds(before.judder), formatJudder(after.judder))
	moreLag := after.lag - before.lag
	if moreLag >= time.Millisecond {
		text += fmt.Sprintf(", for %.0f ms more lag", milliseconds(moreLag))
	}
	return text
}

func lossFalls(before, after *trial) string {
	return fmt.Sprintf("lost time falls from %s to %s", formatLoss(before), formatLoss(after))
}

// faults says what is wrong with the frames themselves.
func (v *survey) faults() []string {
	const slow = 40 * time.Millisecond
	var faults []string
	if v.unseen > 0 && 50*v.unseen >= v.frames {
		faults = append(faults, fmt.Sprintf(
			"No loop can help with the %d of %d frames (%.0f%%) that were never displayed. Limit the frame rate to the display's, or turn vsync on.",
			v.unseen, v.frames, 100*float64(v.unseen)/float64(v.frames)))
	}
	if v.hitches > 0 {
		faults = append(faults, fmt.Sprintf(
			"No loop can hide %s of up to %s, among frames of %s. Find what holds the game up there.",
			plural(v.hitches, "hitch"), formatTime(v.longest), formatTime(v.median)))
	}
	if v.median > slow {
		faults = append(faults, fmt.Sprintf(
			"No loop can make frames of %s look fluid. Only faster frames can.", formatTime(v.median)))
	}
	return faults
}

func (v *survey) refreshHint(s *Settings) string {
	if s.Trace == nil || !s.variableRefresh() {
		return ""
	}
	hz := v.likelyRefresh()
	if hz == 0 {
		return ""
	}
	return fmt.Sprintf("These frame times cluster round %d Hz, but were judged as on a variable-refresh display. If vsync was on, add --refresh %[1]d.", hz)
}

func (v *survey) refreshWarning(s *Settings) string {
	excess := float64(v.displayTime-v.elapsed) / float64(v.elapsed)
	if s.Refresh == 0 || math.Abs(excess) <= 0.02 {
		return ""
	}
	direction := "more"
	if excess < 0 {
		direction = "less"
	}
	return fmt.Sprintf("these frames were not synced to %g Hz: in whole refreshes they add up to %.0f%% %s than real time, so do not trust the judder",
		s.Refresh, 100*math.Abs(excess), direction)
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

func formatJudder(d time.Duration) string { return fmt.Sprintf("%.1f ms", milliseconds(d)) }

func formatTime(d time.Duration) string {
	switch {
	case d < 99950*time.Microsecond:
		return strings.TrimSuffix(fmt.Sprintf("%.1f", milliseconds(d)), ".0") + " ms"
	case d < time.Second:
		return fmt.Sprintf("%.0f ms", milliseconds(d))
	}
	return fmt.Sprintf("%.1f s", d.Seconds())
}

func formatLoss(t *trial) string {
	if t.lost < time.Millisecond {
		return "none"
	}
	share := 100 * float64(t.lost) / float64(t.elapsed)
	if share < 1 {
		return formatTime(t.lost)
	}
	return fmt.Sprintf("%s (%.0f%%)", formatTime(t.lost), share)
}

func plural(n int64, noun string) string {
	switch {
	case n == 1:
		return "one " + noun
	case strings.HasSuffix(noun, "ch"):
		return fmt.Sprintf("%d %ses", n, noun)
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

func lowerFirst(sentence string) string { return strings.ToLower(sentence[:1]) + sentence[1:] }
