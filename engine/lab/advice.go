package lab

import (
	"math"
	"time"

	"github.com/isotick/isotick/internal/advice"
	"github.com/isotick/isotick/internal/catalog"
)

const queueAdvice = "Keep each key in a queue until an update takes it. Read once a frame, a press is lost " +
	"in a frame with no update, and repeated in one with several."

// Advice is what to do about a simulation's frames. Its wording is for people,
// and may change.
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
	// Unusable is set if no loop can be judged by these frames. Summary says why.
	Unusable bool
}

// Advise tries the remedies on the simulation's frames: interpolation, the rate,
// the cap and smoothing. It recommends only a loop that is repeatable, keeps its
// speed at any frame rate and cannot spiral, and of equals the simpler. It does
// not depend on Run, and may run beside it.
func (s *Simulation) Advise() (Advice, error) {
	err := s.check()
	if err != nil {
		return Advice{}, err
	}
	if s.Settings.Trace != nil && s.Settings.Trace.Sampled {
		const why = "No advice: this log holds samples, not every frame, so its stalls and its judder are not the game's."
		return Advice{Summary: why, Unusable: true}, nil
	}
	survey, err := s.survey()
	if err == nil && survey.RefreshGiven && survey.StepCost > 0 {
		survey.Slip, err = s.worstSlip()
	}
	if err != nil {
		return Advice{}, err
	}
	var loops []*catalog.Loop
	for _, strategy := range s.Strategies {
		loops = append(loops, catalog.Of(strategy))
	}
	answer, err := survey.Advise(loops)
	if s.Settings.FrameInput {
		answer.Points = append(answer.Points, queueAdvice)
	}
	return Advice(answer), err
}

func (s *Simulation) survey() (*advice.Survey, error) {
	machine := &s.Settings
	v := &advice.Survey{
		Refresh:         machine.refreshRate(),
		RefreshGiven:    machine.Refresh > 0,
		VariableRefresh: machine.variableRefresh(),
		Logged:          machine.Trace != nil,
		StepCost:        machine.UpdateCost(),
	}
	part := s.newExcerpt()
	screen := display{refresh: v.Refresh}
	frames := newPlayback(machine, s.Duration)
	for frames.next(0) {
		stay, displayed := screen.show(frames.dt, &frames.logged)
		v.Add(frames.dt, stay, displayed)
		part.offer(frames.elapsed, &frames.logged)
	}
	v.Slip = screen.slip(frames.elapsed)
	if len(part.frames) >= excerptFrames/10 { // or else its parts fell in a few long stalls
		v.ExcerptFrames = int64(len(part.frames))
	}

	v.LaneOf = func(loop *catalog.Loop) catalog.Lane {
		start := s.SettingsOf(loop.Strategy)
		return catalog.NewLane(start.Config, start.Interpolate, start.Extrapolate)
	}
	v.Run = func(lane catalog.Lane, phase time.Duration, excerpt bool) (advice.Run, error) {
		if excerpt {
			return s.timeLane(lane, phase, part)
		}
		return s.timeLane(lane, phase, nil)
	}
	return v, frames.err()
}

// worstSlip returns the most that the display slips against any strategy's frames, which
// are its own if steps take time.
func (s *Simulation) worstSlip() (float64, error) {
	worst := 0.0
	for _, strategy := range s.Strategies {
		r, err := startAt(s.SettingsOf(strategy), 0)
		if err == nil {
			err = s.play(r, nil)
		}
		if err != nil {
			return 0, err
		}
		slip := r.display.slip(r.rendered.Real)
		if math.Abs(slip) > math.Abs(worst) {
			worst = slip
		}
	}
	return worst, nil
}
