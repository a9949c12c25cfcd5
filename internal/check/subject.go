package check

import (
	"cmp"
	"math"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/engine/lab"
	"github.com/isotick/isotick/internal/catalog"
)

// A subject is the loop being checked. It keeps the first error of any run.
type subject struct {
	lane     catalog.Lane
	machines []machine
	err      error
}

// A machine is what the loop did at one frame rate, with jitter.
type machine struct {
	fps    int
	speed  float64
	frames []frame
}

// frame is what the game saw of one.
type frame struct {
	updates           int
	shortest, longest float64 // of the updates, in seconds
	covered           time.Duration
	drawing           catalog.Drawing
}

func newSubject(lane catalog.Lane) *subject {
	s := &subject{lane: lane}
	for _, fps := range []int{30, 60, 144, 240} {
		var times []time.Duration
		result := s.simulate(machineAt(fps, lab.Jitter), 10*time.Second, func(f *lab.Frame) {
			times = append(times, f.Last.Dt)
		})
		s.machines = append(s.machines, machine{fps: fps, speed: result.MeanSpeed, frames: s.play(times)})
	}
	return s
}

func machineAt(fps int, load lab.Load) lab.Settings {
	return lab.Settings{Config: engine.Config{FPS: fps}, Load: load}
}

// simulate runs the loop as the simulate command would. Each may be nil.
func (s *subject) simulate(settings lab.Settings, span time.Duration, each func(*lab.Frame)) lab.Result {
	if s.err != nil {
		return lab.Result{}
	}
	settings.Config = s.lane.Config(settings.Config)
	settings.Interpolate = s.lane.Interpolate
	settings.Seed = 1 // the demo's
	sim := lab.Simulation{Settings: settings, Duration: span}
	result, err := sim.RunFrames(settings.Strategy, func(f *lab.Frame) error {
		if each != nil {
			each(f)
		}
		return nil
	})
	s.err = err
	return result
}

// play runs the loop through frames of these times, for a game that notes each call.
func (s *subject) play(times []time.Duration) []frame {
	if s.err != nil {
		return nil
	}
	var game frame
	loop, err := engine.New(&game, s.lane.Config(engine.Config{Clock: &engine.VirtualClock{}}))
	if err != nil {
		s.err = err
		return nil
	}
	script, scripted := loop.Planner().(catalog.Script)

	var frames []frame
	for _, dt := range times {
		game = frame{shortest: math.Inf(1)}
		loop.Advance(dt)
		if scripted { // the engine renders once, whatever the script did
			game.drawing = script.Drawing()
			s.err = cmp.Or(s.err, script.Err())
		}
		frames = append(frames, game)
	}
	return frames
}

// Update implements engine.Game.
func (f *frame) Update(step engine.Step, _ []struct{}) {
	f.updates++
	f.shortest = min(f.shortest, step.Seconds)
	f.longest = max(f.longest, step.Seconds)
	f.covered += step.Dt
}

// Render implements engine.Game.
func (f *frame) Render(alpha float64) {
	f.drawing = catalog.Drawing{Times: f.drawing.Times + 1, Updates: f.updates, Alpha: alpha}
}

// updateLengths returns the extremes over all the machines, in seconds.
func (s *subject) updateLengths() (shortest, longest float64) {
	shortest = math.Inf(1)
	for _, m := range s.machines {
		for _, f := range m.frames {
			shortest = min(shortest, f.shortest)
			longest = max(longest, f.longest)
		}
	}
	return shortest, longest
}
