package view

import (
	"fmt"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/words"
	"github.com/isotick/isotick/tui/internal/demo"
)

var (
	usual = demo.DefaultSettings()

	loadChips = map[sim.Load]string{
		sim.Jitter: "uneven frames",
		sim.Slow:   "slow machine",
		sim.Spikes: "stalling machine",
		sim.Heavy:  "costly updates",
	}
)

// chips returns what is not as usual. On a split screen each lane has its own, too.
func (v *View) chips() (chips []string) {
	s := &v.snap.Settings
	add := func(unusual bool, text string) {
		if unusual {
			chips = append(chips, text)
		}
	}
	add(v.snap.Paused, "PAUSED")
	add(s.SlowMotion, fmt.Sprintf("SLOW 1/%d", demo.SlowFactor))
	add(s.Trace != nil, "trace")
	add(s.Load != sim.None, loadChips[s.Load])
	add(s.StepCost > 0, "an update costs "+s.StepCost.String())
	add(s.NoVsync, "vsync off")
	add(!s.NoVsync && s.FPS != usual.FPS, fmt.Sprintf("%d Hz display", s.FPS))
	switch {
	case !s.ShowsLanes():
		chips = append(chips, laneChips(s.Lane, usual.Lane)...)
	case s.Compare && s.Loop.Engine == nil:
		lane := s.Lane
		lane.Loop = usual.Loop // which heeds every setting
		chips = append(chips, laneChips(lane, usual.Lane)...)
	}
	return chips
}

// laneChips returns the settings that a lane's loop heeds: first those that set it
// apart from another lane, and then any others that are unusual.
func laneChips(lane, other loops.Lane) []string {
	var apart, unusual []string
	loop := lane.Loop
	add := func(heeded bool, text func(loops.Lane) string) {
		switch chip := text(lane); {
		case !heeded:
		case chip != text(other):
			apart = append(apart, chip)
		case chip != text(usual.Lane):
			unusual = append(unusual, chip)
		}
	}
	add((loop.Repeatable || loop.CanSpiral) && !loop.Scripted, func(l loops.Lane) string { return words.Count(l.Rate, "step") + "/s" })
	add(true, inputName)
	add(loop.Accumulates, loops.Lane.BlendName)
	add(loop.Capped, func(l loops.Lane) string { return fmt.Sprint("cap ", l.Cap) })
	add(loop.Capped, backlogName)
	return append(apart, unusual...)
}

func inputName(lane loops.Lane) string {
	if lane.FrameInput {
		return "keys not queued"
	}
	return "keys queued"
}

func backlogName(lane loops.Lane) string {
	if lane.Backlog == engine.Carry {
		return "backlog carried"
	}
	return "backlog dropped"
}
