// Package advice tries remedies on a run of frames, and says in words which help.
package advice

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/words"
)

// Advice is what to do about a simulation's frames. Its wording is for people, and may change.
type Advice struct {
	// Recommended names the loop to use. It is empty if the frames tell nothing,
	// and may name a strategy that the simulation does not run.
	Recommended string
	// Summary is the answer in a sentence or two, and Points its details, the biggest
	// remedy first.
	Summary string
	Points  []string
	// Hint, if set, suggests a refresh rate. Warning, if set, doubts the one given.
	Hint, Warning string
	// Unusable, if set, says why no loop can be judged by these frames.
	Unusable string
}

// An answer is advice whose points are in no order yet.
type answer struct {
	recommended, summary string
	points               []point
}

// For tries the remedies on a simulation's frames: the rate, the limit on one frame,
// interpolation and smoothing. It recommends only a loop that is repeatable, keeps its
// speed at any frame rate and cannot spiral, and of equals the simpler.
func For(survey *sim.Survey) (Advice, error) {
	v := newFrames(survey)
	why := v.whyUnusable()
	if why != "" {
		return Advice{Summary: "No advice: " + why, Warning: cmp.Or(v.clampWarning(), v.refreshWarning()), Unusable: why}, nil
	}

	var found answer
	var err error
	first := v.Configs[0]
	switch {
	case first.Loop.Scripted:
		found.summary = "Advice: " + first.Loop.Name() + " has no settings to try. \"isotick check\" says whether its code is right."
	case first.Loop.Engine == nil:
		found, err = v.adviseOnStrategies(first)
		if err == nil && len(v.Configs) > 1 && v.HasLogged() {
			err = v.spareTheGame(&found)
		}
	case len(v.Configs) == 1:
		found, err = v.adviseOnEngine(first)
	default:
		found, err = v.adviseOnEngines()
	}
	if first.FrameInput {
		found.points = append(found.points, point{kind: remedy, text: queueAdvice})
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

// spareTheGame drops the advice if the game's own columns show a loop with nothing to mend.
func (v *frames) spareTheGame(found *answer) error {
	logged, err := v.Run(sim.Logged, nil)
	flawless := logged.Known.Judder && logged.Verdict == sim.Steady && logged.Judder < sim.JudderLimit && logged.Jumps == 0
	// One step in each frame would look as good, and yet race on a faster display.
	if flawless && logged.Known.Steps && !logged.OneStepAFrame() && logged.Parted == 0 && !logged.Raced() && !sim.Leaps(logged.Leap, logged.Step) && !v.BodyMatters() {
		found.summary = "Advice: there is nothing to change in the loop, on these frames."
		found.points = nil
	}
	return err
}

// sound reports whether a loop may be recommended.
func sound(loop *loops.Loop) bool { return flaw(loop) == "" }

// flaw says why a loop is never recommended.
func flaw(loop *loops.Loop) string {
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

// adviseOnStrategies starts from the settings of a config, with another loop.
func (v *frames) adviseOnStrategies(config loops.Config) (answer, error) {
	config.Loop = simplestSoundStrategy()
	a := v.newAdviser(config)
	a.tuneStrategies()
	a.explainRemainder()
	name := a.now.Loop.Name()
	named := v.Configs[0].Loop
	if len(v.Configs) == 1 && named.Engine == nil && named != a.now.Loop {
		a.sayWhyNot(named)
	}
	a.note(remark, "%s is repeatable, keeps its speed at any frame rate and cannot spiral.", name)

	use := name
	if a.first.Extrapolate {
		use += ", with extrapolation"
	} else if a.now.Interpolate {
		use += ", with interpolation"
	}
	if a.now.Rate != a.first.Rate {
		use += ", at " + words.Count(a.now.Rate, "step") + " a second"
	}
	return answer{name, fmt.Sprintf("Advice: use %s. %s", use, a.outcome()), a.points}, a.err
}

func simplestSoundStrategy() *loops.Loop {
	strategies := loops.Strategies()
	return strategies[slices.IndexFunc(strategies, sound)]
}

func (v *frames) adviseOnEngine(config loops.Config) (answer, error) {
	loop := config.Loop
	about := loop.Engine
	if !sound(loop) {
		config.Interpolate = true // as the starter does
		found, err := v.adviseOnStrategies(config)
		text := fmt.Sprintf("Write that loop yourself: %s's own %s, and has no setting to mend that. %s", about.Title, flaw(loop), starterOf(found.recommended))
		found.points = append(found.points, point{kind: replacement, text: text})
		return found, err
	}

	a := v.newAdviser(config)
	a.tuneEngine()
	if about.Steadies != "" {
		a.note(caveat, "%s. This model leaves that out, so a timer's noise does less harm than here.", about.Steadies)
	} else if !a.offerOwnLoop() {
		a.explainRemainder()
	}
	var summary string
	switch {
	case a.changes == 0 && !a.steady(a.now):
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
func (v *frames) adviseOnEngines() (answer, error) {
	advisers := make([]*adviser, len(v.Configs))
	var running sync.WaitGroup
	for i, config := range v.Configs {
		if sound(config.Loop) {
			running.Go(func() {
				a := v.newAdviser(config)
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
		title := v.Configs[i].Loop.Engine.Title
		if a == nil {
			text := fmt.Sprintf("%s %s, whatever its settings.", title, flaw(v.Configs[i].Loop))
			found.points = append(found.points, point{kind: caveat, text: text})
			continue
		}
		for _, p := range a.points {
			p.text = title + ": " + p.text
			found.points = append(found.points, p)
		}
		if best == nil || a.score(a.first).beats(best.score(best.first)) {
			best = a
			found.recommended = v.Configs[i].Loop.Name()
		}
		err = cmp.Or(err, a.err)
	}
	return found, err
}
