package advice

import (
	"slices"
	"time"

	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/words"
)

// The remedies for lost time come first, since a game that runs slow judders too.

func (a *adviser) tuneStrategies() {
	a.lowerRate()
	a.passTrials()
	a.raiseLimit()

	plain := a.now
	options := a.soundStrategies(plain)
	best := a.simplestOfSteadiest(options)
	if best.Interpolate != plain.Interpolate {
		a.interpolate()
	}
	if best.Loop != plain.Loop {
		a.advise(best, a.judderSaved(best), "Use %s rather than %s: %s. That holds at a fixed refresh rate; with variable refresh, %[2]s is steadier.",
			best.Loop.Name(), plain.Loop.Name(), a.judderFalls(a.now, best))
	} else {
		a.warnOfSmoothing(options)
	}
	a.warnOfOtherDisplays()
	a.offerHigherLimit()
}

// tuneEngine prefers interpolation, even where that is code to write, to a rate that
// matches the frames. Only the first holds on any display.
func (a *adviser) tuneEngine() {
	a.lowerRate()
	a.passTrials()
	a.raiseLimit()

	plain := a.now
	options := a.andInterpolated(plain)
	// With no smoothing there is no limit either, which costly steps and long frames need.
	if plain.Loop.Engine.Unsmoothed != nil && a.frames.UpdateCost() == 0 && plain.Doublings == 0 {
		unsmoothed := plain
		unsmoothed.Unsmoothed = true
		options = append(options, a.andInterpolated(unsmoothed)...)
	}
	best := a.simplestOfSteadiest(options)
	if best.Interpolate != plain.Interpolate {
		a.interpolate()
	} else {
		a.offerRate(plain)
		a.offerSmoothing()
	}
	if best.Unsmoothed {
		a.advise(best, a.judderSaved(best), "Set %s: false, which turns off the ten-frame mean, and fps.min with it: %s. That holds only where frames really are uneven, as with variable refresh.",
			best.Loop.Engine.SmoothingSetting, a.judderFalls(a.now, best))
	}
	a.warnOfOtherDisplays()
	a.offerHigherLimit()
}

// andInterpolated returns config, and then the same interpolated if that is a change.
func (a *adviser) andInterpolated(config loops.Config) []loops.Config {
	if config.Interpolate || a.first.Extrapolate {
		return []loops.Config{config}
	}
	interpolated := config
	interpolated.Interpolate = true
	return []loops.Config{config, interpolated}
}

// soundStrategies returns config with each strategy that may be recommended, the simplest first.
func (a *adviser) soundStrategies(config loops.Config) []loops.Config {
	var options []loops.Config
	for _, loop := range loops.Strategies() {
		if sound(loop) {
			config.Loop = loop
			options = append(options, a.andInterpolated(config)...)
		}
	}
	return options
}

// commonRates are the rates to fall back on, from the highest.
var commonRates = []int{500, 240, 120, 60, 50, 30, 20, 15, 10, 5, 2, 1}

// affordable reports whether steps at this rate leave time to draw and catch up.
func (a *adviser) affordable(rate int) bool {
	return a.frames.UpdateCost()*time.Duration(rate) <= time.Second*3/4
}

// lowerRate is for steps that cost as much time as they cover.
func (a *adviser) lowerRate() {
	cost := a.frames.UpdateCost()
	step := a.now.Step()
	i := slices.IndexFunc(commonRates, a.affordable)
	if cost < step || i < 0 {
		return
	}
	lowered := a.now
	lowered.Rate = commonRates[i]
	if a.loss(lowered).smallerThan(a.loss(a.now)) {
		a.advise(lowered, a.timeSaved(lowered), "%s: %s. A step costs %s and covers only %s, so no loop can keep up.",
			setRate(lowered), a.lossFalls(a.now, lowered), words.Time(cost), words.Time(step))
	}
}

// passTrials is for an experiment that fails although the loop is exact. It tries the
// nearest higher rate first.
func (a *adviser) passTrials() {
	a.trials = a.runTrials(a.now)
	if a.trials.Failures == 0 {
		return
	}
	lower := slices.IndexFunc(commonRates, func(rate int) bool { return rate <= a.now.Rate })
	rates := slices.Clone(commonRates)
	slices.Reverse(rates[:lower])
	for _, rate := range rates {
		config := a.now
		config.Rate = rate
		if !a.affordable(rate) {
			continue
		}
		score := a.runTrials(config)
		if score.Trials > 0 && score.Failures == 0 {
			a.advise(config, a.frames.Elapsed, "%s: at %d, %s.", setRate(config), a.now.Rate, a.failures())
			a.trials = score
			return
		}
	}
}

// raiseLimit is for a limit that even ordinary frames run into.
func (a *adviser) raiseLimit() {
	raised := a.limitFor(a.frames.longestOrdinary)
	lost := a.loss(a.now)
	switch {
	case a.loss(raised).smallerThan(lost):
		a.advise(raised, a.timeSaved(raised), "%s: %s.", setLimit(raised), a.lossFalls(a.now, raised))
	case lost.crawls() && !sim.KeepsUp(raised, a.frames.median):
		a.note(fault, "Even the usual frame is over the loop's limit, which cannot be raised so far: it loses %s.", formatLoss(lost))
	}
}

const (
	// longestCatchUp is the longest frame that a raised limit is asked to cover.
	longestCatchUp = time.Second
	largestCap     = 1000
	mostDoublings  = 10
)

// limitFor doubles the loop's limit, if it can, until that covers frames of dt.
func (a *adviser) limitFor(dt time.Duration) loops.Config {
	config := a.now
	for range mostDoublings {
		if sim.KeepsUp(config, min(dt, longestCatchUp)) {
			break
		}
		switch {
		case config.Loop.Capped && config.Cap < largestCap:
			config.Cap = min(2*config.Cap, largestCap)
		case config.Loop.Engine != nil && config.Loop.Engine.Raised != nil:
			config.Doublings++
		}
	}
	return config
}

func (a *adviser) interpolate() {
	plain := a.now
	interpolated := plain
	interpolated.Interpolate = true
	if a.steadier(interpolated, plain) {
		a.advise(interpolated, a.judderSaved(interpolated), "%s: %s.", setInterpolation(interpolated), a.judderFalls(plain, interpolated))
	} else {
		a.advise(interpolated, 0, "%s. It helps only together with the other change.", setInterpolation(interpolated))
	}
	a.offerRate(plain)
}
