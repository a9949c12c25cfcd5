package advice

import (
	"cmp"
	"time"

	"github.com/isotick/isotick/internal/catalog"
)

// A score is how a lane did on the surveyed frames.
type score struct {
	motion
	loss
}

type motion struct{ judder, lag time.Duration }

// A loss is the real time that the game did not cover, out of all that elapsed.
type loss struct{ lost, elapsed time.Duration }

const (
	// mostPhases is even, for a loop that rounds and so has its edge at half a step.
	mostPhases = 14
	// phaseFrames bounds the work of all the phases together.
	phaseFrames = 100_000
	// visibleLoss is how late a game must be for a player to notice.
	visibleLoss = 40 * time.Millisecond
)

func (a *adviser) score(lane catalog.Lane) score { return score{a.motion(lane), a.loss(lane)} }

// motion returns the most judder of several runs that start evenly spread through
// a step. A game cannot choose its phase, and a log's is luck.
func (a *adviser) motion(lane catalog.Lane) motion {
	worst, known := a.motions[lane]
	if known {
		return worst
	}
	v := a.frames
	frames := cmp.Or(v.ExcerptFrames, v.frames)
	phases := time.Duration(max(1, min(phaseFrames/frames, mostPhases)))
	edge, step := v.edgePhase(lane.Rate), lane.Step()
	for i := range phases {
		run, err := v.Run(lane, (edge+step*i/phases)%step, v.ExcerptFrames > 0)
		a.err = cmp.Or(a.err, err)
		worst.judder = max(worst.judder, run.Judder)
		worst.lag += run.Lag / phases
	}
	a.motions[lane] = worst
	return worst
}

// loss plays all the frames, since one hitch can be the whole loss.
func (a *adviser) loss(lane catalog.Lane) loss {
	lane.Interpolate = a.first.Interpolate // how a loop draws costs it no time
	l, known := a.losses[lane]
	if known {
		return l
	}
	v := a.frames
	l.elapsed = v.elapsed
	if v.StepCost > 0 || !lane.KeepsUp(v.longest+lane.Step()) {
		run, err := v.Run(lane, v.edgePhase(lane.Rate), false)
		a.err = cmp.Or(a.err, err)
		l = loss{run.Lost, run.Elapsed}
	}
	a.losses[lane] = l
	return l
}

// steadierThan reports whether there is less judder than in another run, by
// enough to be worth a change.
func (m motion) steadierThan(other motion) bool {
	gain := other.judder - m.judder
	return gain >= 100*time.Microsecond && gain >= other.judder/5
}

// smallerThan reports whether less time is lost than in another run, by enough
// to be seen.
func (l loss) smallerThan(other loss) bool {
	return other.lost-l.lost > min(visibleLoss, other.elapsed/10)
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
