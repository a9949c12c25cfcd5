package demo

import (
	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/sim"
)

// A Guide is the things to try, in order, and what to do next. A change makes a new Guide.
type Guide struct {
	Steps []GuideStep
	// Next says which key to press, and why. It is empty once every step is ticked.
	Next string
	// Away is set if that key only leads back from something that the user has chosen.
	Away bool
}

// A GuideStep is one line of the guide's list.
type GuideStep struct {
	Keys, Title  string
	Done, IsNext bool
}

// A step is ticked once the demo has been in some state, however it got there.
type step struct {
	keys, title string
	reached     func(*Snapshot) bool
	// needs lead to that state from any other: the first that is not met says what to press.
	needs []need
	// setsMachine leaves the step out under --trace or --step-cost, which no key can undo.
	setsMachine bool
	// cures means that the step counts only once the one before it is ticked.
	cures bool
	// anywhere means that the step skips commonNeeds: the tour starts even from a pause.
	anywhere bool
}

var steps = [...]step{
	{
		keys: "up", title: "Cross the road",
		reached: func(s *Snapshot) bool { return s.Subject().Pose.Player.Crossed > 0 },
		needs:   []need{theCrossing, ownLoopThatWorks, loopThatWorks, hopsThatCount, notLeftOfGoal, notRightOfGoal, notPastGoal, ask("Press up to hop over both roads, to the goal.")},
	},
	{
		keys: "h", title: "Stall the machine",
		reached: hasStalled,
		needs:   []need{theCrossing, ask("Press h to stall the machine, and watch the cars.")},
	},
	{
		keys: "4 h", title: "Stall a loop that has no cap",
		reached: func(s *Snapshot) bool {
			return s.Settings.Loop.CanSpiral && (hasStalled(s) || spirals(s))
		},
		needs: []need{theCrossing, noCap, ask("Press h to stall this loop, and watch the cars.")},
	},
	{
		keys: "l", title: "Overload it, until it freezes", setsMachine: true,
		reached: spirals,
		needs:   []need{theCrossing, noCap, enoughSteps, heavyLoad, ask("Watch the frames grow.")},
	},
	{
		keys: "1 v", title: "Race a loop that has no clock", setsMachine: true,
		reached: func(s *Snapshot) bool { return !s.Settings.Loop.KeepsSpeed && s.Subject().Reading.Pace == sim.Racing },
		needs:   []need{theCrossing, loopNeed(engine.Fixed{}, "Press 1 for a loop that ignores the clock."), noLoad, usualRate, noVsync, ask("Watch the cars.")},
	},
	{
		keys: "5", title: "Cure it by watching the clock", setsMachine: true, cures: true,
		reached: func(s *Snapshot) bool { return s.Settings.Loop.KeepsSpeed },
		needs:   []need{ask("Try it, then press 5 for a loop that watches the clock.")},
	},
	{
		keys: "u", title: "Lose some hops, with no queue", setsMachine: true,
		reached: func(s *Snapshot) bool { return s.Subject().Reading.Presses.Lost >= 3 },
		needs:   []need{theCrossing, loopNeed(engine.Catchup{}, "Press 5 for a loop with whole steps."), noLoad, usualRate, noVsync, noQueue, ask("Press up a few times, and count the hops.")},
	},
	{
		keys: "e", title: "See a bullet pass through a wall",
		reached: func(s *Snapshot) bool {
			return s.Settings.Experiment.Name() == "wall" && s.Subject().Score.Failures > 0
		},
		needs: []need{queue, vsync, theWall, loopNeed(engine.Variable{}, "Press 2 for a loop with updates as long as frames."), slowLoad, ask("Watch the shots.")},
	},
	{
		keys: "c", title: "Compare the loops",
		reached: func(s *Snapshot) bool { return s.Settings.Compare },
		needs:   []need{ask("Press c to see which loops cope with this machine.")},
	},
	{
		keys: "t", title: "Take the tour", anywhere: true,
		reached: func(s *Snapshot) bool { return s.Chapter != "" },
		needs:   []need{ask("Press t for a tour of two minutes.")},
	},
}

func hasStalled(s *Snapshot) bool { return s.Subject().Reading.Longest >= sim.HitchTime*9/10 }

// A guide ticks the steps as the demo reaches them.
type guide struct {
	done  [len(steps)]bool
	shown *Guide
}

// fill follows the rest of a snapshot. It ticks steps even when the guide is not on show.
func (g *guide) fill(s *Snapshot, show bool) {
	before := g.done
	for i := range steps {
		due := !steps[i].cures || g.done[i-1]
		g.done[i] = g.done[i] || due && steps[i].reached(s)
	}
	if !show {
		g.shown = nil
		s.Guide = nil
		return
	}
	next, unmet := g.next(s)
	if g.shown == nil || g.done != before || g.shown.Next != unmet.ask {
		g.shown = &Guide{Next: unmet.ask, Away: unmet.away}
		for i, step := range steps {
			if step.isPossible(&s.Settings) {
				g.shown.Steps = append(g.shown.Steps, GuideStep{step.keys, step.title, g.done[i], i == next})
			}
		}
	}
	s.Guide = g.shown
}

func (st *step) isPossible(s *Settings) bool {
	return !st.setsMachine || s.Trace == nil && s.StepCost == 0
}

// next returns the first step that is not ticked, and the first of its needs that is not met.
// A cure that is due comes before any earlier step.
func (g *guide) next(s *Snapshot) (int, need) {
	first := 0
	for i := range steps {
		if steps[i].cures && g.done[i-1] && !g.done[i] {
			first = i
		}
	}
	for i := first; i < len(steps); i++ {
		if g.done[i] || !steps[i].isPossible(&s.Settings) {
			continue
		}
		if n, found := firstUnmet(commonNeeds, s); found && !steps[i].anywhere {
			return i, n
		}
		n, _ := firstUnmet(steps[i].needs, s)
		return i, n
	}
	return len(steps), need{}
}
