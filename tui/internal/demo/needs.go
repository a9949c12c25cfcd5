package demo

import (
	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/world"
)

// A need is something that a step of the guide depends on, and the key that leads to it.
// Its words fit one row of the narrowest window.
type need struct {
	ask   string
	isMet func(*Snapshot) bool
	// away is set if the user is likely to have chosen otherwise on purpose.
	away bool
}

// ask returns a step's last need, which only reaching the step can meet.
func ask(words string) need { return need{ask: words, isMet: func(*Snapshot) bool { return false }} }

func loopNeed(strategy engine.Strategy, words string) need {
	loop := loops.Of(strategy)
	return need{ask: words, isMet: func(s *Snapshot) bool { return s.Settings.Loop == loop }}
}

func experimentNeed(name, title string, away bool) need {
	isMet := func(s *Snapshot) bool { return s.Settings.Experiment.Name() == name }
	return need{"Press e until the " + title + " comes up.", isMet, away}
}

func firstUnmet(needs []need, s *Snapshot) (need, bool) {
	for _, n := range needs {
		if !n.isMet(s) {
			return n, true
		}
	}
	return need{}, false
}

var commonNeeds = []need{
	{"Press space to end the pause.", func(s *Snapshot) bool { return !s.Paused }, true},
	{"Press z for full speed again.", func(s *Snapshot) bool { return !s.Settings.SlowMotion }, true},
	{"Press c to go back to the game.", func(s *Snapshot) bool { return !s.Settings.Compare }, true},
	{"Limit its updates in a frame, or press tab for another.", func(s *Snapshot) bool { return !s.Settings.Loop.Scripted || !spirals(s) }, false},
	{"Press 5 for a loop with a cap, which cannot freeze.", func(s *Snapshot) bool { return !spirals(s) }, false},
}

var (
	theCrossing = experimentNeed("crossing", "road game", true)
	theWall     = experimentNeed("wall", "wall", false)
	noCap       = loopNeed(engine.Accumulator{}, "Press 4 for a loop that has no cap.")

	ownLoopThatWorks = need{"Mend your loop, or press tab to try the others.", func(s *Snapshot) bool { return !s.Settings.Loop.Own || isPlayable(s) }, false}
	loopThatWorks    = need{"Press 5 for a loop that watches the clock.", func(s *Snapshot) bool { return s.Settings.Loop.KeepsSpeed || isPlayable(s) }, false}
	hopsThatCount    = need{queue.ask, func(s *Snapshot) bool { return hopsCount(&s.Subject().Reading.Presses) }, false}

	notLeftOfGoal  = need{"Press right to line up with the goal.", func(s *Snapshot) bool { return fromGoal(s).X >= 0 }, false}
	notRightOfGoal = need{"Press left to line up with the goal.", func(s *Snapshot) bool { return fromGoal(s).X <= 0 }, false}
	notPastGoal    = need{"Press down to go back to the goal.", func(s *Snapshot) bool { return fromGoal(s).Y >= 0 }, false}

	noLoad      = need{"Press l (as in load) until the machine is healthy.", func(s *Snapshot) bool { return s.Settings.Load == sim.None }, false}
	slowLoad    = need{"Press l (as in load) until the machine is slow.", func(s *Snapshot) bool { return s.Settings.Load == sim.Slow }, false}
	heavyLoad   = need{"Press l (as in load) until the updates are costly.", func(s *Snapshot) bool { return s.Settings.Load == sim.Heavy }, false}
	enoughSteps = need{"Press + for more steps a second.", func(s *Snapshot) bool { return s.Scene.Rate >= 60 }, false}
	usualRate   = need{"Press - for fewer steps a second.", func(s *Snapshot) bool { return s.Scene.Rate <= 120 }, false}
	noVsync     = need{"Press v to turn vsync off, as on a very fast machine.", func(s *Snapshot) bool { return s.Settings.NoVsync }, false}
	vsync       = need{"Press v to turn vsync back on.", func(s *Snapshot) bool { return !s.Settings.NoVsync }, false}
	noQueue     = need{"Press u to read keys once a frame, with no queue.", func(s *Snapshot) bool { return s.Settings.FrameInput }, false}
	queue       = need{"Press u to queue the keys, so that each acts once.", func(s *Snapshot) bool { return !s.Settings.FrameInput }, false}
)

func spirals(s *Snapshot) bool { return s.Subject().Reading.Verdict == sim.Spiralling }

// isPlayable reports whether the cars neither race nor stand still.
func isPlayable(s *Snapshot) bool {
	r := &s.Subject().Reading
	return r.Pace != sim.Racing && !r.Stopped()
}

func hopsCount(p *sim.Presses) bool { return p.Lost+p.Repeated == 0 }

// fromGoal returns where the cursor is, in tiles from the goal.
func fromGoal(s *Snapshot) world.Point {
	stage := s.Subject().Stage
	at := stage.Point(s.Subject().Pose.Cursor)
	return world.Point{X: at.X - stage.Goal.X, Y: at.Y - stage.Goal.Y}
}
