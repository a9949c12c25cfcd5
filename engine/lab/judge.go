package lab

import (
	"math"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/engine/world"
)

// maxIdealSteps is the most that a live judge runs of the ideal run at once.
const maxIdealSteps = 16 * updateBudget

// A judge compares a rig with an ideal run. It starts over with each strategy
// and rate, so that none is blamed for the one before.
type judge struct {
	// An ideal run only goes forward, so the present has one of its own.
	reference, present world.Reference
	// The rig's real and game time at the start.
	startReal, startGame time.Duration

	reached   time.Duration // the game time that the ideal run has got to
	deviation float64       // the largest since the start
	uneven    bool          // an update was not a whole step
	stale     bool          // the settings have changed, and no frame has ended since
}

func (j *judge) start(w *world.World, rate int, st *engine.Stats) {
	*j = judge{
		reference: w.Reference(rate),
		present:   w.Reference(rate),
		startReal: st.Real - st.Owed,
		startGame: st.Game,
		reached:   st.Game,
	}
}

// distance takes the ideal run on to a game time, and returns how far the body
// is from it.
func (j *judge) distance(game time.Duration) float64 {
	j.reached = game
	return j.reference.Deviation(game - j.startGame)
}

// judgeFrame follows each frame.
func (r *Rig) judgeFrame() {
	j := &r.judge
	switch {
	case r.noPhysics:
	case r.offline && !j.uneven: // so far the world is the ideal run
	case j.stale:
		j.start(r.world, r.rate, &r.rendered)
	case r.loop.Step > 0 && !j.uneven:
		// The world is the ideal run of that step, which may be of no whole rate.
		j.distance(r.rendered.Game)
	case r.judgeCanReach(r.rendered.Game):
		j.deviation = max(j.deviation, j.distance(r.rendered.Game))
	default:
		deviation := max(j.deviation, distanceFromPath(r.world))
		j.start(r.world, r.rate, &r.rendered)
		j.deviation = deviation
	}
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

// keepJudgeUp spreads the ideal run's work over a long frame, which can be
// interrupted, rather than leave it all to the frame's end, which cannot.
func (r *Rig) keepJudgeUp() {
	game := r.Loop.Stats().Game
	if !r.judge.stale && r.judgeCanReach(game) {
		r.judge.distance(game)
	}
}

func (r *Rig) judgeCanReach(game time.Duration) bool {
	return r.offline || game-r.judge.reached <= maxIdealSteps*r.step
}

// Reading is how a Rig is doing.
type Reading struct {
	engine.Stats
	// Drift is how far game time has got ahead of real time, and Deviation the
	// body's largest distance from the ideal run, under this strategy and rate.
	Drift     time.Duration
	Deviation float64
	Verdict   Verdict
	// Judder and Lag are means over the frames displayed in the last two seconds.
	Judder, Lag time.Duration
}

// Reading takes a reading, even in the middle of a frame.
func (r *Rig) Reading() Reading {
	st := r.Loop.Stats()
	justBegun := st.Frames > r.rendered.Frames && st.Last.Updates == 0
	if justBegun && !r.Loop.Paused() {
		st = r.rendered // the new frame has done nothing to judge yet
	}

	e := evidence{frames: r.recent.total(), blend: r.picture.blend}
	if !r.judge.stale {
		// The part of a step in the accumulator is not lateness.
		game := st.Game + min(st.Owed, r.step) - r.judge.startGame
		elapsed := st.Real + st.Last.Busy - r.judge.startReal
		e.drift = game - elapsed
		e.deviation = r.judge.deviation
		e.spiralling = r.spiralling(&st)
		measured := st.FPS > 0
		if measured && speedCounts(st.Speed, e.drift, elapsed) {
			e.span = time.Second
			e.gain = time.Duration((min(st.Speed, engine.MaxRate) - 1) * float64(time.Second))
		}
	}

	return Reading{
		Stats:     st,
		Drift:     e.drift,
		Deviation: e.deviation,
		Verdict:   e.verdict(),
		Judder:    e.frames.meanJudder(),
		Lag:       e.frames.meanLag(),
	}
}

// speedCounts reports whether a speed is the doing of a loop that has run for elapsed.
// It is measured over about a second, so at first it may be the last loop's, and
// counts only if the loop's own drift bears it out.
func speedCounts(speed float64, drift, elapsed time.Duration) bool {
	const window = 1200 * time.Millisecond
	switch {
	case elapsed > window:
		return true
	case speed > 1:
		return drift > visibleDrift
	}
	return drift < -visibleDrift
}

// spiralling reports whether the latest frame in st is part of a spiral.
func (r *Rig) spiralling(st *engine.Stats) bool {
	if !r.loop.CanSpiral {
		return false
	}
	before, ok := r.Frame(st.Frames - 1)
	return ok && r.overloadGrows(&before, &st.Last)
}
