package lab

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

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
	frames, err := s.survey()
	if err != nil {
		return Advice{}, err
	}
	if frames.elapsed == 0 {
		return Advice{Summary: "No advice: no time passes in this log."}, nil
	}
	warning := frames.refreshWarning(&s.Settings)
	if frames.frames-frames.unseen < 2 {
		return Advice{Summary: "No advice: fewer than two of these frames are displayed.", Warning: warning}, nil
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
	advice.Warning = warning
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
	use := a.now.loop.Name()
	if a.base.Extrapolate {
		use += ", with extrapolation"
	} else if a.now.interpolate {
		use += ", with interpolation"
	}
	advice := Advice{
		Recommended: a.now.loop.Name(),
		Summary: fmt.Sprintf("Advice: use %s. It is repeatable, keeps its speed at any frame rate and cannot spiral. %s",
			use, a.outcome()),
	}
	if !slices.Contains(run, a.now.loop) {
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
	var summary string
	switch a.changes {
	case 0:
		summary = fmt.Sprintf("Advice: leave %s's settings as they are.", title)
	case 1:
		summary = fmt.Sprintf("Advice: change one thing in %s.", title)
	default:
		summary = fmt.Sprintf("Advice: change %d things in %s.", a.changes, title)
	}
	summary += " " + a.outcome()
	return Advice{Recommended: loop.Name(), Summary: summary, Points: a.points}, a.err
}

// adviseOnEngines recommends the engine that does best as it is set up, and
// gives the remedies for each.
func (s *Simulation) adviseOnEngines(frames *survey, loops []*catalog.Loop) (Advice, error) {
	advisers := make([]*adviser, len(loops))
	var running sync.WaitGroup
	for i, loop := range loops {
		if sound(loop) {
			running.Go(func() {
				a := s.newAdviser(frames, loop)
				a.brief = true
				a.tuneEngine()
				advisers[i] = a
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
		for _, point := range a.points {
			advice.Points = append(advice.Points, title+": "+point)
		}
		if best == nil || a.trial(a.first).beats(best.trial(best.first)) {
			best = a
		}
		err = cmp.Or(err, a.err)
	}
	if best != nil {
		advice.Recommended = best.first.loop.Name()
		advice.Summary = fmt.Sprintf("Advice: as they are set up, no engine does better here than %s. %s", best.first.loop.Engine.Title, describe("It has", best.trial(best.first)))
	}
	return advice, err
}
