package lab

import (
	"cmp"
	"time"

	"github.com/isotick/isotick/engine"
)

// Verdict is the worst that the numbers say about a loop. A Reading and a Result
// get theirs by the same rules.
type Verdict int

// The verdicts, from best to worst. Juddering ranks with Beating.
const (
	Steady      Verdict = iota // on time and on the ideal path
	Beating                    // visibly uneven, from 0 and 2 steps where 1 would do
	Shifted                    // on the path, but late or early
	Approximate                // near the path, and so not repeatable
	Astray                     // visibly off the path
	Racing                     // faster than real time
	Crawling                   // slower than real time
	Spiralling                 // each frame's updates make the next frame longer
	Juddering                  // visibly uneven, for any other reason than a beat
)

// Deviations from the ideal run, in tiles.
const (
	// OffPath is a deviation that anyone can see.
	OffPath = 0.5
	// Inexact is a deviation beyond what rounding to nanoseconds explains.
	Inexact = 1e-5
)

const (
	// visibleJudder is more than a timer's usual noise, and less than a refresh.
	visibleJudder = 5 * time.Millisecond
	// visibleDrift is how late or early a game must be to count as Shifted.
	visibleDrift = 40 * time.Millisecond
	// spiralUpdates is how many updates a frame must pass to be part of a spiral.
	spiralUpdates = 6
)

// evidence is what a verdict rests on.
type evidence struct {
	spiralling bool
	// Game time gained on real time by gain, over the real time in span.
	gain, span time.Duration
	drift      time.Duration
	deviation  float64
	frames     tally
	blend      blend
}

func (e *evidence) verdict() Verdict {
	if e.spiralling {
		return Spiralling
	}
	pace := e.pace()
	if pace == Racing || pace == Crawling {
		return pace
	}
	// Being late is a thing of the past, so anything else comes before it.
	return cmp.Or(e.path(), e.motion(), pace)
}

// pace returns Steady, Shifted, Racing or Crawling. The longer the span, the
// smaller the error of speed that shows: 10% over a second, 1% over ten, and
// never less than 0.5%.
func (e *evidence) pace() Verdict {
	tolerance := min(e.span/10, 100*time.Millisecond)
	tolerance = max(tolerance, e.span/200)
	switch {
	case e.gain > tolerance:
		return Racing
	case e.gain < -tolerance:
		return Crawling
	case e.drift.Abs() > visibleDrift:
		return Shifted
	}
	return Steady
}

// path returns Steady, Approximate or Astray.
func (e *evidence) path() Verdict {
	switch {
	case e.deviation > OffPath:
		return Astray
	case e.deviation > Inexact:
		return Approximate
	}
	return Steady
}

// motion returns Steady, Beating or Juddering. It goes by what is displayed, so
// a beat that interpolation hides is no fault.
func (e *evidence) motion() Verdict {
	t := &e.frames
	// A late tick now and then is not judder. A very low rate jumps seldom, but
	// makes most of its way in those jumps.
	often := t.jumps >= 5 && t.jumpJudder > t.interval/25
	mostly := t.jumpJudder > t.interval/5*2
	if !often && !mostly {
		return Steady
	}
	// Each beat is a pair of jumps: a frame with no step, and one with two.
	beats := min(t.empty, t.several)
	if e.blend == latest && 4*beats >= t.jumps {
		return Beating
	}
	return Juddering
}

// work returns what a frame's updates took, or would have if it was stepped.
func (s *Settings) work(frame *engine.FrameStats) time.Duration {
	return max(frame.Busy, time.Duration(frame.Updates)*s.UpdateCost())
}

// overloaded reports whether a frame is long because of the updates of the one
// before, and those took more time than they covered.
func (r *Rig) overloaded(before, frame *engine.FrameStats) bool {
	work := r.settings.work(before)
	covered := time.Duration(before.Updates) * r.step
	return work > covered && work >= frame.Dt/10*9
}

// overloadGrows reports whether an overload is growing, given that the strategy
// has no limit of its own to stop it.
func (r *Rig) overloadGrows(before, frame *engine.FrameStats) bool {
	return frame.Planned > spiralUpdates && frame.DroppedTime == 0 && r.overloaded(before, frame)
}
