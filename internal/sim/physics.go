package sim

import (
	"cmp"
	"math"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/world"
)

// livePatience is the most steps of an ideal run that may hold up the screen at once.
const livePatience = 16 * updateBudget

// Outcome is how the game has gone under one loop and rate.
type Outcome struct {
	// Deviation is the body's largest distance from the ideal run, in tiles.
	Deviation float64
	world.Score
	Presses Presses
}

// physics is the game that a Runner's updates drive, and the ideal run that it is held to:
// whole steps on a perfect clock. A nil physics ignores what a Runner tells it.
type physics struct {
	world *world.World
	keys  keyboard
	pose  world.Pose // as of the last render

	rate      int
	wholeStep float64 // in seconds
	patience  float64 // in steps

	// An ideal run only goes forward, so each use has its own. The twin keeps level with
	// the world, and is needed only once an update has been no whole step.
	ghost, present, twin world.Reference
	uneven               bool
	twinOwes             time.Duration
	deviation            float64
	score                world.Score // as of the last frame that ended
}

func (p *physics) reset(config loops.Config) {
	if p != nil {
		p.world.Reset()
		p.keys = keyboard{}
		p.restart(config)
		p.draw(1)
	}
}

// restart starts the experiment and its score over, for another loop or rate.
func (p *physics) restart(config loops.Config) {
	if p != nil {
		p.rate = config.IdealRate()
		p.wholeStep = cmp.Or(config.Loop.Step, 1/float64(p.rate))
		p.world.Restart()
		p.world.SetRate(p.rate)
		p.score = world.Score{}
		p.keys.presses = Presses{}
	}
}

func (p *physics) startIdealRun() {
	if p != nil {
		p.startGhosts()
		p.uneven = false
		p.deviation = 0
	}
}

func (p *physics) startGhosts() {
	if p != nil {
		p.ghost = p.world.Reference(p.rate)
		p.present = p.ghost
	}
}

func (p *physics) draw(position float64) {
	if p != nil {
		p.pose = p.world.Pose(position)
	}
}

func (p *physics) outcome() Outcome {
	if p == nil {
		return Outcome{}
	}
	return Outcome{p.deviation, p.score, p.keys.presses}
}

func (p *physics) update(step engine.Step, moves []world.Move) {
	if !p.uneven && step.Seconds != p.wholeStep {
		p.uneven = true
		p.startTwin()
	}
	p.twinOwes += step.Dt
	p.world.Update(step.Dt, step.Seconds, moves)
}

func (p *physics) startTwin() {
	p.twin = p.world.Reference(p.rate)
	p.twinOwes = 0
}

// keepUp takes the twin on to the world's game time, and returns the body's distance from
// it. A long frame calls it as it goes, since updates can be interrupted and this cannot.
func (p *physics) keepUp() float64 {
	if !p.uneven {
		return 0
	}
	if p.twinOwes.Seconds()*float64(p.rate) > p.patience {
		p.startTwin()
		return distanceFromPath(p.world)
	}
	p.twinOwes = 0
	return p.twin.Deviation()
}

func (p *physics) endFrame() {
	p.deviation = max(p.deviation, p.keepUp())
	p.score = p.world.Score()
}

// distanceFromPath is for an update too long to take the ideal run through. Wherever
// on its path that run has got to, the body is no nearer to it than this.
func distanceFromPath(w *world.World) float64 {
	pose := w.Pose(1)
	if w.Experiment().PathIsOnFloor() {
		pose.Ball.Z = 0
	}
	nearest := math.Inf(1)
	for _, p := range w.Path(nil, pose) {
		nearest = min(nearest, p.Distance(pose.Ball))
	}
	return nearest
}
