package sim

import "time"

const (
	// excerptFrames is about how many frames an excerpt has. Judder is a mean,
	// and more frames than that no longer change it.
	excerptFrames = 50_000
	excerptParts  = 25
)

// An excerpt is evenly spread parts of a long run of frames, for advice that would
// take too long on the whole. The cuts are whole seconds long, so that frames keep
// their phase against steps of any rate.
type excerpt struct {
	part, period time.Duration // a part begins each period
	frames       []playedFrame
	cuts         []int // the frames that begin a part
	elapsed      time.Duration
}

// newExcerpt returns one that stays empty if the frames need none.
func (s *Simulation) newExcerpt() *excerpt {
	frames := s.Duration.Seconds() * float64(s.TickRate())
	if s.Trace != nil {
		frames = float64(s.Trace.Frames) * float64(s.length()) / float64(max(1, s.Trace.Total))
	}
	share := excerptFrames / frames
	e := &excerpt{period: max(time.Second, (s.length() / excerptParts).Truncate(time.Second))}
	// The cost of steps makes each loop's frames its own, so no excerpt serves all.
	if share <= 0.25 && s.UpdateCost() == 0 {
		part := time.Duration(share * float64(e.period))
		e.part = max(time.Second, part.Truncate(time.Second))
	}
	return e
}

// offer takes each frame of the run, with the time at which it began.
func (e *excerpt) offer(began time.Duration, logged *loggedFrame) {
	intoPeriod := began % e.period
	if intoPeriod >= e.part || len(e.frames) >= 4*excerptFrames {
		return
	}
	at := began/e.period*e.part + intoPeriod
	if at/e.part != e.elapsed/e.part {
		e.cuts = append(e.cuts, len(e.frames))
	}
	e.frames = append(e.frames, playedFrame{dt: at - e.elapsed, logged: *logged})
	e.elapsed = at
}

func (e *excerpt) play(r *offline) (Result, error) {
	cuts := e.cuts
	for i := range e.frames {
		cut := len(cuts) > 0 && cuts[0] == i
		if cut { // this frame's length is none of the game's, so it is not scored
			r.meter.forgetPictures()
			cuts = cuts[1:]
		}
		r.frame(&e.frames[i])
		if cut {
			r.meter.display.behind = 0 // its clock starts level with the frames again
		}
	}
	return r.finish()
}
