package demo

import (
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/engine/lab"
	"github.com/isotick/isotick/internal/catalog"
)

const (
	maxCap = 1000
	// maxStepCost bounds how long a key can wait for the update in progress.
	maxStepCost = 250 * time.Millisecond
)

var backlogs = []engine.Backlog{engine.Drop, engine.Carry}

// Settings are what flags, keys and scripts all change.
type Settings struct {
	lab.Settings
	// Compare shows every strategy at once, in place of the scene.
	Compare bool
}

// DefaultSettings returns the settings that the demo starts with.
func DefaultSettings() Settings {
	stepper, _ := engine.NewStepper(engine.Config{}) // the defaults are valid
	return Settings{Settings: lab.Settings{Config: stepper.Config(), Interpolate: true, Seed: 1}}
}

// Loop returns the descriptor of the strategy.
func (s *Settings) Loop() *catalog.Loop { return catalog.Of(s.Strategy) }

// All returns a Setting for each part of s that has a flag and a name in scripts.
func (s *Settings) All() []Setting { return s.table() }

func (s *Settings) table() []Setting {
	return []Setting{
		choiceBy("strategy", "the loop", catalog.Strategies(), (*catalog.Loop).Name, s.strategyName, s.pickLoop),
		whole("rate", "steps a second", &s.Rate, engine.MaxRate),
		whole("cap", "most steps in a frame", &s.Cap, maxCap),
		choice("backlog", "steps over the cap", &s.Backlog, backlogs, engine.Backlog.String),
		toggleTo("vsync", "tick at --fps; if false, every 1 ms", &s.NoVsync, false),
		whole("fps", "frames a second under vsync", &s.FPS, engine.MaxRate),
		toggle("interpolate", "draw between the last two steps", &s.Interpolate),
		choice("load", "trouble for the loop", &s.Load, lab.Loads(), lab.Load.String),
		{
			Name:  "step-cost",
			Usage: "time that each update takes, under any load (heavy alone: 20ms)",
			kind:  "time",
			get:   func() string { return s.StepCost.String() },
			set:   s.setStepCost,
		},
		{
			Name:  "seed",
			Usage: "seed of the random loads",
			kind:  "n",
			get:   func() string { return strconv.FormatUint(s.Seed, 10) },
			set:   s.setSeed,
		},
		choice("view", "what to show", &s.Compare, []bool{false, true}, viewName),
	}
}

// Changes returns the commands that take a demo from one set of settings to another.
func Changes(from, to Settings) []Command {
	var commands []Command
	current := from.table()
	for i, wanted := range to.table() {
		value := wanted.String()
		if current[i].String() == value || current[i].Set(value) != nil {
			continue
		}
		if wanted.kind == "bool" {
			value = onOff(value == "true")
		}
		commands = append(commands, set(wanted.Name, value))
	}
	return commands
}

func (s *Settings) strategyName() string { return s.Strategy.Name() }

func (s *Settings) pickLoop(loop *catalog.Loop) { s.Strategy = loop.Strategy }

func viewName(compare bool) string { return either(compare, "compare", "scene") }

func (s *Settings) setStepCost(text string) error {
	cost, err := time.ParseDuration(text)
	if err != nil || cost < 0 || cost > maxStepCost {
		return fmt.Errorf("want a time from 0 to %v, such as 20ms", maxStepCost)
	}
	s.StepCost = cost
	return nil
}

func (s *Settings) setSeed(text string) error {
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return errors.New("want a whole number, 0 or more")
	}
	s.Seed = seed
	return nil
}
