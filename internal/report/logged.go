package report

import (
	"fmt"
	"math"
	"slices"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/words"
)

// loggedFinding says how the game itself ran.
func loggedFinding(simulation *sim.Simulation, r *sim.Result) (string, error) {
	const subject = "Your game, as logged, "
	switch {
	case r.Known.Judder:
		return fmt.Sprintf("%s%s%s, with %s ms of mean judder.", subject, pace(r), leap(r), words.Millis(r.Judder, 2)), nil
	case r.Known.Speed:
		return subject + pace(r) + leap(r) + ".", nil
	case !r.Known.Steps:
		return subject + "cannot be judged: its own columns had to be left out.", nil
	}
	counts := fmt.Sprintf("ran %s in %s, up to %d in one.", words.Count(r.Updates, "step"), words.Count(r.Frames, "frame"), r.MaxSteps)
	match, err := matchSteps(simulation, r)
	return subject + counts + " " + match, err
}

// matchSteps says which loops run the same steps as the game.
func matchSteps(simulation *sim.Simulation, r *sim.Result) (string, error) {
	switch {
	case r.Real == 0 || r.Updates == 0:
		return "", nil
	case r.Empty+r.Several <= 1:
		return "One a frame matches fixed and variable, or any loop at the frames' own rate.", nil
	}
	perSecond := float64(r.Updates) / r.Real.Seconds()
	// The rate may be the one given, the one seen, or one that lost time has hidden.
	rates := []int{simulation.Configs[0].Rate, int(math.Round(perSecond)), int(math.Ceil(perSecond/10)) * 10}
	for _, loop := range loops.Engines() {
		rates = append(rates, loop.Engine.Rate)
	}
	for i, rate := range rates {
		if rate < 1 || rate > engine.MaxRate || slices.Contains(rates[:i], rate) {
			continue
		}
		matched, wholeSteps, err := matchingLoops(simulation, r, rate)
		if err != nil {
			return "", err
		}
		if len(matched) == 0 {
			continue
		}
		text := fmt.Sprintf("They match %s at %d a second", words.Or(matched), rate)
		if wholeSteps {
			text += fmt.Sprintf(", so it ran at %.2fx real speed", perSecond/float64(rate))
		}
		return text + ".", nil
	}
	return fmt.Sprintf("That is %.1f a second, and matches none of these loops.", perSecond), nil
}

func matchingLoops(simulation *sim.Simulation, r *sim.Result, rate int) (names []string, wholeSteps bool, err error) {
	config := simulation.Configs[0]
	config.Rate = rate
	config.Interpolate = false
	for _, config.Loop = range slices.Concat(loops.Strategies(), loops.Engines()) {
		if !config.Loop.Accumulates && !config.Loop.CanSpiral { // it runs one a frame at any rate
			continue
		}
		matches, err := simulation.RunsLoggedSteps(config, r.Frames)
		if err != nil {
			return nil, false, err
		}
		if matches {
			names = append(names, config.Loop.Name())
			wholeSteps = config.Loop.Accumulates
		}
	}
	return names, wholeSteps, nil
}
