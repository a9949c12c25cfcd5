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

// chipsOf returns what is not as usual. On a split screen each side has its own, too.
func chipsOf(snap *demo.Snapshot) (chips []string) {
	s := &snap.Settings
	add := func(unusual bool, text string) {
		if unusual {
			chips = append(chips, text)
		}
	}
	add(snap.Paused, "PAUSED")
	add(s.SlowMotion, fmt.Sprintf("SLOW 1/%d", demo.SlowFactor))
	add(s.Trace != nil, "trace")
	add(s.Load != sim.None, loadChips[s.Load])
	add(s.StepCost > 0, "an update costs "+s.StepCost.String())
	add(s.NoVsync, "vsync off")
	add(!s.NoVsync && s.FPS != usual.FPS, fmt.Sprintf("%d Hz display", s.FPS))
	switch {
	case !s.SideBySide():
		chips = append(chips, configChips(snap.Scene.Config, usual.Config)...)
	case s.Compare && s.Loop.Engine == nil:
		config := snap.Scene.Config
		config.Loop = usual.Loop // which heeds every setting
		chips = append(chips, configChips(config, usual.Config)...)
	}
	return chips
}

// configChips returns the settings that a loop heeds: first those that set it
// apart from another, and then any others that are unusual.
func configChips(config, other loops.Config) []string {
	var apart, unusual []string
	loop := config.Loop
	add := func(heeded bool, text func(loops.Config) string) {
		switch chip := text(config); {
		case !heeded:
		case chip != text(other):
			apart = append(apart, chip)
		case chip != text(usual.Config):
			unusual = append(unusual, chip)
		}
	}
	add((loop.Repeatable || loop.CanSpiral) && !loop.Scripted, func(c loops.Config) string { return words.Count(c.Rate, "step") + "/s" })
	add(true, inputName)
	add(loop.Accumulates, loops.Config.BlendName)
	add(loop.Capped, func(c loops.Config) string { return fmt.Sprint("cap ", c.Cap) })
	add(loop.Capped, backlogName)
	return append(apart, unusual...)
}

func inputName(config loops.Config) string {
	if config.FrameInput {
		return "keys not queued"
	}
	return "keys queued"
}

func backlogName(config loops.Config) string {
	if config.Backlog == engine.Carry {
		return "backlog carried"
	}
	return "backlog dropped"
}

// drawChips draws them leftwards from the end of a row, and returns where they start.
func drawChips(p pane, chips []string) int {
	end := p.area.right()
	for _, chip := range chips {
		if len(padded(chip)) < end-p.area.x {
			end = writeLeftOf(p.canvas, end, p.area.y, padded(chip), p.theme.badge) - 1
		}
	}
	return end
}
