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
	text := "Your game, as logged, "
	if r.can.speed {
		text += pace(r) + leap(r)
		if r.can.judder {
			text += fmt.Sprintf(", with %.2f ms of mean judder", r.JudderMean.Seconds()*1000)
		}
		return text + ".", nil
	}

	text += fmt.Sprintf("ran %s in %s, up to %d in one.", plural.Of(r.Updates, "step"), plural.Of(r.Frames, "frame"), r.MaxSteps)
	if r.Real == 0 || r.Updates == 0 {
		return text, nil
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
		names, err := matchingLoops(r, rate)
		if err != nil || len(names) > 0 {
			return fmt.Sprintf("%s They match %s at %d a second, and so %.2fx real speed.",
				text, orList(names), rate, perSecond/float64(rate)), err
		}
	}
	return fmt.Sprintf("%s That is %.1f a second, and matches none of these loops.", text, perSecond), nil
}

func matchingLoops(r *run, rate int) ([]string, error) {
	var names []string
	for _, loop := range slices.Concat(catalog.Strategies(), catalog.Engines()) {
		config := r.settings.Config
		config.Strategy = loop.Strategy
		config.Rate = rate
		ok, err := matches(config, r.settings.Trace, r.Frames)
		if err != nil {
			return nil, err
		}
		if ok {
			names = append(names, loop.Name())
		}
	}
	return names, nil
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

func orList(names []string) string {
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	last := len(names) - 1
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
