package demo

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/world"
)

const (
	maxCap = 1000
	// maxStepCost bounds how long a key can wait for the update in progress.
	maxStepCost = 250 * time.Millisecond
)

// flagSettings are in the order of the flags' help.
var flagSettings = []*setting{
	strategySetting, engineSetting, experimentSetting, rateSetting, capSetting, backlogSetting, vsyncSetting,
	fpsSetting, interpolateSetting, extrapolateSetting, loadSetting, stepCostSetting, seedSetting, viewSetting,
	lookSetting, codeSetting, slowMotionSetting, metersSetting, splitSetting, versusSetting, inputSetting,
}

// scriptSettings are all that there are.
var scriptSettings = append(slices.Clone(flagSettings), pausedSetting, helpSetting, showKeysSetting)

// The loop.
var (
	strategySetting = choiceAmong("strategy", "the loop", (*Settings).strategies, loopName,
		property[*loops.Loop]{chosenLoop, (*Settings).pickLoop})
	engineSetting = choice("engine", "a real engine's loop, in place of --strategy", orNone(loops.Engines()), engineName,
		property[*loops.Loop]{chosenLoop, (*Settings).pickEngine})
	rateSetting = whole("rate", "steps a second", engine.MaxRate,
		property[int]{func(s *Settings) int { return s.InUse().Rate }, (*Settings).setRate})
	interpolateSetting = toggle("interpolate", "draw between the last two steps",
		property[bool]{func(s *Settings) bool { return s.InUse().Interpolate }, (*Settings).setInterpolate})
	backlogSetting = choice("backlog", "steps over the cap", []engine.Backlog{engine.Drop, engine.Carry}, engine.Backlog.String,
		field(func(s *Settings) *engine.Backlog { return &s.Backlog }))
	capSetting         = whole("cap", "most updates in a frame", maxCap, field(func(s *Settings) *int { return &s.Cap }))
	extrapolateSetting = toggle("extrapolate", "draw ahead of the last step instead", field(func(s *Settings) *bool { return &s.Extrapolate }))
	inputSetting       = twoWay("input", "how keys reach an update", "queue", "frame", field(func(s *Settings) *bool { return &s.FrameInput }))
)

// The game and the machine.
var (
	experimentSetting = choice("experiment", "what the loop runs", world.Experiments(), (*world.Experiment).Name,
		property[*world.Experiment]{func(s *Settings) *world.Experiment { return s.Experiment }, (*Settings).pickExperiment})
	vsyncSetting = toggle("vsync", "tick at --fps; if false, every 1 ms",
		property[bool]{func(s *Settings) bool { return !s.NoVsync }, func(s *Settings, on bool) { s.NoVsync = !on }})
	fpsSetting      = whole("fps", "frames a second under vsync", engine.MaxRate, field(func(s *Settings) *int { return &s.FPS }))
	loadSetting     = choice("load", "what the machine suffers", sim.Loads(), sim.Load.String, field(func(s *Settings) *sim.Load { return &s.Load }))
	stepCostSetting = &setting{
		name:  "step-cost",
		usage: "time that each update takes, under any load (heavy alone: 20ms)",
		kind:  "time",
		get:   func(s *Settings) string { return s.StepCost.String() },
		set:   setStepCost,
	}
	seedSetting = &setting{
		name:  "seed",
		usage: "seed of the random loads",
		kind:  "n",
		get:   func(s *Settings) string { return strconv.FormatUint(s.Seed, 10) },
		set:   setSeed,
	}
)

// The screen.
var (
	splitSetting = toggle("split", "pin the loop and its settings on the left; keys change the right",
		property[bool]{func(s *Settings) bool { return s.Split }, (*Settings).setSplit})
	versusSetting = choiceAmong("versus", "split the screen, with this loop on the left", versusChoices, loopName,
		property[*loops.Loop]{func(s *Settings) *loops.Loop { return s.versus }, (*Settings).pickVersus})
	codeSetting = choice("code", "the loop's code beside the stage", visibilities, Visibility.String,
		field(func(s *Settings) *Visibility { return &s.Code }))
	metersSetting = choice("meters", "add the moved rail and the lesser figures to the timeline", visibilities, Visibility.String,
		field(func(s *Settings) *Visibility { return &s.Meters }))
	viewSetting       = twoWay("view", "what to show", "scene", "compare", field(func(s *Settings) *bool { return &s.Compare }))
	lookSetting       = twoWay("look", "line art or colour", "ascii", "blocks", field(func(s *Settings) *bool { return &s.Blocks }))
	slowMotionSetting = toggle("slow-motion", "run the whole machine at a twentieth of its speed", field(func(s *Settings) *bool { return &s.SlowMotion }))
	pausedSetting     = toggle("paused", "", field(func(s *Settings) *bool { return &s.paused }))
	helpSetting       = toggle("help", "", field(func(s *Settings) *bool { return &s.help }))
	showKeysSetting   = toggle("show-keys", "", field(func(s *Settings) *bool { return &s.showKeys }))
)

func chosenLoop(s *Settings) *loops.Loop { return s.Loop }

func orNone(choices []*loops.Loop) []*loops.Loop { return append([]*loops.Loop{nil}, choices...) }

func versusChoices(s *Settings) []*loops.Loop {
	return append(orNone(s.strategies()), loops.Engines()...)
}

// loopName keeps a program's own loop apart from one whose name it shares.
func loopName(loop *loops.Loop) string {
	if loop == nil {
		return "none"
	}
	return either(loop.Own, ownName, loop.Name())
}

func engineName(loop *loops.Loop) string {
	if loop == nil || loop.Engine == nil {
		return "none"
	}
	return loop.Name()
}

func setStepCost(s *Settings, text string) error {
	cost, err := time.ParseDuration(text)
	if err != nil || cost < 0 || cost > maxStepCost {
		return fmt.Errorf("want a time from 0 to %v, such as 20ms", maxStepCost)
	}
	s.StepCost = cost
	return nil
}

func setSeed(s *Settings, text string) error {
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return errors.New("want a whole number, 0 or more")
	}
	s.Seed = seed
	return nil
}
