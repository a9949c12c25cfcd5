package report

import (
	"fmt"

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
	case r.OneStepAFrame():
		return "One a frame matches fixed and variable, or any loop at the frames' own rate.", nil
	}
	perSecond := float64(r.Updates) / r.Real.Seconds()
	rate, matched, err := simulation.MatchSteps(r)
	if len(matched) == 0 {
		return fmt.Sprintf("That is %.1f a second, and matches none of these loops.", perSecond), err
	}
	var names []string
	for _, loop := range matched {
		names = append(names, loop.Name())
	}
	text := fmt.Sprintf("They match %s at %d a second", words.Or(names), rate)
	if matched[len(matched)-1].Accumulates { // or else its steps are not all whole
		text += fmt.Sprintf(", so it ran at %.2fx real speed", perSecond/float64(rate))
	}
	return text + ".", nil
}
