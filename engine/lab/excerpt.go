package lab

import "time"

const (
	// excerptFrames is about how many frames an excerpt has. Judder is a mean,
	// and more frames than that no longer change it.
	excerptFrames = 50_000
	excerptParts  = 25
)

// An excerpt is evenly spread parts of a long run of frames, for trials that
// would take too long on the whole. The cuts are whole seconds long, so that
// frames keep their phase against steps of any rate.
type excerpt struct {
	part, period time.Duration // a part begins each period
	frames       []excerptFrame
	elapsed      time.Duration
}

type excerptFrame struct {
	dt     time.Duration
	logged loggedFrame
}

// newExcerpt returns nil if so many frames, of that length in all, need none.
func newExcerpt(frames float64, length time.Duration) *excerpt {
	share := excerptFrames / frames
	if share > 0.25 {
		return nil
	}
	period := max(time.Second, (length / excerptParts).Truncate(time.Second))
	part := time.Duration(share * float64(period))
	return &excerpt{part: max(time.Second, part.Truncate(time.Second)), period: period}
}

// offer takes each frame of the run, with the time at which it began.
func (e *excerpt) offer(began time.Duration, logged *loggedFrame) {
	intoPeriod := began % e.period
	if intoPeriod >= e.part || len(e.frames) >= 4*excerptFrames {
		return
	}
	at := began/e.period*e.part + intoPeriod
	e.frames = append(e.frames, excerptFrame{dt: at - e.elapsed, logged: *logged})
	e.elapsed = at
}
