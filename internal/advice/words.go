package advice

import (
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/isotick/isotick/internal/catalog"
)

// outcome describes the loop with all its remedies.
func (a *adviser) outcome() string {
	if a.changes == 0 {
		return describe("Here it has", a.score(a.now))
	}
	return describe("As advised below, it has", a.score(a.now))
}

func describe(subject string, t score) string {
	judder := formatJudder(t.judder) + " of judder"
	pace := "keeps real time"
	if t.lost >= time.Millisecond {
		judder += " between drops"
		pace = "loses " + formatLoss(t.loss)
	}
	return fmt.Sprintf("%s %s and %.0f ms of lag, and %s.", subject, judder, max(0, milliseconds(t.lag)), pace)
}

func (a *adviser) judderFalls(from, to catalog.Lane) string {
	before := a.motion(from)
	after := a.motion(to)
	text := fmt.Sprintf("judder falls from %.1f to %s", milliseconds(before.judder), formatJudder(after.judder))
	moreLag := after.lag - before.lag
	if moreLag >= time.Millisecond {
		text += fmt.Sprintf(", for %.0f ms more lag", milliseconds(moreLag))
	}
	return text
}

func (a *adviser) lossFalls(from, to catalog.Lane) string {
	return fmt.Sprintf("lost time falls from %s to %s", formatLoss(a.loss(from)), formatLoss(a.loss(to)))
}

// The set functions say how to give a loop part of a lane, in its engine's terms.

func setRate(lane catalog.Lane) string {
	if lane.Loop.Engine == nil {
		return fmt.Sprintf("Set the rate to %d steps a second", lane.Rate)
	}
	return fmt.Sprintf("Set %s for %d steps a second", lane.Loop.Engine.RateSetting, lane.Rate)
}

func setLimit(lane catalog.Lane) string {
	if lane.Loop.Capped {
		return fmt.Sprintf("Raise the cap to %d", lane.Cap)
	}
	_, value := lane.Loop.Engine.Raised(1<<lane.Doublings, lane.Interpolate)
	return fmt.Sprintf("Set %s to %s", lane.Loop.Engine.CapSetting, value)
}

func setInterpolation(lane catalog.Lane) string {
	about := lane.Loop.Engine
	switch {
	case about == nil:
		return "Turn on interpolation"
	case about.InterpolationSetting == "":
		return "Interpolate in your own drawing code, as there is no setting for it"
	case lane.Interpolate:
		return "Turn on " + about.InterpolationSetting
	}
	return fmt.Sprintf("Turn off %s, so that %s works", about.InterpolationSetting, about.SmoothingSetting)
}

// whyNot says why a loop that was run is not the one recommended.
func (a *adviser) whyNot(loop *catalog.Loop) []string {
	switch {
	case !sound(loop):
		return []string{fmt.Sprintf("%s %s, so it is never advised.", loop.Name(), flaw(loop))}
	case loop.Own:
		return []string{loop.Name() + " is your own loop, on which no remedy is tried."}
	case loop == a.first.Loop:
		return nil // the remedy that replaces it says why
	}
	return []string{fmt.Sprintf("%s is simpler than %s, and no less steady here.", a.now.Loop.Name(), loop.Name())}
}

// faults says what is wrong with the frames themselves.
func (v *Survey) faults() []string {
	const slow = 40 * time.Millisecond
	var faults []string
	if v.unseen > 0 && 50*v.unseen >= v.frames {
		faults = append(faults, fmt.Sprintf(
			"No loop can help with the %d of %d frames (%.0f%%) that were never displayed. Limit the frame rate to the display's, or turn vsync on.",
			v.unseen, v.frames, 100*float64(v.unseen)/float64(v.frames)))
	}
	if v.hitches > 0 {
		hitches := "one hitch of"
		if v.hitches > 1 {
			hitches = fmt.Sprintf("%d hitches of up to", v.hitches)
		}
		faults = append(faults, fmt.Sprintf(
			"No loop can hide %s %s, among frames of %s. Find what holds the game up there.",
			hitches, formatTime(v.longest), formatTime(v.median)))
	}
	if v.median > slow {
		faults = append(faults, fmt.Sprintf(
			"No loop can make frames of %s look fluid. Only faster frames can.", formatTime(v.median)))
	}
	return faults
}

func (v *Survey) refreshHint() string {
	if !v.Logged || !v.VariableRefresh {
		return ""
	}
	hz := v.likelyRefresh()
	if hz == 0 {
		return ""
	}
	return fmt.Sprintf("These frame times cluster round %d Hz, but were judged as on a variable-refresh display. If vsync was on, add --refresh %[1]d.", hz)
}

func (v *Survey) refreshWarning() string {
	excess := float64(v.displayTime-v.elapsed) / float64(v.elapsed)
	if !v.RefreshGiven || math.Abs(excess) <= 0.02 {
		return ""
	}
	direction := "more"
	if excess < 0 {
		direction = "less"
	}
	return fmt.Sprintf("these frames were not synced to %g Hz: in whole refreshes they add up to %.0f%% %s than real time, so do not trust the judder",
		v.Refresh, 100*math.Abs(excess), direction)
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

func formatLoss(l loss) string {
	if l.lost < time.Millisecond {
		return "none"
	}
	share := 100 * float64(l.lost) / float64(l.elapsed)
	if share < 1 {
		return formatTime(l.lost)
	}
	return fmt.Sprintf("%s (%.0f%%)", formatTime(l.lost), share)
}

func lowerFirst(sentence string) string { return strings.ToLower(sentence[:1]) + sentence[1:] }
