// Package advice tries remedies on a run of frames, and says in words which help.
// It runs no loop itself: a Survey's Run does that.
package advice

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"github.com/isotick/isotick/internal/catalog"
)

// Advice is described by lab.Advice.
type Advice struct {
	Recommended   string
	Summary       string
	Points        []string
	Hint, Warning string
}

// Advise says what to do about the frames, to someone who runs these loops.
func (v *Survey) Advise(loops []*catalog.Loop) (Advice, error) {
	if v.elapsed == 0 {
		return Advice{Summary: "No advice: no time passes in this log."}, nil
	}
	if v.frames-v.unseen < 2 {
		return Advice{Summary: "No advice: fewer than two of these frames are displayed.", Warning: v.refreshWarning()}, nil
	}
	v.findHitches()

	var advice Advice
	var err error
	switch {
	case len(loops) == 1 && loops[0].Scripted:
		advice.Summary = "Advice: " + loops[0].Name() + " has no settings to try. \"isotick check\" says whether its code is right."
	case len(loops) == 0 || slices.ContainsFunc(loops, isStrategy):
		advice, err = v.adviseOnStrategies(loops)
	case len(loops) == 1:
		advice, err = v.adviseOnEngine(loops[0])
	default:
		advice, err = v.adviseOnEngines(loops)
	}
	advice.Points = append(advice.Points, v.faults()...)
	advice.Hint = v.refreshHint()
	advice.Warning = v.refreshWarning()
	return advice, err
}

func isStrategy(loop *catalog.Loop) bool { return loop.Engine == nil }

// sound reports whether a loop may be recommended.
func sound(loop *catalog.Loop) bool { return flaw(loop) == "" }

// flaw says why a loop is never recommended.
func flaw(loop *catalog.Loop) string {
	switch {
	case !loop.KeepsSpeed:
		return "runs at a speed that follows the frame rate"
	case !loop.Repeatable:
		return "is not repeatable"
	case loop.CanSpiral:
		return "can spiral"
	}
	return ""
}

func (v *Survey) adviseOnStrategies(run []*catalog.Loop) (Advice, error) {
	a := v.newAdviser(simplestSoundStrategy())
	a.tuneStrategies()
	a.explainRemainder()
	use := a.now.Loop.Name()
	if a.first.Extrapolate {
		use += ", with extrapolation"
	} else if a.now.Interpolate {
		use += ", with interpolation"
	}
	advice := Advice{
		Recommended: a.now.Loop.Name(),
		Summary: fmt.Sprintf("Advice: use %s. It is repeatable, keeps its speed at any frame rate and cannot spiral. %s",
			use, a.outcome()),
	}
	if !slices.Contains(run, a.now.Loop) {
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

func (v *Survey) adviseOnEngine(loop *catalog.Loop) (Advice, error) {
	title := loop.Engine.Title
	if !sound(loop) {
		advice, err := v.adviseOnStrategies(nil)
		advice.Points = slices.Insert(advice.Points, 0, fmt.Sprintf("Write that loop yourself: %s's own %s, and has no setting to mend that. %s", title, flaw(loop), starterOf(advice.Recommended)))
		return advice, err
	}

	a := v.newAdviser(loop)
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

// starterOf says where to find a strategy that may be recommended, as code to copy.
func starterOf(name string) string {
	return fmt.Sprintf(`"isotick loops %s" prints it in Lua.`, name)
}

// adviseOnEngines recommends the engine that does best as it is set up, and
// gives the remedies for each.
func (v *Survey) adviseOnEngines(loops []*catalog.Loop) (Advice, error) {
	advisers := make([]*adviser, len(loops))
	var running sync.WaitGroup
	for i, loop := range loops {
		if sound(loop) {
			running.Go(func() {
				a := v.newAdviser(loop)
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
		if best == nil || a.score(a.first).beats(best.score(best.first)) {
			best = a
		}
		err = cmp.Or(err, a.err)
	}
	if best != nil {
		advice.Recommended = best.first.Loop.Name()
		advice.Summary = fmt.Sprintf("Advice: as they are set up, no engine does better here than %s. %s", best.first.Loop.Engine.Title, describe("It has", best.score(best.first)))
	}
	return advice, err
}
