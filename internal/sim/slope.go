package sim

import "time"

// A slope follows game time against real time. A loop may keep a step behind the clock or a
// step ahead of it, and neither is an error, so only a change in that distance counts.
type slope struct {
	// step is the loop's, or zero for a game's log, which does not say.
	step time.Duration
	// The real and the game time from which the loop is judged.
	startReal, startGame time.Duration
	// awaited is set until a script's first update, which shows its headStart.
	awaited   bool
	headStart time.Duration

	// drift is how far the game had got ahead by the last frame, and peak the furthest so far.
	drift, peak time.Duration
	// hitchLoss is all that it has lost in hitches.
	hitchLoss time.Duration
	// spurt is how far the peak has lately risen beyond what the SpeedLimit allows.
	// A second at 1.5x makes it 490 ms.
	spurt, mostSpurt time.Duration
	// The game has kept time since calmFrom, when its drift was calmDrift.
	calmFrom, calmDrift time.Duration
	// A sprint is the latest frames in a row that each gained on real time, as after a stall.
	sprintGain, sprintTime time.Duration
}

// startAfter blames the loop for nothing up to the end of a frame.
func (s *slope) startAfter(f *Frame) {
	*s = slope{step: s.step, awaited: s.awaited, startReal: f.Began - f.Acc, startGame: f.Game - f.early}
	s.drift = s.driftAt(f)
	s.calmFrom = f.Began
}

// isOldNews reports whether the game is off time, but has long run at the right speed.
func (s *slope) isOldNews(f *Frame) bool {
	if (s.drift - s.calmDrift).Abs() > share(memory, SpeedLimit) {
		s.calmFrom = f.Began
		s.calmDrift = s.drift
	}
	return f.Began-s.calmFrom > memory && s.drift.Abs() > VisibleJudder
}

// driftAt returns how far ahead the game is in a frame. The part of a step in the
// accumulator, by the loop's own clock, is not lateness.
func (s *slope) driftAt(f *Frame) time.Duration {
	elapsed := f.Began - s.startReal
	if s.awaited {
		return min(0, s.step-elapsed)
	}
	reached := f.Game - f.early + min(f.Acc, s.step-f.Lead)
	return reached - s.startGame - s.headStart - elapsed
}

// follow takes a frame that has ended, and returns what the game gained in it.
func (s *slope) follow(f *Frame) time.Duration {
	if s.awaited && f.Covered > 0 {
		s.awaited = false
		s.headStart = max(0, min(s.driftAt(f), s.step))
	}
	gain := s.driftAt(f) - s.drift
	s.drift += gain

	rise := max(0, s.drift-s.peak)
	s.peak += rise
	s.spurt = max(0, s.spurt+rise-share(f.Dt, SpeedLimit))
	s.mostSpurt = max(s.mostSpurt, s.spurt)

	s.sprintGain += gain
	s.sprintTime += f.Dt
	if gain <= 0 {
		s.sprintGain = 0
		s.sprintTime = 0
	}
	return gain
}

// A progress is what a game gained on real time, over a span of it.
type progress struct {
	gain, span time.Duration
	// hitchLoss is the most that it lost in one hitch.
	hitchLoss time.Duration
}

func (p *progress) merge(other progress) {
	p.gain += other.gain
	p.span += other.span
	p.hitchLoss = max(p.hitchLoss, other.hitchLoss)
}

func (p *progress) speed() float64 { return 1 + float64(p.gain)/float64(max(1, p.span)) }

// lasting returns the gain that tells of the game's speed. One hitch makes it late, but not slow.
func (p *progress) lasting() time.Duration {
	if p.gain > 0 {
		return p.gain
	}
	return min(0, p.gain+p.hitchLoss)
}
