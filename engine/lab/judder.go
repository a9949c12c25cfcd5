package lab

import (
	"time"

	"github.com/isotick/isotick/engine"
)

// A judderMeter scores each displayed frame against the one displayed before it.
// It is one frame behind, since only the next frame tells whether a picture was
// seen or was replaced before any refresh.
type judderMeter struct {
	// The last picture known to have been seen, and the one that followed it.
	seen, newest       sentPicture
	hasSeen, hasNewest bool
}

// sentPicture is a picture that was sent to the display.
type sentPicture struct {
	picture
	frame   int64
	dropped time.Duration // the loop's running total
	// interval is the display time since the picture seen before it.
	interval time.Duration
}

// score is how one displayed frame looked.
type score struct {
	judder, lag time.Duration
	interval    time.Duration // of display time, since the frame seen before
	dropped     bool          // the loop dropped time in that interval
}

// add takes a frame that replaces the newest one after it has stayed so long.
// It returns the score of the frame replaced, if that has one.
func (m *judderMeter) add(frame int64, dropped time.Duration, p picture, stay time.Duration) (score, bool) {
	next := sentPicture{picture: p, frame: frame, dropped: dropped, interval: stay}
	if m.hasNewest && stay == 0 {
		next.interval = m.newest.interval
		m.newest = next
		return score{}, false
	}

	s, scored := m.newestScore()
	m.seen = m.newest
	m.hasSeen = m.hasNewest
	m.newest = next
	m.hasNewest = true
	return s, scored
}

// newestScore returns the newest frame's score, supposing that it is seen.
func (m *judderMeter) newestScore() (score, bool) {
	if !m.hasSeen {
		return score{}, false
	}
	moved := m.newest.shown - m.seen.shown
	return score{
		judder:   (moved - m.newest.interval).Abs(),
		lag:      m.newest.lag,
		interval: m.newest.interval,
		dropped:  m.newest.dropped != m.seen.dropped,
	}, true
}

// A tally sums up a run of frames.
type tally struct {
	// Frames that ran no update, and more than one.
	empty, several int64

	// The rest is of the frames that were displayed and scored.
	scored   int64
	interval time.Duration
	judder   time.Duration
	lag      float64 // in ns; the sum of a growing backlog would overflow a Duration
	// A jump is a frame with visible judder that dropped time does not explain.
	jumps      int64
	jumpJudder time.Duration
	// The same, of frames after the settlingFrames. Merging leaves these out.
	laterJumps      int64
	laterJumpJudder time.Duration
	// dropJudder is the part of judder that is from frames that dropped time.
	dropJudder time.Duration
}

func (t *tally) addFrame(frame *engine.FrameStats) {
	if frame.Updates == 0 {
		t.empty++
	} else if frame.Updates > 1 {
		t.several++
	}
}

func (t *tally) addScore(s score) {
	t.scored++
	t.interval += s.interval
	t.judder += s.judder
	t.lag += float64(s.lag)
	if s.dropped {
		t.dropJudder += s.judder
	} else if s.judder > visibleJudder {
		t.jumps++
		t.jumpJudder += s.judder
		if t.scored > settlingFrames {
			t.laterJumps++
			t.laterJumpJudder += s.judder
		}
	}
}

func (t *tally) merge(other *tally) {
	t.empty += other.empty
	t.several += other.several
	t.scored += other.scored
	t.interval += other.interval
	t.judder += other.judder
	t.lag += other.lag
	t.jumps += other.jumps
	t.jumpJudder += other.jumpJudder
	t.dropJudder += other.dropJudder
}

func (t *tally) meanJudder() time.Duration { return t.judder / time.Duration(max(1, t.scored)) }

func (t *tally) meanLag() time.Duration { return time.Duration(t.lag / float64(max(1, t.scored))) }

// settlingFrames is how long a loop that learns its frames may take over that.
const settlingFrames = 30

// A window is a tally of about the last two seconds, kept in slices of time so
// that it costs the same at any frame rate.
type window struct {
	slices [9]tally
	newest int64 // counted from the start of real time
}

const sliceTime = 250 * time.Millisecond

// at forgets what is too old at the given real time, and returns its tally.
func (w *window) at(elapsed time.Duration) *tally {
	const size = int64(len(w.slices))
	slice := int64(elapsed / sliceTime)
	for n := max(w.newest, slice-size) + 1; n <= slice; n++ {
		w.slices[n%size] = tally{}
	}
	w.newest = slice
	return &w.slices[slice%size]
}

func (w *window) total() tally {
	var total tally
	for i := range w.slices {
		total.merge(&w.slices[i])
	}
	return total
}
