package report

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/engine/lab"
	"github.com/isotick/isotick/engine/lab/framelog"
	"github.com/isotick/isotick/internal/catalog"
	"github.com/isotick/isotick/internal/plural"
)

// loggedFinding says how the game itself ran.
func loggedFinding(r *run) (string, error) {
	const subject = "Your game, as logged, "
	switch {
	case r.can.judder:
		return fmt.Sprintf("%s%s%s, with %.2f ms of mean judder.", subject, pace(r), leap(r), r.JudderMean.Seconds()*1000), nil
	case r.can.speed:
		return subject + pace(r) + leap(r) + ".", nil
	case !r.can.steps:
		return subject + "cannot be judged: its own columns had to be left out.", nil
	}
	counts := fmt.Sprintf("ran %s in %s, up to %d in one.", plural.Of(r.Updates, "step"), plural.Of(r.Frames, "frame"), r.MaxSteps)
	match, err := matchSteps(r)
	return subject + counts + " " + match, err
}

// matchSteps says which loops run the same steps as the game.
func matchSteps(r *run) (string, error) {
	switch {
	case r.Real == 0 || r.Updates == 0:
		return "", nil
	case r.Empty+r.Several <= 1:
		return "One a frame matches fixed and variable, or any loop at the frames' own rate.", nil
	}
	perSecond := float64(r.Updates) / r.Real.Seconds()
	// The rate may be the one given, the one seen, or one that lost time has hidden.
	rates := []int{r.settings.Rate, int(math.Round(perSecond)), int(math.Ceil(perSecond/10)) * 10}
	for _, loop := range catalog.Engines() {
		rates = append(rates, loop.Engine.Rate)
	}
	for i, rate := range rates {
		if rate < 1 || rate > engine.MaxRate || slices.Contains(rates[:i], rate) {
			continue
		}
		loops, err := matchingLoops(r, rate)
		if err != nil {
			return "", err
		}
		if len(loops) == 0 {
			continue
		}
		text := fmt.Sprintf("They match %s at %d a second", orList(loops), rate)
		if loops[len(loops)-1].Accumulates { // or else its updates are not all whole steps
			text += fmt.Sprintf(", so it ran at %.2fx real speed", perSecond/float64(rate))
		}
		return text + ".", nil
	}
	return fmt.Sprintf("That is %.1f a second, and matches none of these loops.", perSecond), nil
}

func matchingLoops(r *run, rate int) ([]*catalog.Loop, error) {
	var loops []*catalog.Loop
	for _, loop := range slices.Concat(catalog.Strategies(), catalog.Engines()) {
		if !loop.Accumulates && !loop.CanSpiral { // it runs one a frame at any rate
			continue
		}
		config := r.settings.Config
		config.Strategy = loop.Strategy
		config.Rate = rate
		ok, err := matches(config, r.settings.Trace, r.Frames)
		if err != nil {
			return nil, err
		}
		if ok {
			loops = append(loops, loop)
		}
	}
	return loops, nil
}

// matches reports whether a loop runs the log's steps. A game starts at a phase of its own, and
// reads its clock a moment away from the log's, so a step may fall in the frame beside.
func matches(config engine.Config, log *framelog.Log, frames int64) (bool, error) {
	const (
		enough  = 100_000 // frames
		leeway  = 2       // steps, between the furthest ahead and the furthest behind
		longest = time.Minute
	)
	stepper, err := engine.NewStepper(config)
	if err != nil {
		return false, err
	}
	cursor := log.Cursor()
	cursor.Next() // the first frame's steps may be for time before the log
	var ahead, most, least int
	var compared, equal int64
	for compared < min(frames-1, enough) {
		dt, _ := cursor.Next()
		steps := 0
		for range stepper.Frame(min(dt, longest)) {
			steps++
		}
		compared++
		if steps == cursor.Game().Steps {
			equal++
		}
		ahead += steps - cursor.Game().Steps
		most = max(most, ahead)
		least = min(least, ahead)
		if most-least > leeway {
			return false, cursor.Err()
		}
	}
	return compared > 0 && 2*equal >= compared, cursor.Err()
}

func orList(loops []*catalog.Loop) string {
	var names []string
	for _, loop := range loops {
		names = append(names, loop.Name())
	}
	last := len(names) - 1
	if last == 0 {
		return names[0]
	}
	return strings.Join(names[:last], ", ") + " or " + names[last]
}

// loggedRun returns the game's own run, if the log has it.
func loggedRun(sim *lab.Simulation) ([]run, error) {
	if !hasLogged(sim) {
		return nil, nil
	}
	result, err := sim.RunLogged(nil)
	return []run{{Result: result, settings: sim.Settings, can: loggedMeasurable(sim)}}, err
}

func hasLogged(sim *lab.Simulation) bool {
	return sim.Settings.Trace != nil && sim.Settings.Trace.Game != framelog.GameColumns{}
}

func loggedMeasurable(sim *lab.Simulation) measurable {
	has := sim.Settings.Trace.Game
	return measurable{steps: has.Steps, game: has.Sim, judder: has.Shown, speed: has.Sim || has.Shown}
}
