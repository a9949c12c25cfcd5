package world_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/world"
	"github.com/isotick/isotick/mapgrid"
)

func named(t *testing.T, name string) *world.Experiment {
	t.Helper()
	i := slices.IndexFunc(world.Experiments(), func(e *world.Experiment) bool { return e.Name() == name })
	if i < 0 {
		t.Fatalf("no experiment %q", name)
	}
	return world.Experiments()[i]
}

// withTrials leaves out the crossing, whose score is the player's.
func withTrials() []*world.Experiment {
	return slices.DeleteFunc(slices.Clone(world.Experiments()), func(e *world.Experiment) bool { return e == world.Crossing() })
}

func newWorld(e *world.Experiment) *world.World {
	w := world.New(nil)
	w.SetExperiment(e)
	return w
}

func newRunner(t *testing.T, e *world.Experiment, strategy engine.Strategy, rate int, load sim.Load, seed uint64) *sim.Runner {
	t.Helper()
	config := loops.Config{Loop: loops.Of(strategy), Rate: rate, Interpolate: true}
	machine := sim.Machine{Load: load, Seed: seed}
	runner, err := sim.NewRunner(world.New(nil), sim.Settings{Config: config, Machine: machine, Experiment: e}, &engine.VirtualClock{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return runner
}

const seeds = 6

func TestWholeStepsNeverFailAtSixtyASecond(t *testing.T) {
	for _, e := range withTrials() {
		for _, strategy := range []engine.Strategy{engine.Fixed{}, engine.Accumulator{}, engine.Catchup{}, engine.Smooth{}} {
			for _, load := range sim.Loads() {
				for seed := range uint64(seeds) {
					runner := newRunner(t, e, strategy, 60, load, seed)
					runner.Loop.RunUntil(5 * time.Second)
					runner.Hitch()
					runner.Loop.RunUntil(30 * time.Second)
					score, deviation := runner.World().Score(), runner.Reading().Deviation
					if score.Trials < 2 || score.Failures > 0 || deviation > 0 {
						t.Fatalf("%s, %s, %v, seed %d: %+v, off by %v", e.Name(), strategy.Name(), load, seed, score, deviation)
					}
				}
			}
		}
	}
}

func TestEachExperimentFailsWhereItShould(t *testing.T) {
	for _, c := range []struct {
		experiment  string
		strategy    engine.Strategy
		rate        int
		load        sim.Load
		least, most float64 // the share of trials that fail
	}{
		{"ball", engine.Variable{}, 60, sim.None, 0, 0},
		{"ball", engine.Variable{}, 60, sim.Spikes, 0.3, 1},
		{"wall", engine.Variable{}, 60, sim.None, 0, 0},
		{"wall", engine.Variable{}, 60, sim.Slow, 0.5, 0.75},
		{"wall", engine.Variable{}, 60, sim.Spikes, 0.03, 0.35},
		{"wall", engine.Semifixed{}, 60, sim.Spikes, 0, 0},
		{"wall", engine.Catchup{}, 8, sim.None, 0.7, 1},
		{"jump", engine.Variable{}, 60, sim.None, 0, 0},
		{"jump", engine.Variable{}, 60, sim.Slow, 1, 1},
		{"jump", engine.Variable{}, 60, sim.Spikes, 0.1, 0.6},
		{"jump", engine.Catchup{}, 15, sim.None, 1, 1},
		{"spring", engine.Variable{}, 60, sim.None, 0, 0},
		{"spring", engine.Variable{}, 60, sim.Slow, 0.95, 1},
		{"spring", engine.Catchup{}, 15, sim.None, 0.95, 1},
		{"pinball", engine.Variable{}, 60, sim.None, 0, 0},
		{"pinball", engine.Variable{}, 60, sim.Jitter, 0.95, 1},
		{"pinball", engine.Semifixed{}, 60, sim.Jitter, 0.95, 1},
		{"pinball", engine.Catchup{}, 50, sim.Jitter, 0, 0},
	} {
		for seed := range uint64(seeds) {
			runner := newRunner(t, named(t, c.experiment), c.strategy, c.rate, c.load, seed)
			runner.Loop.RunUntil(time.Minute)
			score := runner.World().Score()
			share := float64(score.Failures) / float64(score.Trials)
			if score.Trials < 14 || share < c.least || share > c.most {
				t.Errorf("%s, %s at %d, %v, seed %d: %+v", c.experiment, c.strategy.Name(), c.rate, c.load, seed, score)
			}
		}
	}
}

func TestOneHitchTakesTheBallOffItsRingAtAnyMoment(t *testing.T) {
	for at := 100 * time.Millisecond; at < 3*time.Second; at += 70 * time.Millisecond {
		runner := newRunner(t, nil, engine.Variable{}, 60, sim.None, 1)
		runner.Loop.RunUntil(at)
		runner.Hitch()
		runner.Loop.RunUntil(at + 2*time.Second)
		if !runner.Pose().Astray {
			t.Errorf("hitch at %v: %+v", at, runner.World().Score())
		}
	}
}

func TestThePuckPartsFromItsReplayWithinTwoSeconds(t *testing.T) {
	for _, strategy := range []engine.Strategy{engine.Variable{}, engine.Semifixed{}} {
		for seed := range uint64(40) {
			runner := newRunner(t, named(t, "pinball"), strategy, 60, sim.Jitter, seed)
			runner.Loop.RunUntil(2 * time.Second)
			if runner.World().Score().Failures != 1 {
				t.Errorf("%s, seed %d", strategy.Name(), seed)
			}
		}
	}
}

func TestATrialLastsAtMostFourSeconds(t *testing.T) {
	for _, e := range withTrials() {
		w := newWorld(e)
		for range 4 * 60 {
			w.Update(time.Second/60, 1.0/60, slices.Repeat([]world.Move{world.Tap}, w.Taps(0)))
		}
		if w.Score().Trials == 0 || len(e.Note()) > 80 {
			t.Errorf("%s: %+v, and a note of %d columns", e.Name(), w.Score(), len(e.Note()))
		}
	}
}

func TestAnyUpdateLeavesTheBodyOnItsStageAndOutOfItsSolids(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, e := range withTrials() {
		w := newWorld(e)
		for range 20_000 {
			dt := time.Duration(math.Pow(10, 6+rng.Float64()*rng.Float64()*8.5)) // 1 ms to 88 hours
			w.Update(dt, dt.Seconds(), nil)
			at := w.Pose(1).Ball
			if !(at.Distance(world.Point{}) < 8) || inside(w.Stage(), at) {
				t.Fatalf("%s after %v: %+v", e.Name(), dt, at)
			}
		}
	}
}

func inside(stage *world.Stage, p world.Point) bool {
	const skin = 1e-9
	return slices.ContainsFunc(stage.Solids, func(s world.Solid) bool {
		if len(stage.Solids) > 1 { // pegs
			return math.Hypot(p.X-(s.Min.X+s.Max.X)/2, p.Y-(s.Min.Y+s.Max.Y)/2) < (s.Max.X-s.Min.X)/2-skin
		}
		return p.X > s.Min.X+skin && p.X < s.Max.X-skin && p.Y > s.Min.Y+skin && p.Y < s.Max.Y-skin && p.Z < s.Max.Z
	})
}

func TestTheCursorMovesOnEveryStageAndBreaksNoTrial(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, e := range world.Experiments() {
		runner := newRunner(t, e, engine.Catchup{}, 60, sim.Spikes, 1)
		visited := map[string]bool{}
		for now := time.Duration(0); now < time.Minute; now += 100 * time.Millisecond {
			direction := mapgrid.Direction(rng.IntN(4))
			for range rng.IntN(7) {
				runner.Loop.Send(direction)
			}
			runner.Loop.RunUntil(now)
			visited[fmt.Sprint(runner.Pose().Cursor)] = true
		}
		score, deviation := runner.World().Score(), runner.Reading().Deviation
		if len(visited) < 2 || score.Failures > 0 || deviation > 0 {
			t.Errorf("%s: %d tiles visited, %+v, off by %v", e.Name(), len(visited), score, deviation)
		}
	}
}

func TestACorrectLoopKeepsToThePathAndOnItsGhost(t *testing.T) {
	for _, e := range world.Experiments() {
		runner := newRunner(t, e, engine.Catchup{}, 60, sim.None, 1)
		for now := time.Second; now < 10*time.Second; now += 130 * time.Millisecond {
			runner.Loop.RunUntil(now)
			pose := runner.Pose()
			foreseeable := e.Name() != "taps"
			if gap := pose.Ball.Distance(runner.Ghost()); gap > 1e-4 && foreseeable {
				t.Fatalf("%s at %v: %v from its ghost", e.Name(), now, gap)
			}
			if e.PathIsOnFloor() {
				pose.Ball.Z = 0
			}
			near := func(p world.Point) bool { return p.Distance(pose.Ball) < 0.3 }
			if !slices.ContainsFunc(runner.World().Path(nil, pose), near) {
				t.Fatalf("%s at %v: %+v is off the path", e.Name(), now, pose.Ball)
			}
		}
	}
}

func TestAReferenceChangesNoGame(t *testing.T) {
	for _, e := range world.Experiments() {
		plain, watched := newWorld(e), newWorld(e)
		plain.SetRate(30)
		watched.SetRate(30)
		for n := range 40 * 30 {
			if n%100 == 0 {
				watched.Reference(1 + n)
			}
			plain.Update(time.Second/30, 1.0/30, nil)
			watched.Update(time.Second/30, 1.0/30, nil)
		}
		if plain.Score() != watched.Score() || plain.Hash() != watched.Hash() {
			t.Errorf("%s: %+v, but %+v with a reference", e.Name(), plain.Score(), watched.Score())
		}
		if e.Name() == "pinball" && plain.Score() != (world.Score{Trials: 10}) {
			t.Errorf("equal steps part from their replay: %+v", plain.Score())
		}
	}
}
