package sim

import (
	"time"

	"github.com/isotick/isotick/internal/framelog"
)

// LoggedName is what reports call the game that wrote a log.
const LoggedName = "logged"

// A loggedGame is a game's own account of its frames, as a source of records.
type loggedGame struct {
	has     framelog.GameColumns
	frames  [2]Frame
	meter   meter
	started bool // the game has shown an update, or should have
	// advances counts the frames that ran an update.
	advances int
	// firstGap is how far the first picture was behind the game, and parted the most that changed by.
	firstGap, parted time.Duration
}

func newLoggedGame(m *Machine) *loggedGame {
	g := &loggedGame{has: m.Trace.Game}
	g.meter = meter{display: display{refresh: m.RefreshRate()}, last: &g.frames[0]}
	g.meter.judgeWholeRun(0)
	return g
}

func (g *loggedGame) frame(played *playedFrame) *Frame {
	last := g.meter.last
	own := played.cursor.Game()
	f := &g.frames[(last.Number+1)%2]
	*f = Frame{
		Number:  last.Number + 1,
		Began:   last.Began + played.dt,
		Dt:      played.dt,
		Updates: own.Steps,
		Game:    own.Shown,
		Shown:   own.Shown,
		blend:   interpolated, // unknown, so no beat is claimed
		logged:  played.logged,
	}
	if g.has.Sim {
		f.Game = own.Sim
	}
	if f.Number == 1 { // a log may begin in the middle of a game
		g.meter.startAfter(f)
		g.firstGap = f.Game - f.Shown
	} else {
		f.Covered = f.Game - last.Game
	}
	if f.Updates > 0 || f.Covered > 0 {
		g.advances++
	}
	g.parted = max(g.parted, (f.Game - f.Shown - g.firstGap).Abs())
	if !g.started { // the frames before a game has shown an update are its start
		g.meter.forgetPictures()
	}
	g.started = g.started || f.Shown > 0 || g.advances > 2 // a blended picture is an update behind
	g.meter.add(f)
	return f
}

func (g *loggedGame) finish() (Result, error) {
	result := g.meter.overall(Outcome{})
	result.Name = LoggedName
	result.Known = knownOfLog(g.has)
	result.Known.Judder = g.has.Shown && g.meter.scored > 0
	if g.has.Shown && Leaps(g.parted, result.Step) {
		result.Parted = g.parted
	}
	return result, nil
}

func knownOfLog(has framelog.GameColumns) Known {
	return Known{Steps: has.Steps, Game: has.Sim, Judder: has.Shown, Speed: has.Sim || has.Shown}
}
