package lab

import (
	"cmp"
	"errors"
	"time"

	"github.com/isotick/isotick/engine/lab/framelog"
	"github.com/isotick/isotick/internal/histogram"
)

// RunLogged measures the game that wrote the trace, by the figures that its Game
// names. No load applies. Unless each is nil, it gets every frame.
//
// Updates and their counts need steps, and judder needs shown time. Game needs simulated
// time. MeanSpeed, Pace, Leap and Skew, which is the real time that the game did not
// cover, need either time. All else is left at zero.
func (s *Simulation) RunLogged(each func(*Frame) error) (Result, error) {
	log := s.Settings.Trace
	if log == nil || log.Game == (framelog.GameColumns{}) {
		return Result{}, errors.New("lab: the trace has nothing of the game's own loop")
	}
	g := loggedGame{has: log.Game, display: display{refresh: s.Settings.refreshRate()}}
	out := relay{each: each}
	frames := newPlayback(&Settings{Trace: log}, s.Duration)
	var err error
	for err == nil && frames.next(0) {
		g.add(&frames.playedFrame, frames.lag.timer.trace.Game())
		err = out.pass(&g.frame, &g.meter)
	}
	err = cmp.Or(err, out.flush(), frames.err())
	return g.finish(), err
}

// A loggedGame sums up a game's own record of its frames.
type loggedGame struct {
	has    framelog.GameColumns
	frame  Frame // the latest
	result Result

	// A log may begin in the middle of a game, so pace counts from its first row.
	passed, covered time.Duration
	advances        int64 // frames in which game time moved on

	display display
	meter   judderMeter
	total   tally
	judders histogram.Histogram
}

func (g *loggedGame) add(played *playedFrame, own framelog.GameFrame) {
	f := &g.frame
	advance := own.Shown - f.Shown
	if g.has.Sim {
		advance = own.Sim - f.Game
	}
	if f.Frames > 0 {
		g.addAdvance(played.dt, advance)
	}

	f.Frames++
	f.Real += played.dt
	f.Updates += int64(own.Steps)
	f.Game = own.Sim
	f.Shown = own.Shown
	f.Last.Dt = played.dt
	f.Last.Updates = own.Steps
	g.result.Longest = max(g.result.Longest, played.dt)
	g.result.MaxSteps = max(g.result.MaxSteps, own.Steps)
	if g.has.Steps {
		g.total.addFrame(&f.Last)
	}

	stay, displayed := g.display.show(played.dt, &played.logged)
	if displayed && g.has.Shown {
		g.addScore(g.meter.add(f.Frames, 0, picture{shown: own.Shown}, stay))
	}
}

func (g *loggedGame) addAdvance(dt, advance time.Duration) {
	g.passed += dt
	g.covered += advance
	g.result.Leap = max(g.result.Leap, advance)
	if advance > 0 {
		g.advances++
	}
}

func (g *loggedGame) addScore(s score, scored bool) {
	if scored {
		g.total.addScore(s)
		g.judders.Add(s.judder)
	}
}

func (g *loggedGame) finish() Result {
	g.addScore(g.meter.newestScore())
	e := evidence{frames: g.total, blend: interpolated} // so that no beat is claimed
	if g.has.Sim || g.has.Shown {
		// Up to a step may be waiting in the game's accumulator.
		step := max(0, g.covered) / time.Duration(max(1, g.advances))
		gain := g.covered - g.passed
		e.gain = gain - max(-step, min(gain, step))
		e.drift = e.gain
		e.span = g.passed
	}

	result := g.result
	result.Strategy = "logged"
	result.Stats = g.frame.Stats
	result.Skew = -e.gain
	result.fill(&e, &g.judders)
	return result
}
