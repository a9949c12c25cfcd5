package sim

import (
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/histogram"
)

// A meter turns frames into figures and a verdict. It is the only judge: the screen asks
// it about the last moments, and everything else about a whole run.
type meter struct {
	// step is the loop's, or zero for a game's log, which does not say. cost is an update's.
	step, cost time.Duration
	canSpiral  bool
	// hidesDrops is set for a loop whose dropped time shows only as time skipped.
	hidesDrops bool
	// settling is how many displayed frames pass before their jumps count.
	settling int64

	// The real and the game time from which the loop is judged, and the real time at which
	// its frames began.
	startReal, startGame, opened time.Duration

	last *Frame
	// As of the last frame. It was overloaded if the updates before it made it long.
	overloaded, spiralling bool
	// alike counts the latest frames that each took as long as the one before.
	alike int
	// The latest frames in a row that each gained on real time gained so much, in so long.
	sprintGain, sprintTime time.Duration

	display  display
	pictures pictures
	scored   int64
	window   window
	judders  *histogram.Histogram // nil unless percentiles are wanted
}

// judgeWholeRun prepares for overall. The jumps of the first frames are not counted.
func (m *meter) judgeWholeRun(settling int64) {
	m.judders = &histogram.Histogram{}
	m.settling = settling
}

// forgetPictures leaves the next frame with no judder, as the first has none.
func (m *meter) forgetPictures() { m.pictures = pictures{} }

// startAfter blames the loop for nothing up to the end of a frame.
func (m *meter) startAfter(f *Frame) {
	m.startReal = f.Began - f.Acc
	m.startGame = f.Game - f.early
	m.sprintGain = 0
	m.sprintTime = 0
}

// forgetJudder is for a change in how frames are drawn or displayed.
func (m *meter) forgetJudder(refresh float64) {
	m.display = display{refresh: refresh}
	m.forgetPictures()
	m.window = window{}
	m.alike = 0
}

// add takes a frame that has ended, and gives it its Judder.
func (m *meter) add(f *Frame) {
	m.overloaded = m.overloads(f)
	m.spiralling = m.overloaded && m.spirals(f)
	m.followPace(f)
	m.window.moveTo(f.Began)
	m.window.newest.addFrame(f)

	later := m.display.missed(f.held) - m.display.missed(m.last.held)
	stay, displayed := m.display.show(max(0, f.Dt+later), &f.logged)
	if displayed {
		m.addPicture(f, stay)
	}
	m.last = f
}

func (m *meter) followPace(f *Frame) {
	m.alike++
	if (f.Dt - m.last.Dt).Abs() > time.Microsecond {
		m.alike = 0
	}
	gain := m.reached(f) - m.reached(m.last) - f.Dt
	m.sprintGain += gain
	m.sprintTime += f.Dt
	if gain <= 0 {
		m.sprintGain = 0
		m.sprintTime = 0
	}
}

// reached returns the game time that a frame got to. The part of a step in the
// accumulator, by the loop's own clock, is not lateness.
func (m *meter) reached(f *Frame) time.Duration {
	return f.Game - f.early + min(f.Acc, m.step-f.Lead)
}

func (m *meter) addPicture(f *Frame, stay time.Duration) {
	sent := sentPicture{frame: f.Number, shown: f.Shown, lag: f.lag, dropped: f.Dropped, interval: stay, punctual: m.alike >= 2}
	if m.hidesDrops {
		sent.dropped += f.Skipped
	}
	if m.judders != nil && m.scored == 0 && m.pictures.newest.frame == 0 && f.logged.sinceDisplayed > 0 {
		m.pictures.newest = m.pictureBeforeLog(f)
	}
	if stay > 0 || m.pictures.newest.frame == 0 {
		m.scoreNewest()
		m.pictures.seen = m.pictures.newest
	} else { // no refresh came between the two
		sent.interval = m.pictures.newest.interval
		if m.pictures.newest.frame == m.last.Number {
			m.last.Scored = false
			m.last.Judder = 0
		}
	}
	m.pictures.newest = sent
	f.Judder, f.Scored = m.pictures.judder()
}

// pictureBeforeLog is for a capture whose first row gives only the start of the first frame,
// and was displayed. A loop that blends has since moved on by the time that it kept.
func (m *meter) pictureBeforeLog(first *Frame) sentPicture {
	before := sentPicture{frame: -1}
	if first.blend != latest {
		before.shown = first.Shown - (first.Began - m.opened - first.Dropped)
	}
	return before
}

