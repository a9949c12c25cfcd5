package check

import (
	"fmt"
	"time"

	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/words"
)

// A leap is the game time that a stall makes pass beyond real time.
type leap struct {
	run   *run
	total time.Duration
	// biggest is the frame that covered most.
	biggest advance
}

// leapIn counts all of the stalled frame, and then what the next ones gain. A game that is
// always too fast is the business of the speed check, so that much gain does not count.
func (s *subject) leapIn(r *run) leap {
	l := leap{run: r}
	usualSpeed := max(1, s.undisturbed(r).MeanSpeed)
	var gain time.Duration
	for i, frame := range r.aftermath {
		gain += frame.covered
		if i == 0 {
			l.total = gain
		} else {
			gain -= time.Duration(usualSpeed * float64(frame.dt))
		}
		l.total = max(l.total, gain-s.step) // a later frame may be a step ahead by luck
		if frame.covered > l.biggest.covered {
			l.biggest = frame
		}
	}
	return l
}

// recovered reports whether the game goes as fast after a stall as it would have without.
func (s *subject) recovered(r *run) bool {
	usual := s.undisturbed(r)
	return r.KeepsTime() || !usual.KeepsTime() && (usual.Stopped() || !r.Stopped())
}

func stall(s *subject) Result {
	worst := s.leapIn(s.stalls[0])
	for _, r := range s.stalls {
		l := s.leapIn(r)
		if l.total >= worst.total {
			worst = l
		}
	}
	if sim.Leaps(worst.total, s.step) {
		return s.leapt(worst)
	}
	for _, r := range s.stalls {
		if !s.recovered(r) {
			return stayedWrong(r)
		}
	}
	return Result{Passed: true, Figure: words.Time(worst.total) + " of game beyond real time, " + worst.run.when()}
}

func (s *subject) leapt(l leap) Result {
	amount, limit := tellApart(l.total, sim.LeapLimit(s.step))
	result := Result{
		Figure:  fmt.Sprintf("%s of game beyond real time, %s; the limit is %s", amount, l.run.when(), limit),
		Symptom: "After a stall the game races, out of the player's hands.",
		Cause:   "time that one frame does not run is made up in the next ones",
	}
	if sim.Leaps(l.biggest.covered, s.step) {
		covered := words.Time(l.biggest.covered)
		result.Symptom = fmt.Sprintf("After a stall the game leaps %s ahead, out of the player's hands.", covered)
		result.Cause = fmt.Sprintf("one frame covers %s, in %s", covered, words.Count(l.biggest.updates, "update"))
	}
	return result.shownBy(l.run)
}

// tellApart words two times with enough digits to differ.
func tellApart(a, b time.Duration) (string, string) {
	if words.Time(a) != words.Time(b) {
		return words.Time(a), words.Time(b)
	}
	return words.Millis(a, 3) + " ms", words.Millis(b, 3) + " ms"
}

func stayedWrong(r *run) Result {
	result := Result{
		Figure:  fmt.Sprintf("still %sx real time %s %s; the limit is %s", speedOf(r), words.Time(recovery), r.when(), speedLimit),
		Symptom: "After a stall the game " + pace(r) + ", and does not recover.",
	}
	if r.Stopped() {
		result.Cause = "no update runs again once a frame has been long"
	}
	return result.shownBy(r)
}
