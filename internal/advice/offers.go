package advice

import (
	"math"
	"time"

	"github.com/isotick/isotick/internal/loops"
)

// What the advice mentions, but does not adopt.

// offerHigherLimit is for time lost in hitches. Keeping it is a matter of taste.
func (a *adviser) offerHigherLimit() {
	if a.brief {
		return
	}
	raised := a.limitFor(a.frames.longest)
	if a.loss(raised).muchSmallerThan(a.loss(a.now)) {
		a.note(offer, "%s only if the game must make up for hitches: %s, but the game leaps ahead after each.",
			setLimit(raised), a.lossFalls(a.now, raised))
	}
}

// matchedRate returns config with one step for each usual frame, if that is a rate
// that a game could use.
func (a *adviser) matchedRate(config loops.Config) loops.Config {
	frameRate := a.frames.usualRate()
	if frameRate < 20 || frameRate > 250 {
		return config
	}
	rate := int(math.Round(frameRate))
	if a.affordable(rate) {
		config.Rate = rate
	}
	return config
}

// offerRate gives the alternative to interpolation.
func (a *adviser) offerRate(plain loops.Config) {
	if a.brief || plain.Interpolate || a.first.Extrapolate {
		return
	}
	matched := a.matchedRate(plain)
	if a.steadier(matched, plain) && a.runTrials(matched).Failures == 0 {
		a.note(offer, "Without interpolation, %s: %s, but only at this frame rate.",
			lowerFirst(setRate(matched)), a.judderFalls(plain, matched))
	}
}

// offerSmoothing is for an engine whose interpolation turns its smoothing off.
func (a *adviser) offerSmoothing() {
	about := a.now.Loop.Engine
	if a.brief || !a.now.Interpolate || about.SmoothingSetting == "" || about.Unsmoothed != nil {
		return
	}
	smoothed := a.now
	smoothed.Interpolate = false
	if a.steadier(smoothed, a.now) {
		a.note(offer, "%s: %s, but only at this frame rate.", setInterpolation(smoothed), a.judderFalls(a.now, smoothed))
	}
}

// warnOfOtherDisplays is for a loop that is steady only because frames and steps match.
func (a *adviser) warnOfOtherDisplays() {
	if a.brief || a.now.Interpolate || a.first.Extrapolate {
		return
	}
	interpolated := a.now
	interpolated.Interpolate = true
	if !a.steady(a.now) || !a.steady(interpolated) || a.motion(interpolated).hidesJumps() {
		return
	}
	a.note(caveat, "That holds only at this frame rate. To be steady on any display, %s.", lowerFirst(setInterpolation(interpolated)))
}

// warnOfSmoothing explains why a loop that filters its clock lost to a plain one.
func (a *adviser) warnOfSmoothing(options []loops.Config) {
	if !a.frames.VariableRefresh() {
		return
	}
	for _, option := range options {
		m := a.motion(option)
		if option.Interpolate == a.now.Interpolate && a.motion(a.now).lessJudderThan(m) {
			a.note(remark, "%s is worse with variable refresh, where frames really are uneven: it has %s of judder.",
				option.Loop.Name(), formatJudder(m.judder))
		}
	}
}

// offerOwnLoop says what a loop of the user's own would gain over an engine's,
// and reports whether there is anything.
func (a *adviser) offerOwnLoop() bool {
	own := a.now
	own.Doublings = 0
	own.Unsmoothed = false
	own.Cap = largestCap // so that the cap does not come into it
	best := a.simplestOfSteadiest(a.soundStrategies(own))
	if !a.steadier(best, a.now) {
		return false
	}
	name := best.Loop.Name()
	if best.Interpolate {
		name += " and interpolation"
	}
	where := ""
	if best.Loop != simplestSoundStrategy() {
		where = ", but only at a fixed refresh rate"
	}
	a.note(offer, "A loop of your own, with %s, does better: %s%s. %s", name, a.judderFalls(a.now, best), where, starterOf(best.Loop.Name()))
	return true
}

// explainRemainder accounts for judder that no remedy removed.
func (a *adviser) explainRemainder() {
	judder := a.motion(a.now).judder
	if judder >= time.Millisecond {
		a.note(remark, "No loop removes the remaining %s of judder: the frames start at one pace and are displayed at another.",
			formatJudder(judder))
	}
}