// scoreNewest counts the newest picture, once it is known to have been seen.
func (m *meter) scoreNewest() {
	judder, scored := m.pictures.judder()
	if !scored {
		return
	}
	m.scored++
	settled := m.scored > m.settling
	m.window.newest.addPicture(&m.pictures, judder, settled)
	if settled && m.judders != nil {
		m.judders.Add(judder)
	}
}

// work returns what a frame's updates took, or would have if it was stepped.
func (m *meter) work(f *Frame) time.Duration { return max(f.Busy, time.Duration(f.Updates)*m.cost) }

// overloads reports whether the frame after the last is long because of the last one's
// updates, and those took more time than so many steps cover.
func (m *meter) overloads(next *Frame) bool {
	work := m.work(m.last)
	return work > time.Duration(m.last.Updates)*m.step && work >= next.Dt/10*9
}

// spirals reports whether nothing stops an overloaded frame from growing.
func (m *meter) spirals(next *Frame) bool {
	return m.canSpiral && next.Planned > spiralUpdates && next.Dropped == m.last.Dropped
}

// lately judges the last two seconds, up to a frame that may still be open. It takes the
// game's speed over the last second, as the engine counts it.
func (m *meter) lately(now *Frame, speed float64, outcome Outcome) Figures {
	frames := m.window.total()
	f := frames.figures(now.blend, outcome)
	elapsed := now.Began + now.Busy - m.startReal
	f.Drift = m.reached(now) - m.startGame - elapsed

	// The last second may still hold the stall that the loop is racing to make up for.
	if m.sprintGain > VisibleDrift && f.Drift < 0 {
		speed = max(speed, 1+float64(m.sprintGain)/float64(max(1, m.sprintTime)))
	}
	f.MeanSpeed = speed
	var gain time.Duration
	if speedCounts(speed, f.Drift, elapsed) {
		gain = time.Duration((min(speed, engine.MaxRate) - 1) * float64(time.Second))
	}

	spiralling := m.spiralling
	if now.Number != m.last.Number {
		spiralling = m.overloads(now) && m.spirals(now)
	}
	f.judge(gain, time.Second, spiralling)
	return f
}

// speedCounts reports whether a speed is the doing of a loop that has run for elapsed.
// It is measured over about a second, so at first it may be the last loop's, and
// counts only if the loop's own drift bears it out.
func speedCounts(speed float64, drift, elapsed time.Duration) bool {
	const window = 1200 * time.Millisecond
	switch {
	case elapsed > window:
		return true
	case speed > 1:
		return drift > VisibleDrift
	}
	return drift < -VisibleDrift
}

// overall judges a run that has ended. Call it once.
func (m *meter) overall(outcome Outcome) Result {
	m.scoreNewest()
	frames := m.window.total()
	frames.merge(&m.window.past)
	f := frames.figures(m.last.blend, outcome)
	f.JudderP99 = m.judders.Percentile(99)
	f.JudderMax = m.judders.Percentile(100)

	elapsed := m.last.Began - m.startReal
	if m.overloaded && m.last.Busy > m.last.Dt {
		elapsed += m.last.Busy // frames are growing, and the next one owes that already
	}
	f.Drift = m.reached(m.last) - m.startGame - elapsed
	f.Lost = max(0, -f.Drift)
	switch { // up to a step may be waiting in an accumulator that cannot be seen
	case m.step == 0:
		step := max(0, frames.covered) / time.Duration(max(1, frames.advances))
		f.Drift -= max(-step, min(f.Drift, step))
		f.Lost = max(0, -f.Drift)
	case m.hidesDrops:
		f.Lost = max(0, elapsed-(m.last.Game-m.startGame)-m.step)
	}
	if elapsed > 0 {
		f.MeanSpeed = 1 + float64(f.Drift)/float64(elapsed)
	}
	f.judge(f.Drift, elapsed, m.spiralling)
	return Result{
		Figures: f,
		Frames:  m.last.Number,
		Updates: frames.updates,
		Real:    m.last.Began,
		Game:    m.last.Game,
		Dropped: m.last.Dropped,
		Elapsed: elapsed,
	}
}
