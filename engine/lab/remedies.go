package lab

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/isotick/isotick/internal/catalog"
)

// An adviser tunes one loop. It keeps each remedy that helps in a trial, and
// notes what that did.
type adviser struct {
	frames   *survey
	duration time.Duration
	brief    bool // leave out the alternatives

	loop   *catalog.Loop
	factor int // how many times its own the engine's limit on a frame has become

	start, now trial
	tried      map[setup]trial
	changes    int
	points     []string
	err        error
}

// setup is what remedies change.
type setup struct {
	loop              *catalog.Loop
	rate, cap, factor int
	interpolate       bool
}

const (
	// longestCatchUp is the longest frame that a raised limit is asked to cover.
	longestCatchUp = time.Second
	largestCap     = 1000
)

func (s *Simulation) newAdviser(frames *survey, loop *catalog.Loop) *adviser {
	a := &adviser{frames: frames, duration: s.Duration, loop: loop, factor: 1, tried: map[setup]trial{}}
	a.now.settings = s.SettingsOf(loop.Strategy)
	a.start = a.try(a.setup())
	a.now = a.start
	return a
}

func (a *adviser) setup() setup {
	s := &a.now.settings
	return setup{loop: a.loop, rate: s.Rate, cap: s.Cap, factor: a.factor, interpolate: s.Interpolate}
}

func (a *adviser) settingsOf(u setup) Settings {
	s := a.now.settings
	s.Rate = u.rate
	s.Cap = u.cap
	s.Interpolate = u.interpolate
	s.Strategy = u.loop.With(u.interpolate)
	if u.factor > 1 {
		s.Strategy, _ = u.loop.Engine.Raised(u.factor, u.interpolate)
	}
	return s
}

func (a *adviser) try(u setup) trial {
	t, ok := a.tried[u]
	if ok {
		return t
	}
	settings := a.settingsOf(u)
	t, err := a.frames.tryPhases(settings, a.duration)
	t.settings = settings // even after an error, so that tuning can run to its end
	a.err = errors.Join(a.err, err)
	a.tried[u] = t
	return t
}

func (a *adviser) note(format string, args ...any) {
	a.points = append(a.points, fmt.Sprintf(format, args...))
}

func (a *adviser) adopt(u setup) {
	a.now = a.try(u)
	a.loop = u.loop
	a.factor = u.factor
	a.changes++
}

func (a *adviser) tuneStrategies() {
	a.lowerRate()
	a.raiseLimit()

	plain := a.setup()
	options := a.soundStrategies(plain)
	best := a.simplestOfSteadiest(options)
	if best.interpolate != plain.interpolate {
		interpolated := plain
		interpolated.interpolate = true
		a.switchInterpolation(interpolated)
	}
	if best.loop != plain.loop {
		a.switchLoop(best)
	} else {
		a.warnOfSmoothing(options)
	}
	if best.interpolate != plain.interpolate {
		a.offerRate(plain)
	}
	a.offerHigherLimit()
}

// soundStrategies returns u with each strategy that may be recommended, the
// simplest first, and each as it is before interpolated.
func (a *adviser) soundStrategies(u setup) []setup {
	var options []setup
	for _, loop := range catalog.Strategies() {
		if !sound(loop) {
			continue
		}
		option := u
		option.loop = loop
		options = append(options, option)
		if !a.blends() {
			option.interpolate = true
			options = append(options, option)
		}
	}
	return options
}

func (a *adviser) tuneEngine() {
	a.lowerRate()
	a.raiseLimit()

	// The engine's own settings come before any code that the user must write.
	about := a.loop.Engine
	plain := a.setup()
	flipped := plain
	flipped.interpolate = !plain.interpolate
	matched := a.matchedRate(plain)
	options := []setup{plain}
	switch {
	case a.blends():
		// Interpolation may switch the engine's own smoothing off.
		if about.SmoothingSetting != "" && !a.now.settings.Extrapolate {
			options = append(options, flipped)
		}
	case about.InterpolationSetting != "":
		options = append(options, flipped, matched)
	default:
		options = append(options, matched, flipped)
	}

	switch a.simplestOfSteadiest(options) {
	case plain:
	case flipped:
		a.switchInterpolation(flipped)
		if flipped.interpolate {
			a.offerRate(plain)
		}
	default:
		before := a.now
		a.adopt(matched)
		a.note("%s, to match the frames: %s.", a.setRate(matched.rate), judderFalls(&before, &a.now))
	}
	a.offerHigherLimit()
}

