package advice

import (
	"cmp"
	"time"

	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/world"
)

// A score is how a config did on the surveyed frames.
type score struct {
	motion
	loss
}

type motion struct {
	judder, lag time.Duration
	// jumps is how many a run has on average, each of about jump and jumpGap apart.
	jumps         float64
	jump, jumpGap time.Duration
	// uneven is the meter's verdict, at any starting phase.
	uneven bool
}

// A loss is the real time that the game did not cover, out of all that elapsed. Its
// leap is zero unless it covered a long stall in one frame.
type loss struct{ lost, elapsed, leap time.Duration }

const (
	// fewestJumps is the least mean count that matters. A log can be shorter than the gap
	// between jumps, and then has one at only some starting phases: here, one in four.
	fewestJumps = 0.25
	// faintJudder is a mean that passes for steady, and matters less than any jump.
	faintJudder = 2 * time.Millisecond
)

func (a *adviser) score(config loops.Config) score { return score{a.motion(config), a.loss(config)} }

// motion returns the most judder of several runs that start evenly spread through
// a step. A game cannot choose its phase, and a log's is luck.
func (a *adviser) motion(config loops.Config) motion {
	m, known := a.motions[config]
	if known {
		return m
	}
	runs, err := a.frames.Sample(config)
	a.err = cmp.Or(a.err, err)
	for i := range runs {
		run := &runs[i]
		m.judder = max(m.judder, run.CalmJudder)
		m.lag += run.Lag / time.Duration(len(runs))
		m.jumps += float64(run.Jumps) / float64(len(runs))
		m.jump = max(m.jump, run.Jump)
		m.uneven = m.uneven || run.Motion != sim.Steady
	}
	if m.jumps > 0 {
		m.jumpGap = time.Duration(float64(runs[0].Elapsed) / m.jumps)
	}
	a.motions[config] = m
	return m
}

// steady reports whether a config moves evenly, but for the frames' own hitches.
func (a *adviser) steady(config loops.Config) bool {
	m := a.motion(config)
	return !m.uneven && (m.jumps < fewestJumps || a.frames.hitches > 0)
}

// runTrials returns the experiment's score under a config, or none if nobody asked for it.
func (a *adviser) runTrials(config loops.Config) world.Score {
	v := a.frames
	if !v.BodyMatters() {
		return world.Score{}
	}
	withBody := sim.Simulation{Machine: v.Machine, Experiment: v.Experiment, Duration: v.Duration}
	result, err := withBody.Run(config, nil)
	a.err = cmp.Or(a.err, err)
	return result.Score
}

// loss is the figure that the gate goes by. It plays all the frames, since one hitch can
// be the whole loss.
func (a *adviser) loss(config loops.Config) loss {
	// How a loop draws, and how it reads keys, cost it no time.
	config.Interpolate = a.first.Interpolate
	config.FrameInput = false
	l, known := a.losses[config]
	if known {
		return l
	}
	v := a.frames
	l.elapsed = v.Elapsed
	if v.UpdateCost() > 0 || sim.Leaps(v.longest, config.Step()) || !sim.KeepsUp(config, v.longest+config.Step()) {
		run, err := v.Loss(config)
		a.err = cmp.Or(a.err, err)
		l = loss{lost: run.Lost, elapsed: run.Elapsed}
		if sim.Leaps(run.Leap, config.Step()) {
			l.leap = run.Leap
		}
	}
	a.losses[config] = l
	return l
}

// steadierThan reports whether a run is enough steadier than another to be worth a change.
// A jump now and then is lost in a mean, but is what a player sees.
func (m motion) steadierThan(other motion) bool {
	switch {
	case m.fewerJumpsThan(other) && m.judder < other.judder+faintJudder:
		return true
	case other.fewerJumpsThan(m) && other.judder < m.judder+faintJudder:
		return false
	}
	return m.lessJudderThan(other)
}

// lessJudderThan wants a fifth off the mean, and at least 0.1 ms: less is a timer's noise.
func (m motion) lessJudderThan(other motion) bool {
	gain := other.judder - m.judder
	return gain >= 100*time.Microsecond && gain >= other.judder/5
}

func (m motion) fewerJumpsThan(other motion) bool {
	return other.jumps-m.jumps >= max(fewestJumps, other.jumps/2)
}

// hidesJumps reports whether the mean looks harmless although there are jumps.
func (m motion) hidesJumps() bool { return m.jumps >= fewestJumps && m.judder < faintJudder/2 }

// smallerThan reports whether less time is lost than in another run, by enough
// to be seen.
func (l loss) smallerThan(other loss) bool {
	return other.lost-l.lost > min(sim.VisibleDrift, other.elapsed/10)
}

// muchSmallerThan is steadierThan for lost time.
func (l loss) muchSmallerThan(other loss) bool {
	return l.smallerThan(other) && other.lost-l.lost >= other.lost/5
}

// crawls reports whether the game is slowed as a whole, not just late.
func (l loss) crawls() bool { return l.lost > l.elapsed/10 }

// beats puts the game's speed first, then judder, then the time lost in hitches.
func (t score) beats(other score) bool {
	switch {
	case t.crawls() != other.crawls():
		return other.crawls()
	case t.steadierThan(other.motion):
		return true
	case other.steadierThan(t.motion):
		return false
	}
	return t.muchSmallerThan(other.loss)
}
