package advice

import (
	"math"
	"slices"
	"time"

	"github.com/isotick/isotick/internal/catalog"
)

// The remedies for lost time come first, since a game that runs slow judders too.

func (a *adviser) tuneStrategies() {
	a.lowerRate()
	a.raiseLimit()

	plain := a.now
	options := a.soundStrategies(plain)
	best := a.simplestOfSteadiest(options)
	if best.Interpolate != plain.Interpolate {
		a.switchInterpolation()
		a.offerRate(plain)
	}
	if best.Loop != plain.Loop {
		a.note("Use %s rather than %s: %s. That holds at a fixed refresh rate; with variable refresh, %[2]s is steadier.",
			best.Loop.Name(), plain.Loop.Name(), a.judderFalls(a.now, best))
		a.adopt(best)
	} else {
		a.warnOfSmoothing(options)
	}
	a.offerHigherLimit()
}

func (a *adviser) tuneEngine() {
	a.lowerRate()
	a.raiseLimit()

	plain := a.now
	matched := a.matchedRate(plain)
	switched := plain
	switched.Interpolate = !plain.Interpolate

	// The engine's own settings come before any code that the user must write.
	about := plain.Loop.Engine
	options := []catalog.Lane{plain}
	switch {
	case a.first.Extrapolate:
	case plain.Interpolate && about.SmoothingSetting != "":
		options = append(options, switched) // interpolation may turn its smoothing off
	case plain.Interpolate:
	case about.InterpolationSetting != "":
		options = append(options, switched, matched)
	default:
		options = append(options, matched, switched)
	}

	switch a.simplestOfSteadiest(options) {
	case plain:
	case switched:
		a.switchInterpolation()
		a.offerRate(plain)
	case matched:
		a.note("%s, to match the frames: %s.", setRate(matched), a.judderFalls(plain, matched))
		a.adopt(matched)
	}
	a.offerHigherLimit()
}

// soundStrategies returns lane with each strategy that may be recommended, the
// simplest first, and each as it is before interpolated.
func (a *adviser) soundStrategies(lane catalog.Lane) []catalog.Lane {
	var options []catalog.Lane
	for _, loop := range catalog.Strategies() {
		if !sound(loop) {
			continue
		}
		option := lane
		option.Loop = loop
		options = append(options, option)
		if !lane.Interpolate && !a.first.Extrapolate {
			option.Interpolate = true
			options = append(options, option)
		}
	}
	return options
}

// commonRates are the rates to fall back on, from the highest.
var commonRates = []int{500, 240, 120, 60, 50, 30, 20, 15, 10, 5, 2, 1}

// affordable reports whether steps at this rate leave time to draw and catch up.
func (a *adviser) affordable(rate int) bool {
	return a.frames.StepCost*time.Duration(rate) <= time.Second*3/4
}

// lowerRate is for steps that cost as much time as they cover.
func (a *adviser) lowerRate() {
	cost := a.frames.StepCost
	step := a.now.Step()
	i := slices.IndexFunc(commonRates, a.affordable)
	if cost < step || i < 0 {
		return
	}
	lowered := a.now
	lowered.Rate = commonRates[i]
	if a.loss(lowered).smallerThan(a.loss(a.now)) {
		a.note("%s: %s. A step costs %s and covers only %s, so no loop can keep up.",
			setRate(lowered), a.lossFalls(a.now, lowered), formatTime(cost), formatTime(step))
		a.adopt(lowered)
	}
}

// raiseLimit is for a limit that even ordinary frames run into.
func (a *adviser) raiseLimit() {
	raised := a.limitFor(a.frames.longestOrdinary)
	lost := a.loss(a.now)
	switch {
	case a.loss(raised).smallerThan(lost):
		a.note("%s: %s.", setLimit(raised), a.lossFalls(a.now, raised))
		a.adopt(raised)
	case lost.crawls() && !raised.KeepsUp(a.frames.median):
		a.note("Even the usual frame is over the loop's limit, which cannot be raised so far: it loses %s.", formatLoss(lost))
	}
}