func (a *adviser) blends() bool { return a.now.settings.Interpolate || a.now.settings.Extrapolate }

// simplestOfSteadiest returns the first option that no other is steadier than.
func (a *adviser) simplestOfSteadiest(options []setup) setup {
	steadiest := slices.MinFunc(options, func(u, v setup) int {
		return cmp.Compare(a.try(u).judder, a.try(v).judder)
	})
	least := a.try(steadiest)
	for _, option := range options {
		t := a.try(option)
		if !least.steadierThan(&t) {
			return option
		}
	}
	return steadiest
}

// commonRates are the rates to fall back on, from the highest.
var commonRates = []int{500, 240, 120, 60, 50, 30, 20, 15, 10, 5, 2, 1}

// lowerRate is for steps that cost as much time as they cover.
func (a *adviser) lowerRate() {
	s := &a.now.settings
	cost := s.UpdateCost()
	step := s.stepTime()
	if cost < step {
		return
	}
	// The game needs some of each second to draw in, and to catch up.
	i := slices.IndexFunc(commonRates, func(rate int) bool {
		return cost*time.Duration(rate) <= time.Second*3/4
	})
	if i < 0 {
		a.note("A step costs %s, which is too much for any rate.", formatTime(cost))
		return
	}
	u := a.setup()
	u.rate = commonRates[i]
	before := a.now
	after := a.try(u)
	if after.keepsMoreTimeThan(&before) {
		a.adopt(u)
		a.note("%s: %s. A step costs %s and covers only %s, so no loop can keep up.",
			a.setRate(u.rate), lossFalls(&before, &after), formatTime(cost), formatTime(step))
	}
}

// raiseLimit is for a cap that even ordinary frames run into.
func (a *adviser) raiseLimit() {
	u, ok := a.limitFor(a.frames.longestOrdinary)
	if !ok {
		return
	}
	before := a.now
	after := a.try(u)
	if after.keepsMoreTimeThan(&before) {
		a.note("%s: %s.", a.setLimit(u), lossFalls(&before, &after))
		a.adopt(u)
	}
}

// offerHigherLimit is for time lost in hitches. Keeping it is a matter of taste.
func (a *adviser) offerHigherLimit() {
	if a.brief {
		return
	}
	u, ok := a.limitFor(a.frames.longest)
	if !ok {
		return
	}
	after := a.try(u)
	if after.keepsMoreTimeThan(&a.now) {
		a.note("%s only if the game must keep real time through hitches: %s, but the game leaps ahead after each.",
			a.setLimit(u), lossFalls(&a.now, &after))
	}
}

// limitFor doubles the loop's limit until it covers frames of dt. It returns
// false if there is no need, or no way.
func (a *adviser) limitFor(dt time.Duration) (setup, bool) {
	u := a.setup()
	canRaise := a.loop.Capped || a.loop.Engine != nil && a.loop.Engine.Raised != nil
	if a.now.lost == 0 || !canRaise {
		return u, false
	}
	const mostDoublings = 10
	for range mostDoublings {
		if keepsUp(a.settingsOf(u), min(dt, longestCatchUp)) {
			break
		}
		if a.loop.Capped {
			u.cap = max(u.cap, min(2*u.cap, largestCap))
		} else {
			u.factor *= 2
		}
	}
	return u, u != a.setup()
}

// matchedRate returns u with one step for each usual frame, if the steps' cost
// allows that.
func (a *adviser) matchedRate(u setup) setup {
	s := &a.now.settings
	frameRate := a.frames.usualRate(s)
	affordable := s.UpdateCost().Seconds()*frameRate <= 0.75
	if affordable && frameRate >= 20 && frameRate <= 250 {
		u.rate = int(math.Round(frameRate))
	}
	return u
}

