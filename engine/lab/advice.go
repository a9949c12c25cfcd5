package lab

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/isotick/isotick/internal/catalog"
)

// Advice is what to do about a simulation's frames. Its wording is for people,
// and may change.
type Advice struct {
	// Recommended names the loop to use. It is empty if the frames tell nothing,
	// and may name a strategy that the simulation does not run.
	Recommended string
	// Summary is the answer in a sentence or two, and Points its details.
	Summary string
	Points  []string
	// Hint, if set, suggests a refresh rate. Warning, if set, doubts the one given.
	Hint, Warning string
}

// Advise tries the remedies on the simulation's frames: interpolation, the rate,
// the cap and smoothing. It recommends only a loop that is repeatable, keeps its
// speed at any frame rate and cannot spiral, and of equals the simpler. It does
// not depend on Run, and may run beside it.
func (s *Simulation) Advise() (Advice, error) {
	trace := s.Settings.Trace
	if s.length() <= 0 && trace == nil {
		return Advice{}, errNoLength
	}
	if trace != nil && trace.Sampled {
		return Advice{Summary: "No advice: this log holds samples, not every frame, so its stalls and its judder are not the game's."}, nil
	}
	err := s.Settings.check()
	if err != nil {
		return Advice{}, err
	}
	frames, err := takeSurvey(s.Settings, s.Duration)
	if err != nil {
		return Advice{}, err
	}
	if frames.elapsed == 0 {
		return Advice{Summary: "No advice: no time passes in this log."}, nil
	}

	var loops []*catalog.Loop
	for _, strategy := range s.Strategies {
		loops = append(loops, catalog.Of(strategy))
	}
	var advice Advice
	switch {
	case len(loops) == 0 || slices.ContainsFunc(loops, isStrategy):
		advice, err = s.adviseOnStrategies(frames, loops)
	case len(loops) == 1:
		advice, err = s.adviseOnEngine(frames, loops[0])
	default:
		advice, err = s.adviseOnEngines(frames, loops)
	}
	advice.Points = append(advice.Points, frames.faults()...)
	advice.Hint = frames.refreshHint(&s.Settings)
	advice.Warning = frames.refreshWarning(&s.Settings)
	return advice, err
}

func isStrategy(loop *catalog.Loop) bool { return loop.Engine == nil }

// sound reports whether a loop may be recommended.
func sound(loop *catalog.Loop) bool { return flaw(loop) == "" }

// flaw says why a loop is never recommended.
func flaw(loop *catalog.Loop) string {
	known := loop.Engine != nil || slices.Contains(catalog.Strategies(), loop)
	switch {
	case !known:
		return "is not known to be repeatable"
	case !loop.KeepsSpeed:
		return "runs at a speed that follows the frame rate"
	case !loop.Repeatable:
		return "is not repeatable"
	case loop.CanSpiral:
		return "can spiral"
	}
	return ""
}

func (s *Simulation) adviseOnStrategies(frames *survey, run []*catalog.Loop) (Advice, error) {
	a := s.newAdviser(frames, simplestSoundStrategy())
	a.tuneStrategies()
	a.explainRemainder()
	use := a.loop.Name()
	if a.now.settings.Extrapolate {
		use += ", with extrapolation"
	} else if a.now.settings.Interpolate {
		use += ", with interpolation"
	}
	advice := Advice{
		Recommended: a.loop.Name(),
		Summary: fmt.Sprintf("Advice: use %s. It is repeatable, keeps its speed at any frame rate and cannot spiral. %s",
			use, a.outcome()),
	}
	if !slices.Contains(run, a.loop) {
		for _, loop := range run {
			advice.Points = append(advice.Points, a.whyNot(loop)...)
		}
	}
	advice.Points = append(advice.Points, a.points...)
	return advice, a.err
}

func simplestSoundStrategy() *catalog.Loop {
	strategies := catalog.Strategies()
	return strategies[slices.IndexFunc(strategies, sound)]
}

func (s *Simulation) adviseOnEngine(frames *survey, loop *catalog.Loop) (Advice, error) {
	title := loop.Engine.Title
	if !sound(loop) {
		advice, err := s.adviseOnStrategies(frames, nil)
		advice.Points = slices.Insert(advice.Points, 0, fmt.Sprintf("Write that loop yourself: %s's own %s, and has no setting to mend that.", title, flaw(loop)))
		return advice, err
	}

	a := s.newAdviser(frames, loop)
	a.tuneEngine()
	if !a.offerOwnLoop() {
		a.explainRemainder()
	}
	summary := fmt.Sprintf("Advice: leave %s's settings as they are.", title)
	if a.changes > 0 {
		summary = fmt.Sprintf("Advice: change %s in %s.", plural(int64(a.changes), "thing"), title)
	}
	return Advice{Recommended: loop.Name(), Summary: summary + " " + a.outcome(), Points: a.points}, a.err
}

// adviseOnEngines recommends the engine that does best as it is set up, and
// gives the remedies for each.
func (s *Simulation) adviseOnEngines(frames *survey, loops []*catalog.Loop) (Advice, error) {
	advisers := make([]*adviser, len(loops))
	var running sync.WaitGroup
	for i, loop := range loops {
		if sound(loop) {
			running.Go(func() {
				advisers[i] = s.newAdviser(frames, loop)
				advisers[i].brief = true
				advisers[i].tuneEngine()
			})
		}
	}
	running.Wait()

	advice := Advice{Summary: "No advice: none of these engines' loops is repeatable."}
	var best *adviser
	var err error
	for i, a := range advisers {
		title := loops[i].Engine.Title
		if a == nil {
			advice.Points = append(advice.Points, fmt.Sprintf("%s %s, whatever its settings.", title, flaw(loops[i])))
			continue
		}
		err = errors.Join(err, a.err)
		for _, point := range a.points {
			advice.Points = append(advice.Points, title+": "+point)
		}
		if best == nil || a.start.beats(&best.start) {
			best = a
		}
	}
	if best != nil {
		advice.Recommended = best.loop.Name()
		advice.Summary = fmt.Sprintf("Advice: as they are set up, no engine does better here than %s. %s", best.loop.Engine.Title, describe("It has", &best.start))
	}
	return advice, err
}

// steadierThan reports whether a trial has less judder than another, by enough
// to be worth a change.
func (t *trial) steadierThan(other *trial) bool {
	gain := other.judder - t.judder
	return gain >= 100*time.Microsecond && gain >= other.judder/5
}

// keepsMoreTimeThan is steadierThan for lost time.
func (t *trial) keepsMoreTimeThan(other *trial) bool {
	gain := other.lost - t.lost
	return gain > min(visibleDrift, other.elapsed/10) && gain >= other.lost/5
}

// crawls reports whether the game is slowed as a whole, not just late.
func (t *trial) crawls() bool { return t.lost > t.elapsed/10 }

// beats puts the game's speed first, then judder, then the time lost in hitches.
func (t *trial) beats(other *trial) bool {
	switch {
	case t.crawls() != other.crawls():
		return other.crawls()
	case t.steadierThan(other):
		return true
	case other.steadierThan(t):
		return false
	}
	return t.keepsMoreTimeThan(other)
}
