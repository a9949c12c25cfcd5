package loops

import (
	"fmt"
	"math"
	"time"

	"github.com/isotick/isotick/engine"
)

// phaserMinFPS is the frame rate below which Phaser ignores a frame's time.
const phaserMinFPS = 5

var phaser = Loop{
	Strategy:    phaserLoop{limit: time.Second / phaserMinFPS},
	Note:        "Steps by the mean of ten frames, less any over 200 ms. Press h for one.",
	Accumulates: true,
	Repeatable:  true,
	KeepsSpeed:  true,
	Listing:     phaserListing,
	Engine: &Engine{
		Title:            "Phaser",
		Rate:             60,
		RateSetting:      "Arcade physics' fps",
		CapSetting:       "the game config's fps.min",
		SmoothingSetting: "fps.smoothStep",
		Unsmoothed:       limited{name: "phaser", limit: math.MaxInt64},
		Raised:           raisePhaser,
	},
}

func raisePhaser(factor int, _ bool) (engine.Strategy, string) {
	limit := time.Duration(factor) * time.Second / phaserMinFPS
	return phaserLoop{limit: limit}, fmt.Sprintf("%.3g", 1/limit.Seconds())
}

func phaserListing(c Config) []Line {
	return []Line{
		{"if dt > 0.2 { dt = dtTenFramesAgo }", Drop},
		{"acc += meanOfLastTen(dt)", Add},
		{"for acc >= step {", Repeat},
		{"    " + c.update("step"), Update},
		{"    acc -= step", Drain},
		closeBlock,
		c.render("acc/step"),
	}
}

// phaserLoop is Phaser's time step feeding Arcade physics.
type phaserLoop struct{ limit time.Duration }

func (phaserLoop) Name() string { return "phaser" }

func (p phaserLoop) Plan(f engine.Frame) engine.Plan { return p.Start(0).Plan(f) }

func (p phaserLoop) Start(owed time.Duration) engine.Strategy {
	state := &phaserState{phaserLoop: p, acc: milliseconds(owed)}
	for i := range state.recent {
		state.recent[i] = 1000.0 / 60
	}
	return state
}

// phaserState is in float64 milliseconds, as Phaser's is.
type phaserState struct {
	phaserLoop
	recent [10]float64 // frame times
	oldest int
	acc    float64
}

func (p *phaserState) Plan(f engine.Frame) engine.Plan {
	var plan engine.Plan
	if f.Dt > p.limit {
		// The time from ten frames ago stays, and so counts in this one's place.
		plan.Discard = f.Dt - time.Duration(math.Round(p.recent[p.oldest]*1e6))
	} else {
		p.recent[p.oldest] = milliseconds(f.Dt)
	}
	p.oldest = (p.oldest + 1) % len(p.recent)

	sum := 0.0
	for _, dt := range p.recent {
		sum += dt
	}
	p.acc += sum / float64(len(p.recent))

	// Without the tolerance, float64 would decide whether a perfect 60 Hz clock
	// beats against 60 steps a second.
	const tolerance = 1e-5
	step := 1000 / float64(f.Rate)
	for p.acc >= step-tolerance {
		plan.Steps++
		p.acc -= step
	}
	return withRemainder(f, plan, p.acc/step)
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }
