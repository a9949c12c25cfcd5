package check

import (
	"fmt"
	"time"

	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/sim"
)

// A subject is the loop being checked, and what it did at each frame rate, with jitter.
type subject struct {
	lane loops.Lane
	err  error // of the first run that failed

	machines          []machine
	shortest, longest float64 // of all its updates, in seconds
	frames, drawnWell int
	badDrawing        Result // the first frame that was not drawn well
}

type machine struct {
	fps   int
	speed float64
}

func (s *subject) runAtEachFrameRate() {
	for _, fps := range []int{30, 60, 144, 240} {
		result := s.simulate(sim.Machine{FPS: fps, Load: sim.Jitter}, 10*time.Second, func(f *sim.Frame) { s.note(f, fps) })
		s.machines = append(s.machines, machine{fps: fps, speed: result.MeanSpeed})
	}
}

func (s *subject) note(f *sim.Frame, fps int) {
	for _, batch := range f.Lengths {
		s.shortest = min(s.shortest, batch.Seconds)
		s.longest = max(s.longest, batch.Seconds)
	}
	s.frames++
	symptom := drawingFault(f)
	if symptom == "" {
		s.drawnWell++
	} else if s.badDrawing.Symptom == "" {
		s.badDrawing = Result{Symptom: symptom, Flags: fmt.Sprintf("--fps %d --load jitter --code on --slow-motion", fps)}
	}
}

func drawingFault(f *sim.Frame) string {
	switch {
	case f.Drawing.Times == 0:
		return "Some frames draw nothing, so the last picture stays on the screen."
	case f.Drawing.Times > 1:
		return "The frame rate falls, as the game draws pictures that nobody sees."
	case f.Drawing.Updates < f.Updates:
		return "The picture is drawn before the game moves, so keys show a frame late."
	}
	return ""
}

// simulate runs the loop as the simulate command would.
func (s *subject) simulate(machine sim.Machine, span time.Duration, each func(*sim.Frame)) sim.Result {
	if s.err != nil {
		return sim.Result{}
	}
	machine.Seed = 1 // the demo's
	simulation := sim.Simulation{Machine: machine, Duration: span, TimingOnly: true}
	result, err := simulation.Run(s.lane, func(f *sim.Frame) error {
		each(f)
		return nil
	})
	s.err = err
	return result
}