// offerHigherLimit is for time lost in hitches. Keeping it is a matter of taste.
func (a *adviser) offerHigherLimit() {
	if a.brief {
		return
	}
	raised := a.limitFor(a.frames.longest)
	if a.loss(raised).muchSmallerThan(a.loss(a.now)) {
		a.note("%s only if the game must make up for hitches: %s, but the game leaps ahead after each.",
			setLimit(raised), a.lossFalls(a.now, raised))
	}
}

const (
	// longestCatchUp is the longest frame that a raised limit is asked to cover.
	longestCatchUp = time.Second
	largestCap     = 1000
	mostDoublings  = 10
)

// limitFor doubles the loop's limit, if it can, until that covers frames of dt.
func (a *adviser) limitFor(dt time.Duration) catalog.Lane {
	lane := a.now
	for range mostDoublings {
		if lane.KeepsUp(min(dt, longestCatchUp)) {
			break
		}
		switch {
		case lane.Loop.Capped && lane.Cap < largestCap:
			lane.Cap = min(2*lane.Cap, largestCap)
		case lane.Loop.Engine != nil && lane.Loop.Engine.Raised != nil:
			lane.Doublings++
		}
	}
	return lane
}

// matchedRate returns lane with one step for each usual frame, if that is a rate
// that a game could use.
func (a *adviser) matchedRate(lane catalog.Lane) catalog.Lane {
	frameRate := a.frames.usualRate()
	if frameRate < 20 || frameRate > 250 {
		return lane
	}
	rate := int(math.Round(frameRate))
	if a.affordable(rate) {
		lane.Rate = rate
	}
	return lane
}

// offerRate gives the alternative to turning interpolation on.
func (a *adviser) offerRate(plain catalog.Lane) {
	if a.brief || plain.Interpolate {
		return
	}
	matched := a.matchedRate(plain)
	if a.motion(matched).steadierThan(a.motion(plain)) {
		a.note("Without interpolation, %s: %s, but only at this frame rate.",
			lowerFirst(setRate(matched)), a.judderFalls(plain, matched))
	}
}

func (a *adviser) switchInterpolation() {
	switched := a.now
	switched.Interpolate = !switched.Interpolate
	a.note("%s: %s.", setInterpolation(switched), a.judderFalls(a.now, switched))
	a.adopt(switched)
}

// warnOfSmoothing explains why a loop that filters its clock lost to a plain one.
func (a *adviser) warnOfSmoothing(options []catalog.Lane) {
	if !a.frames.VariableRefresh {
		return
	}
	for _, option := range options {
		m := a.motion(option)
		if option.Interpolate == a.now.Interpolate && a.motion(a.now).steadierThan(m) {
			a.note("%s is worse with variable refresh, where frames really are uneven: it has %s of judder.",
				option.Loop.Name(), formatJudder(m.judder))
		}
	}
}

// offerOwnLoop says what a loop of the user's own would gain over an engine's,
// and reports whether there is anything.
func (a *adviser) offerOwnLoop() bool {
	own := a.now
	own.Doublings = 0
	own.Cap = largestCap // so that the cap does not come into it
	best := a.simplestOfSteadiest(a.soundStrategies(own))
	if !a.motion(best).steadierThan(a.motion(a.now)) {
		return false
	}
	name := best.Loop.Name()
	if best.Interpolate {
		name += " and interpolation"
	}
	a.note("No other setting of %s helps. In a loop of your own, with %s, %s. %s",
		a.now.Loop.Engine.Title, name, a.judderFalls(a.now, best), starterOf(best.Loop.Name()))
	return true
}

// explainRemainder accounts for judder that no remedy removed.
func (a *adviser) explainRemainder() {
	judder := a.motion(a.now).judder
	if judder >= time.Millisecond {
		a.note("No loop removes the remaining %s of judder: the frames start at one pace and are displayed at another.",
			formatJudder(judder))
	}
}
