package lab

import (
	"time"

	"github.com/isotick/isotick/engine"
)

// totals sums up all the frames of a simulated run.
type totals struct {
	settings *Settings
	step     time.Duration
	display  display
	meter    judderMeter

	tally
	judders  *histogram // nil in a trial, which needs only the mean
	maxSteps int
	longest  time.Duration
	// The last frame but one, which tells whether the run ends overloaded.
	before, last engine.FrameStats
}

func newTotals(s *Settings) *totals {
	return &totals{settings: s, step: s.stepTime(), display: display{refresh: s.refreshRate()}}
}

// add takes the statistics at the end of each frame.
func (t *totals) add(st *engine.Stats, logged *loggedFrame) {
	t.before = t.last
	t.last = st.Last
	t.maxSteps = max(t.maxSteps, st.Last.Updates)
	t.longest = max(t.longest, st.Last.Dt)
	t.addFrame(&st.Last)

	stay, displayed := t.display.show(st.Last.Dt, logged)
	if displayed {
		picture := newPicture(st, t.settings.blend(st), t.step)
		t.count(t.meter.add(st, picture, stay))
	}
}

// finish counts the last picture, which nothing replaces.
func (t *totals) finish() { t.count(t.meter.newestScore()) }

func (t *totals) count(s score, scored bool) {
	if !scored {
		return
	}
	t.addScore(s)
	if t.judders != nil {
		t.judders.add(s.judder)
	}
}

// evidence takes the statistics at the end of the run.
func (t *totals) evidence(st *engine.Stats) evidence {
	elapsed := st.Real
	work := t.settings.work(&t.last)
	if work > t.last.Dt && t.settings.overloaded(&t.before, &t.last) {
		elapsed += work // frames are growing, and the next one owes that already
	}
	// The part of a step in the accumulator, by the loop's own clock, is not lost.
	gain := st.Game + min(st.Owed, t.step-st.Lead) - elapsed
	return evidence{gain: gain, span: elapsed, drift: gain, frames: t.tally, blend: t.settings.blend(st)}
}
