package sim

import (
	"cmp"
	"time"
)

// Figures are what the meter makes of a stretch of frames.
type Figures struct {
	// Verdict is Spiralling, or else the worst of the other three.
	Verdict, Pace, Path, Motion Verdict
	Outcome

	// MeanSpeed is game time over real time. Drift is how far game time has got ahead
	// since this loop began.
	MeanSpeed float64
	Drift     time.Duration
	// Hitched is set if the game would be on time, but for what it lost in hitches.
	Hitched bool
	// Empty counts the frames with no update, and Several those with more than one.
	Empty, Several int64
	MaxSteps       int
	// Longest is the most real time in one frame, and Leap the most game time.
	Longest, Leap time.Duration
	// These are means over the frames that were displayed. CalmJudder leaves out the
	// judder of frames that dropped time.
	Judder, CalmJudder, Lag time.Duration
	// Jumps counts the frames with judder that anyone can see, and Jump is their mean.
	Jumps int64
	Jump  time.Duration

	// Only a whole run has these. Lost is the real time that the game did not cover. Spurt is the
	// most that it got ahead in any stretch, beyond the SpeedLimit and beyond making up for lost time.
	Lost, Spurt, JudderP99, JudderMax time.Duration
}

// A Verdict names the worst that the figures say about a loop.
type Verdict int

// The verdicts.
const (
	Steady     Verdict = iota // on time and on the ideal path
	Spiralling                // each frame's updates make the next frame longer

	// Those of Pace.
	Crawling // slower than real time
	Racing   // faster than real time
	Shifted  // at the right speed, but late or early

	// Those of Path.
	Astray      // visibly off the ideal path
	Approximate // near it, and so not repeatable
	Failing     // on it, but trials fail: the ideal run has the same step
	Miscounting // the user's presses did not each act once

	// Those of Motion.
	Beating   // visibly uneven, from 0 and 2 steps where 1 would do
	Juddering // visibly uneven, for any other reason
)

// Deviations from the ideal run, in tiles.
const (
	// offPath is a deviation that anyone can see.
	offPath = 0.5
	// Inexact is a deviation beyond what rounding to nanoseconds explains.
	Inexact = 1e-5
)

// judge gives the verdict, once the Pace is known.
func (f *Figures) judge(spiralling bool) {
	f.Path = f.path()
	switch {
	case spiralling:
		f.Verdict = Spiralling
	case !f.KeepsTime():
		f.Verdict = f.Pace
	default: // being late is a thing of the past, so anything else comes before it
		f.Verdict = cmp.Or(f.Path, f.Motion, f.Pace)
	}
}

func (o *Outcome) path() Verdict {
	switch {
	case o.Deviation > offPath:
		return Astray
	case o.Deviation > Inexact:
		return Approximate
	case o.Failures > 0:
		return Failing
	case o.Presses.Lost+o.Presses.Repeated > 0:
		return Miscounting
	}
	return Steady
}
