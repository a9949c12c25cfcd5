package sim

import "time"

// pictures has the last one known to have been seen, and the one sent after it. Only the
// next frame tells whether that is seen too, or is replaced before any refresh.
type pictures struct{ seen, newest sentPicture }

// A sentPicture is one that was sent to the display. Its frame is 0 if there is none yet.
type sentPicture struct {
	frame      int64
	shown, lag time.Duration
	dropped    time.Duration // the loop's running total
	// interval is the display time since the picture seen before it.
	interval time.Duration
	// punctual is set if its frame took exactly as long as the two before.
	punctual bool
}

// judder returns the newest picture's, supposing that it is seen.
func (p *pictures) judder() (judder time.Duration, scored bool) {
	if p.seen.frame == 0 {
		return 0, false
	}
	moved := p.newest.shown - p.seen.shown
	return (moved - p.newest.interval).Abs(), true
}

// A tally sums up a stretch of frames.
type tally struct {
	progress progress
	updates  int64
	covered  time.Duration
	// Frames that ran no update, that ran several, and that moved game time on.
	empty, several, advances int64
	// The most of any one frame.
	mostUpdates   int
	longest, leap time.Duration

	// The rest is of the frames that were displayed and scored.
	scored   int64
	interval time.Duration
	judder   time.Duration
	lag      float64 // in ns; the sum of a growing backlog would overflow a Duration
	// dropJudder is the part of judder that is from frames that dropped time.
	dropJudder time.Duration
	// A jump is a frame with visible judder that dropped time does not explain. No timer
	// can be blamed for a punctual one.
	jumps, punctualJumps int64
	jumpJudder           time.Duration
}

func (t *tally) addFrame(f *Frame) {
	t.updates += int64(f.Updates)
	t.covered += f.Covered
	if f.Updates == 0 {
		t.empty++
	} else if f.Updates > 1 {
		t.several++
	}
	if f.Covered > 0 {
		t.advances++
	}
	t.mostUpdates = max(t.mostUpdates, f.Updates)
	t.longest = max(t.longest, f.Dt)
	t.leap = max(t.leap, f.Covered)
}

func (t *tally) addPicture(p *pictures, judder time.Duration, countJump bool) {
	t.scored++
	t.interval += p.newest.interval
	t.judder += judder
	t.lag += float64(p.newest.lag)
	if p.newest.dropped != p.seen.dropped {
		t.dropJudder += judder
	} else if countJump && judder > VisibleJudder {
		t.jumps++
		t.jumpJudder += judder
		if p.newest.punctual {
			t.punctualJumps++
		}
	}
}

func (t *tally) merge(other *tally) {
	t.progress.merge(other.progress)
	t.updates += other.updates
	t.covered += other.covered
	t.empty += other.empty
	t.several += other.several
	t.advances += other.advances
	t.mostUpdates = max(t.mostUpdates, other.mostUpdates)
	t.longest = max(t.longest, other.longest)
	t.leap = max(t.leap, other.leap)
	t.scored += other.scored
	t.interval += other.interval
	t.judder += other.judder
	t.lag += other.lag
	t.dropJudder += other.dropJudder
	t.jumps += other.jumps
	t.punctualJumps += other.punctualJumps
	t.jumpJudder += other.jumpJudder
}

func (t *tally) meanJudder() time.Duration { return t.judder / time.Duration(max(1, t.scored)) }

// figures returns all that follows from the frames alone, without real time.
func (t *tally) figures(outcome Outcome) Figures {
	scored := time.Duration(max(1, t.scored))
	return Figures{
		Outcome:    outcome,
		Empty:      t.empty,
		Several:    t.several,
		MaxSteps:   t.mostUpdates,
		Longest:    t.longest,
		Leap:       t.leap,
		Judder:     t.meanJudder(),
		CalmJudder: (t.judder - t.dropJudder) / scored,
		Lag:        time.Duration(t.lag / float64(scored)),
		Jumps:      t.jumps,
		Jump:       t.jumpJudder / time.Duration(max(1, t.jumps)),
	}
}

// A window tallies about the last two seconds apart from the past. It keeps slices of
// time, so that it costs the same at any frame rate.
type window struct {
	newest tally
	slice  int64 // the newest's number, counted from the start of real time
	older  [8]tally
	past   tally
}

const sliceTime = 250 * time.Millisecond

func (w *window) moveTo(elapsed time.Duration) {
	const size = int64(len(w.older))
	slice := int64(elapsed / sliceTime)
	for n := w.slice; n < min(slice, w.slice+size+1); n++ {
		w.past.merge(&w.older[n%size])
		w.older[n%size] = w.newest
		w.newest = tally{}
	}
	w.slice = slice
}

// forgetPictures keeps only the game's progress.
func (w *window) forgetPictures() {
	w.newest = tally{progress: w.newest.progress}
	for i := range w.older {
		w.older[i] = tally{progress: w.older[i].progress}
	}
}

// latest returns the progress of the fewest slices that make up a span.
func (w *window) latest(span time.Duration) progress {
	const size = int64(len(w.older))
	made := w.newest.progress
	for n := w.slice - 1; n >= max(0, w.slice-size) && made.span < span; n-- {
		made.merge(w.older[n%size].progress)
	}
	return made
}

func (w *window) total() tally {
	total := w.newest
	for i := range w.older {
		total.merge(&w.older[i])
	}
	return total
}
