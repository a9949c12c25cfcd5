package world

import (
	"cmp"
	"math"
	"time"
)

var experiments = []*Experiment{
	&ball,
	&wall,
	&jump,
	&spring,
	&pinball,
	&taps,
	&curling,
	&crossing,
}

// Experiments returns the experiments, starting with the ball.
func Experiments() []*Experiment { return experiments }

// Crossing returns the experiment that is a game.
func Crossing() *Experiment { return &crossing }

// An Experiment turns a small error in timing into an outcome that anyone can
// see. Its physics is what a beginner would write. It gets nothing but the length
// and the moves of each update, so it cannot tell which strategy runs it.
type Experiment struct {
	name, failure, fault, note string
	stage                      *Stage

	// trialTime is the game time from one launch to the next, in seconds.
	trialTime float64
	// launch starts trial b.trial, and step moves the body on by dt seconds.
	launch func(b *body)
	step   func(b *body, dt float64)

	// continuous means that the body goes on from one trial to the next.
	continuous bool
	// anyMap means that it can run on the user's map in place of its stage.
	anyMap bool
	// followsCursor means that the body's home is the cursor's tile.
	followsCursor bool
	// replayed means that a trial fails if the body parts from a replay.
	replayed bool
	// onFloor means that the path to keep to is the one under the body.
	onFloor bool
	// mustFinish means that a trial is not scored if its time runs out.
	mustFinish bool
	// tapped means that the scripted player takes part.
	tapped bool
	// played means that the user takes part, and that there are no trials.
	played bool
	// tunedRate, if set, is the only rate that gives the intended path.
	tunedRate int
}

// Name returns the experiment's name in flags and scripts.
func (e *Experiment) Name() string { return e.name }

// Failure says how a trial fails, as in "through the wall".
func (e *Experiment) Failure() string { return e.failure }

// Fault says why trials fail although the run is exact.
func (e *Experiment) Fault() string { return cmp.Or(e.fault, "steps too long") }

// Note says what to press to break it.
func (e *Experiment) Note() string { return e.note }

// FollowsCursor reports whether the body is tied to the cursor.
func (e *Experiment) FollowsCursor() bool { return e.followsCursor }

// PathIsOnFloor reports whether the ideal path is that of the body's shadow.
func (e *Experiment) PathIsOnFloor() bool { return e.onFloor }

// nearly forgives the rounding in a sum of steps, in seconds.
const nearly = 1e-6

func (e *Experiment) start(home Point) body {
	b := body{home: home}
	e.launch(&b)
	return b
}

// advance runs one update, and launches the next trial if its time has come. The log
// may be nil.
func (e *Experiment) advance(b *body, dt float64, log *stepLog) {
	b.age += dt
	if !b.resting {
		e.move(b, dt, log)
	}
	if e.played || b.age < e.trialTime-nearly {
		return
	}
	if !e.mustFinish {
		b.decide(passed) // unless it has failed by now
	}

	// Trials keep to a timetable in game time, so that any two runs can be compared.
	over := math.Floor((b.age + nearly) / e.trialTime)
	b.trial += int(over)
	b.age -= over * e.trialTime
	b.resting = false
	b.astray = false
	e.launch(b)
	b.outcome = undecided
	if !e.continuous && b.age > nearly {
		e.move(b, b.age, log)
	}
}

func (e *Experiment) move(b *body, dt float64, log *stepLog) {
	from := b.at
	failures := b.score.Failures
	e.step(b, dt)
	if log != nil {
		log.add(Step{from, b.at, time.Duration(dt * float64(time.Second)), b.trial, b.score.Failures > failures})
	}
}

// blend returns the place that is alpha of the way from one state to the next. A
// launch is no movement, so nothing is drawn between the two sides of one.
func (e *Experiment) blend(before, now *body, alpha float64) Point {
	switch {
	case e.continuous || before.trial == now.trial:
		return before.at.toward(now.at, alpha)
	case alpha < 1-nearly:
		return before.at
	}
	return now.at
}

// Two irrational strides, which spread trials evenly without repeating.
const (
	goldenStride = math.Phi - 1
	silverStride = math.Sqrt2 - 1
)

// spread returns a number from 0 to 1 that differs from trial to trial.
func spread(trial int, stride float64) float64 {
	_, fraction := math.Modf(0.5 + float64(trial)*stride)
	return fraction
}
