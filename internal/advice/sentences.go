package advice

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/words"
	"github.com/isotick/isotick/internal/world"
)

const queueAdvice = "Keep each key in a queue until an update takes it. Read once a frame, a press is lost " +
	"in a frame with no update, and repeated in one with several."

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
		pace = "loses " + formatLoss(t.loss) + " at worst"
	} else if t.leap > 0 {
		pace = "keeps real time only by leaping " + words.Time(t.leap) + " in one frame"
	}
	text := fmt.Sprintf("%s has %s and %s ms of lag, and %s.", subject, judder, words.Millis(max(0, t.lag), 0), pace)
	if t.hidesJumps() && a.frames.hitches == 0 { // or else those are the jumps
		text += " That mean hides " + formatJumps(t.motion) + "."
	}
	if a.trials.Failures > 0 {
		text += " But " + a.failures() + ", and no rate that this machine can keep up with mends that."
	}
	return text
}

func (a *adviser) failures() string {
	experiment := cmp.Or(a.frames.Experiment, world.Experiments()[0])
	return fmt.Sprintf("%d of %d trials end %s (%s)", a.trials.Failures, a.trials.Trials, experiment.Failure(), experiment.Fault())
}

func (a *adviser) judderFalls(from, to loops.Config) string {
	before := a.motion(from)
	after := a.motion(to)
	text := fmt.Sprintf("judder falls from %s to %s", words.Millis(before.judder, 1), formatJudder(after.judder))
	if from.Interpolate && !a.first.Interpolate { // this point may be given before that one
		text = "once interpolated, " + text
	}
	var costs []string
	if !after.lessJudderThan(before) || before.hidesJumps() && after.jumps < fewestJumps {
		text = "that removes " + formatJumps(before)
		if after.jumps >= fewestJumps {
			text = fmt.Sprintf("jumps fall from one every %s to one every %s", words.Time(before.jumpGap), words.Time(after.jumpGap))
		}
		if before.lessJudderThan(after) {
			costs = append(costs, formatJudder(after.judder-before.judder)+" more mean judder")
		}
	}
	moreLag := after.lag - before.lag
	if moreLag >= time.Millisecond {
		costs = append(costs, words.Millis(moreLag, 0)+" ms more lag")
	}
	if len(costs) > 0 {
		text += ", for " + strings.Join(costs, " and ")
	}
	return text
}

func formatJumps(m motion) string {
	return fmt.Sprintf("a jump of %s ms every %s", words.Millis(m.jump, 2), words.Time(m.jumpGap))
}

func (a *adviser) lossFalls(from, to loops.Config) string {
	return fmt.Sprintf("lost time falls from %s to %s", formatLoss(a.loss(from)), formatLoss(a.loss(to)))
}

// The set functions say how to give a loop part of a config, in its engine's terms.

func setRate(config loops.Config) string {
	if config.Loop.Engine == nil {
		return fmt.Sprintf("Set the rate to %s a second", words.Count(config.Rate, "step"))
	}
	return fmt.Sprintf("Set %s for %s a second", config.Loop.Engine.RateSetting, words.Count(config.Rate, "step"))
}

func setLimit(config loops.Config) string {
	if config.Loop.Capped {
		return fmt.Sprintf("Raise the cap to %d", config.Cap)
	}
	_, value := config.Loop.Engine.Raised(1<<config.Doublings, config.Interpolate)
	return fmt.Sprintf("Set %s to %s", config.Loop.Engine.CapSetting, value)
}

func setInterpolation(config loops.Config) string {
	about := config.Loop.Engine
	switch {
	case about == nil:
		return "Turn on interpolation"
	case about.Alpha != "":
		return "Interpolate by " + about.Alpha + " in your own drawing code, as there is no setting for it"
	case about.InterpolationSetting == "":
		return "Interpolate in your own drawing code, as there is no setting for it"
	case config.Interpolate:
		return "Turn on " + about.InterpolationSetting
	}
	return fmt.Sprintf("Turn off %s, so that %s works", about.InterpolationSetting, about.SmoothingSetting)
}

// sayWhyNot says why a loop that was run is not the one recommended.
func (a *adviser) sayWhyNot(loop *loops.Loop) {
	switch {
	case !sound(loop):
		a.note(replacement, "%s %s, so it is never advised.", loop.Name(), flaw(loop))
	case loop != a.first.Loop: // or else the remedy that replaces it says why
		a.note(replacement, "%s is simpler than %s, and no less steady here.", a.now.Loop.Name(), loop.Name())
	}
}

func formatJudder(d time.Duration) string { return words.Millis(d, 1) + " ms" }

func formatLoss(l loss) string {
	if l.lost < time.Millisecond {
		return "none"
	}
	share := 100 * float64(l.lost) / float64(l.elapsed)
	if share < 1 {
		return words.Time(l.lost)
	}
	return fmt.Sprintf("%s (%.0f%%)", words.Time(l.lost), share)
}

func lowerFirst(sentence string) string { return strings.ToLower(sentence[:1]) + sentence[1:] }
