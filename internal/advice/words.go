package advice

import (
	"fmt"
	"strings"
	"time"

	"github.com/isotick/isotick/internal/catalog"
	"github.com/isotick/isotick/internal/plural"
)

// outcome describes the loop with all its remedies.
func (a *adviser) outcome() string {
	subject := "So changed, it"
	if a.changes == 0 {
		subject = "Here it"
	}
	t := a.score(a.now)
	judder := formatJudder(t.judder) + " of judder"
	pace := "keeps real time"
	if t.lost >= time.Millisecond {
		judder += " between drops"
		pace = "loses " + formatLoss(t.loss)
	} else if t.leap > 0 {
		pace = "keeps real time only by leaping " + formatTime(t.leap) + " in one frame"
	}
	text := fmt.Sprintf("%s has %s and %.0f ms of lag, and %s.", subject, judder, max(0, milliseconds(t.lag)), pace)
	if t.hidesJumps() && a.frames.hitches == 0 { // or else those are the jumps
		text += " That mean hides " + formatJumps(t.motion) + "."
	}
	return text
}

func (a *adviser) judderFalls(from, to catalog.Lane) string {
	before := a.motion(from)
	after := a.motion(to)
	text := fmt.Sprintf("judder falls from %.1f to %s", milliseconds(before.judder), formatJudder(after.judder))
	if from.Interpolate && !a.first.Interpolate { // this point may be given before that one
		text = "once interpolated, " + text
	}
	var costs []string
	if !after.lessJudderThan(before) || before.hidesJumps() && after.jumps < fewestJumps {
		text = "that removes " + formatJumps(before)
		if after.jumps >= fewestJumps {
			text = fmt.Sprintf("jumps fall from one every %s to one every %s", formatTime(before.jumpGap), formatTime(after.jumpGap))
		}
		if before.lessJudderThan(after) {
			costs = append(costs, formatJudder(after.judder-before.judder)+" more mean judder")
		}
	}
	moreLag := after.lag - before.lag
	if moreLag >= time.Millisecond {
		costs = append(costs, fmt.Sprintf("%.0f ms more lag", milliseconds(moreLag)))
	}
	if len(costs) > 0 {
		text += ", for " + strings.Join(costs, " and ")
	}
	return text
}

func formatJumps(m motion) string {
	return fmt.Sprintf("a jump of %.2f ms every %s", milliseconds(m.jump), formatTime(m.jumpGap))
}

func (a *adviser) lossFalls(from, to catalog.Lane) string {
	return fmt.Sprintf("lost time falls from %s to %s", formatLoss(a.loss(from)), formatLoss(a.loss(to)))
}

// The set functions say how to give a loop part of a lane, in its engine's terms.

func setRate(lane catalog.Lane) string {
	if lane.Loop.Engine == nil {
		return fmt.Sprintf("Set the rate to %s a second", plural.Of(lane.Rate, "step"))
	}
	return fmt.Sprintf("Set %s for %s a second", lane.Loop.Engine.RateSetting, plural.Of(lane.Rate, "step"))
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
	case about.Alpha != "":
		return "Interpolate by " + about.Alpha + " in your own drawing code, as there is no setting for it"
	case about.InterpolationSetting == "":
		return "Interpolate in your own drawing code, as there is no setting for it"
	case lane.Interpolate:
		return "Turn on " + about.InterpolationSetting
	}
	return fmt.Sprintf("Turn off %s, so that %s works", about.InterpolationSetting, about.SmoothingSetting)
}

// sayWhyNot says why a loop that was run is not the one recommended.
func (a *adviser) sayWhyNot(loop *catalog.Loop) {
	switch {
	case !sound(loop):
		a.note(replacement, "%s %s, so it is never advised.", loop.Name(), flaw(loop))
	case loop.Own:
		a.note(replacement, "%s is your own loop, on which no remedy is tried.", loop.Name())
	case loop != a.first.Loop: // or else the remedy that replaces it says why
		a.note(replacement, "%s is simpler than %s, and no less steady here.", a.now.Loop.Name(), loop.Name())
	}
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
