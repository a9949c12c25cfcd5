package advice

import (
	"cmp"
	"math"
	"time"

	"github.com/isotick/isotick/internal/catalog"
)

// A score is how a lane did on the surveyed frames.
type score struct {
	motion
	loss
}

type motion struct {
	judder, lag time.Duration
	// jumps is how many a run has on average, each of about jump and jumpGap apart.
	jumps         float64
	jump, jumpGap time.Duration
}

// A loss is the real time that the game did not cover, out of all that elapsed. Its
// leap is zero unless it covered a long stall in one frame.
type loss struct{ lost, elapsed, leap time.Duration }

const (
	// phaseFrames bounds the work of all the phases together.
	phaseFrames = 100_000
	// visibleLoss is how late a game must be for a player to notice.
	visibleLoss = 40 * time.Millisecond
	// fewestJumps is a jump at one phase in four, as a log shorter than their gap has.
	fewestJumps = 0.25
	// faintJudder is a mean that passes for steady, and matters less than any jump.
	faintJudder = 2 * time.Millisecond
)

// Leaps reports whether so much game time in one frame takes the game out of a player's hands.
func Leaps(advance, step time.Duration) bool {
	return advance > max(500*time.Millisecond, 2*step)
}

func (a *adviser) score(lane catalog.Lane) score { return score{a.motion(lane), a.loss(lane)} }

// motion returns the most judder of several runs that start evenly spread through
// a step. A game cannot choose its phase, and a log's is luck.
func (a *adviser) motion(lane catalog.Lane) motion {
	m, known := a.motions[lane]
	if known {
		return m
	}
	v := a.frames
	phases := v.Phases(lane.Rate, phaseFrames/cmp.Or(v.ExcerptFrames, v.frames))
	var elapsed time.Duration
	for _, phase := range phases {
		run, err := v.Run(lane, phase, v.ExcerptFrames > 0)
		a.err = cmp.Or(a.err, err)
		m.judder = max(m.judder, run.Judder)
		m.lag += run.Lag / time.Duration(len(phases))
		m.jumps += float64(run.Jumps) / float64(len(phases))
		m.jump = max(m.jump, run.Jump)
		elapsed = run.Elapsed
	}
	if m.jumps > 0 {
		m.jumpGap = v.jumpGap(elapsed.Seconds()/m.jumps, lane.Rate)
	}
	a.motions[lane] = m
	return m
}

// jumpGap takes the seconds between jumps, as counted. A few give only a rough figure,
// so if they come of the beat between steps and frames, it returns that.
func (v *Survey) jumpGap(counted float64, rate int) time.Duration {
	beat := 1 / math.Abs(math.Remainder(float64(rate), v.usualRate()))
	if math.Abs(beat-counted) < counted/4 {
		counted = beat
	}
	return time.Duration(counted * float64(time.Second))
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
	if v.StepCost > 0 || Leaps(v.longest, lane.Step()) || !lane.KeepsUp(v.longest+lane.Step()) {
		run, err := v.Run(lane, v.edgePhase(lane.Rate), false)
		a.err = cmp.Or(a.err, err)
		l = loss{lost: run.Lost, elapsed: run.Elapsed}
		if Leaps(run.Leap, lane.Step()) {
			l.leap = run.Leap
		}
	}
	a.losses[lane] = l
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
