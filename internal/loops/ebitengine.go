package loops

import (
	"time"

	"github.com/isotick/isotick/engine"
)

var ebitengine = Loop{
	Strategy:    ebitengineLoop{},
	Note:        "Locks its steps to the frames, and catches up 5 at most. Press h to see.",
	Accumulates: true,
	Repeatable:  true,
	KeepsSpeed:  true,
	Listing:     ebitengineListing,
	Engine: &Engine{
		Title:       "Ebitengine",
		Rate:        60,
		RateSetting: "ebiten.SetTPS",
	},
}

func ebitengineListing(c Config) []Line {
	return []Line{
		{"acc += dt", Add},
		{"acc = min(acc, max(5*step, 5.0/60))", Drop},
		{"for range lockedOrRounded(acc / step) {", Repeat},
		{"    " + c.update("step"), Update},
		{"    acc -= step", Drain},
		closeBlock,
		c.render("acc/step + 0.5"),
	}
}

// ebitengineLoop is Ebitengine's clock. It rounds to the nearest step, unless
// frames and steps are in a simple ratio, which it then keeps to.
type ebitengineLoop struct{}

func (ebitengineLoop) Name() string { return "ebitengine" }

func (e ebitengineLoop) Plan(f engine.Frame) engine.Plan { return e.Start(0).Plan(f) }

func (ebitengineLoop) Start(owed time.Duration) engine.Strategy {
	return &ebitengineState{acc: owed}
}

const (
	ebitengineMaxSteps = 5
	ebitengineSamples  = 8 // in the mean frame time
	ebitengineCredits  = 8 // odd frames in a row that the mean ignores
)

type ebitengineState struct {
	ebitengineLoop
	acc        time.Duration
	idleFrames int // since the last step

	mean, deviation time.Duration // of frame times
	samples         int
	credits         int
	skipped         bool // an odd frame was ignored
}

func (e *ebitengineState) Plan(f engine.Frame) engine.Plan {
	step := time.Second / time.Duration(f.Rate)
	e.learn(f.Dt)

	e.acc += f.Dt
	limit := max(ebitengineMaxSteps*time.Second/60, ebitengineMaxSteps*step)
	cut := max(0, e.acc-limit)
	e.acc -= cut

	steps := e.steps(f.Dt, step)
	e.acc -= time.Duration(steps) * step
	if steps > 0 {
		e.idleFrames = 0
	} else {
		e.idleFrames++
	}

	// Ebitengine gives a game no fraction. Since it rounds to the nearest step,
	// the one that a game would work out is half a step on, and short of a whole.
	fraction := clamp(float64(e.acc)/float64(step)+0.5, 0, 0.99999)
	return withRemainder(f, engine.Plan{Steps: steps, Discard: cut}, fraction)
}

// learn adds dt to the mean frame time, unless it looks like a hitch.
func (e *ebitengineState) learn(dt time.Duration) {
	difference := (dt - e.mean).Abs()
	short := 2*dt < e.mean
	odd := difference > max(e.mean/4, 6*e.deviation) || short && e.credits < ebitengineCredits
	switch {
	case e.samples < ebitengineSamples:
		if short || dt > 2*e.mean {
			e.samples = 0
		}
	case !odd:
		e.credits = ebitengineCredits
	case e.credits > 0:
		e.credits--
		e.skipped = true
		return
	}
	e.samples = min(e.samples+1, ebitengineSamples)
	e.mean += (dt - e.mean) / time.Duration(e.samples)
	e.deviation += (difference - e.deviation) / time.Duration(e.samples)
}

// steps returns how many steps the frame runs.
func (e *ebitengineState) steps(dt, step time.Duration) int {
	if e.samples >= 3 {
		steps, locked := e.stepsPerFrame(dt, step)
		if locked {
			return steps
		}
		steps, locked = e.framesPerStep(step)
		if locked {
			return steps
		}
	}
	steps := max(0, nearest(e.acc, step))
	if steps > 0 {
		e.skipped = false
	}
	return steps
}

// stepsPerFrame is the lock for frames that last a whole number of steps.
func (e *ebitengineState) stepsPerFrame(dt, step time.Duration) (steps int, locked bool) {
	steps = nearest(dt, step)
	if steps < 1 || steps > ebitengineMaxSteps {
		return 0, false
	}
	covered := time.Duration(steps) * step
	inRatio := (e.mean - covered).Abs() < step/16
	return steps, inRatio && (e.acc-covered).Abs() < step
}

// framesPerStep is the lock for steps that last two to four frames.
func (e *ebitengineState) framesPerStep(step time.Duration) (steps int, locked bool) {
	if e.mean <= 0 || e.skipped {
		return 0, false
	}
	frames := nearest(step, e.mean)
	if frames < 2 || frames > 4 {
		return 0, false
	}
	if e.idleFrames >= frames-1 {
		steps = 1
	}
	covered := time.Duration(steps) * step
	inRatio := (time.Duration(frames)*e.mean - step).Abs() < step/16
	return steps, inRatio && (e.acc-covered).Abs() < step/2+step/time.Duration(2*frames)
}

// nearest returns the whole number of units nearest to d.
func nearest(d, unit time.Duration) int { return int((d + unit/2) / unit) }
