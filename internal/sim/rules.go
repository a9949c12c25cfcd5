package sim

import "time"

// Speed, leaps, spirals and judder are defined here, and nowhere else. Those who ask differ
// only in how long they look, and in what they know of the machine:
//
//	         The screen            simulate and its gate            check
//	Speed    within 10% over 1 s   within 1% over 10 s or more      the same
//	Leap     over 0.5 s            the same                         the same
//	Spiral   frames still grow     the same, as the run ends        the same
//	Judder   frequent 5 ms jumps   also a mean of 0.5 ms, if the    the same; its machine is perfect
//	                               machine is perfect
//
// The screen must answer within a second, and has a real timer, whose noise is not the loop's
// fault. So it allows the most, and calls nothing wrong that check would pass.
const (
	// SpeedLimit is the error in speed that a long run may have. A game that is locked to a
	// 59.94 Hz display is off by a tenth of it. One that takes 16 ms for 1/60 s is off by four times it.
	SpeedLimit = 0.01
	// A short run may be off by speedSlack, but by no more than glanceLimit.
	speedSlack  = 100 * time.Millisecond
	glanceLimit = 0.1
	// glance is how far back the screen looks for the speed.
	glance = time.Second
	// standstill is a speed that prints as zero.
	standstill = 0.005
	// VisibleDrift is how late or early a game must be for a player to notice.
	VisibleDrift = 40 * time.Millisecond
	// memory is how long the screen goes on speaking of time that a game has lost or gained.
	memory = 5 * time.Second

	// longestAdvance is about two of a player's reaction times.
	longestAdvance = 500 * time.Millisecond

	// spiralUpdates is how many updates a frame must pass to be part of a spiral.
	spiralUpdates = 6

	// VisibleJudder is more than a timer's usual noise, and less than a refresh.
	VisibleJudder = 5 * time.Millisecond
	// JudderLimit is a mean that no rounding explains. A loop that blends rightly has none at all.
	JudderLimit = 500 * time.Microsecond

	// lengthLimit is how far apart two updates' lengths can be from rounding alone, in seconds.
	lengthLimit = 1e-6
)

// pace judges a game's speed. One that gains 200 ms on real time over a span of 10 s is Racing.
// drift is how far ahead of real time it has ended up.
func pace(gain, span, drift time.Duration) Verdict {
	tolerance := min(speedSlack, share(span, glanceLimit))
	tolerance = max(tolerance, share(span, SpeedLimit))
	switch {
	case gain > tolerance:
		return Racing
	case gain < -tolerance:
		return Crawling
	case drift.Abs() > VisibleDrift:
		return Shifted
	}
	return Steady
}

func share(span time.Duration, fraction float64) time.Duration {
	return time.Duration(float64(span) * fraction)
}

// KeepsTime reports whether the game is neither too fast nor too slow. It may be late.
func (f *Figures) KeepsTime() bool { return f.Pace != Racing && f.Pace != Crawling }

// Stopped reports whether the game stands still.
func (f *Figures) Stopped() bool { return f.Pace == Crawling && f.MeanSpeed < standstill }

// Raced reports whether a whole run was too fast, overall or for a while.
func (f *Figures) Raced() bool { return f.Pace == Racing || f.Spurt > speedSlack }

// LeapLimit returns the most game time that can pass at once and leave the game in the player's
// hands. One step is never a leap, and luck can add a step to any frame.
func LeapLimit(step time.Duration) time.Duration { return max(longestAdvance, step) + step }

// Leaps reports whether an advance of game time is over the LeapLimit.
func Leaps(advance, step time.Duration) bool {
	return advance.Round(time.Microsecond) > LeapLimit(step).Round(time.Microsecond)
}

// IsHitch reports whether a frame stands out among usual ones.
func IsHitch(dt, usual time.Duration) bool { return dt > max(2*usual, usual+30*time.Millisecond) }

// overloads reports whether the frame after the last is long because of the last one's
// updates, and those took more time than so many steps cover.
func (m *meter) overloads(next *Frame) bool {
	return m.excess() > 0 && m.work(m.last) >= next.Dt/10*9
}

// spirals reports whether nothing stops an overloaded frame from growing. Each step's worth of
// excess work comes back as one more update, so a loop that has let two pass has a limit.
func (m *meter) spirals(next *Frame) bool {
	grows := next.Planned > m.mostPlanned || m.unanswered+m.excess() <= 2*m.step
	return m.canSpiral && grows && next.Planned > spiralUpdates && next.Dropped == m.last.Dropped
}

// motion goes by what is displayed, so a beat that interpolation hides is no fault. On a
// perfect machine, all judder is the loop's own.
func (t *tally) motion(drawn blend, perfectMachine bool) Verdict {
	// A late tick now and then is not judder, so it takes five jumps to be sure.
	often := t.jumps >= 5 && t.jumpJudder > t.interval/25
	if t.jumps < 5 && t.punctualJumps > 0 {
		// Slow motion would take long over five. No tick explains these, so another is coming.
		often = t.jumpJudder+t.jumpJudder/time.Duration(t.jumps) > t.interval/25
	}
	// A very low rate jumps seldom, but makes most of its way in those jumps.
	mostly := t.jumpJudder > t.interval/5*2
	faintly := perfectMachine && t.meanJudder() >= JudderLimit
	if !often && !mostly && !faintly {
		return Steady
	}
	// Each beat is a pair of jumps: a frame with no step, and one with two.
	beats := min(t.empty, t.several)
	if drawn == latest && beats > 0 && 4*beats >= t.jumps {
		return Beating
	}
	return Juddering
}

// A Spread is the range of the lengths of some updates, in seconds.
type Spread struct {
	Shortest, Longest float64
	Any               bool
}

// Add takes in a frame's updates.
func (s *Spread) Add(f *Frame) {
	for _, batch := range f.Lengths {
		s.Merge(Spread{batch.Seconds, batch.Seconds, true})
	}
}

// Merge widens the range to hold another Spread.
func (s *Spread) Merge(other Spread) {
	if !s.Any {
		*s = other
	} else if other.Any {
		s.Shortest = min(s.Shortest, other.Shortest)
		s.Longest = max(s.Longest, other.Longest)
	}
}

// Varies reports whether the updates are not all of one length.
func (s *Spread) Varies() bool { return s.Longest-s.Shortest > lengthLimit }

// Step returns the longest update.
func (s *Spread) Step() time.Duration { return time.Duration(s.Longest * float64(time.Second)) }
