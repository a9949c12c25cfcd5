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
	Unusable      bool
}

// An answer is advice whose points are in no order yet.
type answer struct {
	recommended, summary string
	points               []point
}

// Advise says what to do about the frames, to someone who runs these loops.
func (v *Survey) Advise(loops []*catalog.Loop) (Advice, error) {
	why := v.whyUnusable()
	if why != "" {
		return Advice{Summary: why, Warning: v.refreshWarning(), Unusable: true}, nil
	}
	v.findHitches()

	var found answer
	var err error
	switch {
	case len(loops) == 1 && loops[0].Scripted:
		found.summary = "Advice: " + loops[0].Name() + " has no settings to try. \"isotick check\" says whether its code is right."
	case len(loops) == 0 || slices.ContainsFunc(loops, isStrategy):
		found, err = v.adviseOnStrategies(loops)
	case len(loops) == 1:
		found, err = v.adviseOnEngine(loops[0])
	default:
		found, err = v.adviseOnEngines(loops)
	}
	for _, text := range v.faults() {
		found.points = append(found.points, point{kind: fault, text: text})
	}
	return Advice{
		Recommended: found.recommended,
		Summary:     found.summary,
		Points:      inOrder(found.points),
		Hint:        v.refreshHint(),
		Warning:     v.refreshWarning(),
	}, err
}

func (v *Survey) whyUnusable() string {
	switch {
	case v.elapsed == 0:
		return "No advice: no time passes in this log."
	case v.frames-v.unseen < 2:
		return "No advice: fewer than two of these frames are displayed."
	}
	return v.coarseClock()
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

func (v *Survey) adviseOnStrategies(run []*catalog.Loop) (answer, error) {
	a := v.newAdviser(simplestSoundStrategy())
	a.tuneStrategies()
	a.explainRemainder()
	name := a.now.Loop.Name()
	if !slices.Contains(run, a.now.Loop) {
		for _, loop := range run {
			a.sayWhyNot(loop)
		}
	}
	a.note(remark, "%s is repeatable, keeps its speed at any frame rate and cannot spiral.", name)

	use := name
	if a.first.Extrapolate {
		use += ", with extrapolation"
	} else if a.now.Interpolate {
		use += ", with interpolation"
	}
	return answer{name, fmt.Sprintf("Advice: use %s. %s", use, a.outcome()), a.points}, a.err
}

func simplestSoundStrategy() *catalog.Loop {
	strategies := catalog.Strategies()
	return strategies[slices.IndexFunc(strategies, sound)]
}

func (v *Survey) adviseOnEngine(loop *catalog.Loop) (answer, error) {
	about := loop.Engine
	if !sound(loop) {
		found, err := v.adviseOnStrategies(nil)
		text := fmt.Sprintf("Write that loop yourself: %s's own %s, and has no setting to mend that. %s", about.Title, flaw(loop), starterOf(found.recommended))
		found.points = append(found.points, point{kind: replacement, text: text})
		return found, err
	}

	a := v.newAdviser(loop)
	a.tuneEngine()
	if about.Steadies != "" {
		a.note(caveat, "%s. This model leaves that out, so a timer's noise does less harm than here.", about.Steadies)
	} else if !a.offerOwnLoop() {
		a.explainRemainder()
	}
	var summary string
	switch {
	case a.changes == 0 && a.motion(a.now).jumps >= fewestJumps && v.hitches == 0:
		summary = fmt.Sprintf("Advice: no setting of %s makes it steady.", about.Title)
	case a.changes == 0:
		summary = fmt.Sprintf("Advice: leave %s's settings as they are.", about.Title)
	case a.changes == 1:
		summary = fmt.Sprintf("Advice: change one thing in %s.", about.Title)
	default:
		summary = fmt.Sprintf("Advice: change %d things in %s.", a.changes, about.Title)
	}
	return answer{loop.Name(), summary + " " + a.outcome(), a.points}, a.err
}

// starterOf says where to find a strategy that may be recommended, as code to copy.
func starterOf(name string) string {
	return fmt.Sprintf(`"isotick loops %s" prints it in Lua.`, name)
}

// adviseOnEngines gives the remedies for each. It recommends the one that does best as it
// is set up, for a gate to judge, but does not say so: nobody changes engine for its loop.
func (v *Survey) adviseOnEngines(loops []*catalog.Loop) (answer, error) {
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

	found := answer{summary: "Advice for each engine, on these frames alone:"}
	var best *adviser
	var err error
	for i, a := range advisers {
		title := loops[i].Engine.Title
		if a == nil {
			text := fmt.Sprintf("%s %s, whatever its settings.", title, flaw(loops[i]))
			found.points = append(found.points, point{kind: caveat, text: text})
			continue
		}
		for _, p := range a.points {
			p.text = title + ": " + p.text
			found.points = append(found.points, p)
		}
		if best == nil || a.score(a.first).beats(best.score(best.first)) {
			best = a
			found.recommended = loops[i].Name()
		}
		err = cmp.Or(err, a.err)
	}
	return found, err
}
