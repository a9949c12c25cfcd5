package sim

import (
	"time"

	"github.com/isotick/isotick/internal/histogram"
)

// A meter turns frames into figures and a verdict. It is the only judge: the screen asks
// it about the last moments, and everything else about a whole run.
type meter struct {
	slope
	// cost is an update's.
	cost      time.Duration
	canSpiral bool
	// perfectMachine is set if nothing but the loop can make frames uneven.
	perfectMachine bool
	// hidesDrops is set for a loop whose dropped time shows only as time skipped.
	hidesDrops bool
	// settling is how many displayed frames pass before their jumps count.
	settling int64

	// opened is the real time at which the loop's frames began.
	opened time.Duration

	last *Frame
	// As of the last frame. It was overloaded if the updates before it made it long.
	overloaded, spiralling bool
	// mostPlanned is the most updates in a frame of this overload. unanswered is the excess
	// work since that frame, which a spiral would turn into more updates.
	mostPlanned int
	unanswered  time.Duration
	// alike counts the latest frames that each took as long as the one before.
	alike int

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
	m.slope.startAfter(f)
	m.window.newest.progress = progress{}
}

// forgetJudder is for a change in how frames are drawn or displayed.
func (m *meter) forgetJudder(refresh float64) {
	m.display = display{refresh: refresh}
	m.forgetPictures()
	m.window.forgetPictures()
	m.alike = 0
}

// add takes a frame that has ended, and gives it its Judder.
func (m *meter) add(f *Frame) {
	m.followOverload(f)
	m.window.moveTo(f.Began)
	m.window.newest.addFrame(f)
	m.followPace(f)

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
	if m.hidesDrops && f.Covered > 0 { // a script's step is whatever it last ran
		var lengths Spread
		lengths.Add(f)
		m.step = lengths.Step()
	}
	made := progress{gain: m.follow(f), span: f.Dt}
	if IsHitch(f.Dt, m.last.Dt) {
		made.hitchLoss = max(0, -made.gain)
		m.hitchLoss += made.hitchLoss
	}
	m.window.newest.progress.merge(made)
}

func (m *meter) followOverload(f *Frame) {
	m.overloaded = m.overloads(f)
	m.spiralling = m.overloaded && m.spirals(f)
	m.unanswered += m.excess()
	if !m.overloaded || f.Planned > m.mostPlanned {
		m.mostPlanned = f.Planned
		m.unanswered = 0
	}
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

// excess returns how much longer the last frame's updates took than the game time of their steps.
func (m *meter) excess() time.Duration { return m.work(m.last) - time.Duration(m.last.Updates)*m.step }

// lately judges the last two seconds, up to a frame that may still be open.
func (m *meter) lately(now *Frame, outcome Outcome) Figures {
	frames := m.window.total()
	f := frames.figures(outcome)
	f.Motion = frames.motion(now.blend, false)
	f.Drift = m.driftAt(now) - now.Busy

	f.Hitched = f.Drift < 0 && f.Drift+m.hitchLoss > -VisibleDrift
	made := m.window.latest(glance)
	f.MeanSpeed = made.speed()
	switch {
	case m.sprintGain > VisibleDrift && f.Drift < 0:
		// The last second may still hold the stall that the loop is racing to make up for.
		sprint := progress{gain: m.sprintGain, span: m.sprintTime}
		f.MeanSpeed = max(f.MeanSpeed, sprint.speed())
		f.Pace = pace(sprint.gain, sprint.span, f.Drift)
	case f.Drift.Abs() > VisibleDrift: // a game that is on time now has made up for its last second
		f.Pace = pace(made.lasting(), made.span, f.Drift)
	}

	spiralling := m.spiralling
	if now.Number != m.last.Number {
		spiralling = m.overloads(now) && m.spirals(now)
	}
	f.judge(spiralling)
	return f
}

// overall judges a run that has ended. Call it once.
func (m *meter) overall(outcome Outcome) Result {
	m.scoreNewest()
	frames := m.window.total()
	frames.merge(&m.window.past)
	f := frames.figures(outcome)
	f.Motion = frames.motion(m.last.blend, m.perfectMachine)
	f.JudderP99 = m.judders.Percentile(99)
	f.JudderMax = m.judders.Percentile(100)

	elapsed := m.last.Began - m.startReal
	f.Drift = m.drift
	if m.overloaded && m.last.Busy > m.last.Dt { // frames are growing, and the next one owes that already
		elapsed += m.last.Busy
		f.Drift -= m.last.Busy
	}
	f.Spurt = m.mostSpurt
	f.Lost = max(0, -f.Drift)
	step := m.step
	switch { // up to a step may be waiting in an accumulator that cannot be seen
	case m.step == 0:
		step = max(0, frames.covered) / time.Duration(max(1, frames.advances))
		f.Drift -= max(-step, min(f.Drift, step))
		f.Spurt = max(0, f.Spurt-step)
		f.Lost = max(0, -f.Drift)
	case m.hidesDrops:
		f.Lost = max(0, elapsed-(m.last.Game-m.startGame)-m.step)
	}
	if elapsed > 0 {
		f.MeanSpeed = 1 + float64(f.Drift)/float64(elapsed)
	}
	f.Pace = pace(f.Drift, elapsed, f.Drift)
	if f.Pace == Crawling && frames.advances == 0 { // the step that it was allowed to wait for never came
		f.MeanSpeed = 0
	}
	f.judge(m.spiralling)
	return Result{
		Figures: f,
		Frames:  m.last.Number,
		Updates: frames.updates,
		Real:    m.last.Began,
		Game:    m.last.Game,
		Dropped: m.last.Dropped,
		Elapsed: elapsed,
		Step:    step,
	}
}