// offerRate gives the alternative to interpolation.
func (a *adviser) offerRate(plain setup) {
	if a.brief {
		return
	}
	matched := a.matchedRate(plain)
	before := a.try(plain)
	after := a.try(matched)
	if after.steadierThan(&before) {
		a.note("Without interpolation, %s: %s, but only at this frame rate.", lowerFirst(a.setRate(matched.rate)), judderFalls(&before, &after))
	}
}

func (a *adviser) switchInterpolation(u setup) {
	before := a.now
	a.adopt(u)
	falls := judderFalls(&before, &a.now)
	about := a.loop.Engine
	switch {
	case about == nil:
		a.note("Turn on interpolation: %s.", falls)
	case about.InterpolationSetting == "":
		a.note("Interpolate in your own drawing code, as there is no setting for it: %s.", falls)
	case u.interpolate:
		a.note("Turn on %s: %s.", about.InterpolationSetting, falls)
	default:
		a.note("Turn off %s, so that %s works: %s.", about.InterpolationSetting, about.SmoothingSetting, falls)
	}
}

func (a *adviser) switchLoop(u setup) {
	before := a.now
	simpler := a.loop
	a.adopt(u)
	a.note("Use %s rather than %s: %s. That holds at a fixed refresh rate; with variable refresh, %[2]s is steadier.",
		u.loop.Name(), simpler.Name(), judderFalls(&before, &a.now))
}

// warnOfSmoothing explains why a loop that filters its clock lost to a plain one.
func (a *adviser) warnOfSmoothing(options []setup) {
	if !a.now.settings.variableRefresh() {
		return
	}
	for _, option := range options {
		t := a.try(option)
		if option.interpolate == a.now.settings.Interpolate && a.now.steadierThan(&t) {
			a.note("Do not use %s: with variable refresh the frames really are uneven, and smoothing them raises judder to %s.",
				option.loop.Name(), formatJudder(t.judder))
		}
	}
}

// offerOwnLoop says what a loop of the user's own would gain over an engine's,
// and reports whether there is anything.
func (a *adviser) offerOwnLoop() bool {
	own := a.setup()
	own.factor = 1
	own.cap = largestCap // so that the cap does not come into it
	best := a.simplestOfSteadiest(a.soundStrategies(own))
	t := a.try(best)
	if !t.steadierThan(&a.now) {
		return false
	}
	name := best.loop.Name()
	if best.interpolate {
		name += " and interpolation"
	}
	a.note("No other setting of %s helps. In a loop of your own, with %s, %s.",
		a.loop.Engine.Title, name, judderFalls(&a.now, &t))
	return true
}

// explainRemainder accounts for judder that no remedy removed.
func (a *adviser) explainRemainder() {
	if a.now.judder >= time.Millisecond {
		a.note("No loop removes the remaining %s of judder: frames reach the display at other intervals than they start at.",
			formatJudder(a.now.judder))
	}
}

// whyNot says why a loop that was run is not the one recommended.
func (a *adviser) whyNot(loop *catalog.Loop) []string {
	if !sound(loop) {
		return []string{fmt.Sprintf("Do not use %s: it %s.", loop.Name(), flaw(loop))}
	}
	if loop == simplestSoundStrategy() {
		return nil // the point that leaves it says why
	}
	return []string{fmt.Sprintf("%s is simpler than %s, and no less steady here.", a.loop.Name(), loop.Name())}
}

func (a *adviser) setRate(rate int) string {
	if a.loop.Engine == nil {
		return fmt.Sprintf("Set the rate to %d steps a second", rate)
	}
	return fmt.Sprintf("Set %s for %d steps a second", a.loop.Engine.RateSetting, rate)
}

// setLimit says how to get from the present limit to u's.
func (a *adviser) setLimit(u setup) string {
	about := a.loop.Engine
	if a.loop.Capped {
		return "Raise the cap to " + strconv.Itoa(u.cap)
	}
	_, value := about.Raised(u.factor, u.interpolate)
	return fmt.Sprintf("Set %s to %s", about.CapSetting, value)
}
