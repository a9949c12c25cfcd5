package demo

import (
	"errors"
	"fmt"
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

var backlogs = []engine.Backlog{engine.Drop, engine.Carry}

// Settings are what flags, keys and scripts all change.
type Settings struct {
	// Settings has the chosen lane, and the machine and experiment that all lanes share.
	sim.Settings
	Display
	// Strategy, if set, is the program's own loop, which a new demo starts with.
	Strategy engine.Strategy

	versus *loops.Loop // the loop to pin, if that is not the chosen one
	pinned loops.Lane  // has no Loop until pin is called
	own    *loops.Loop // the loop that the user brought, if any
	// An engine brings a rate and interpolation of its own, but for those that a
	// flag has given. The demo's own wait in beforeEngine.
	given        loops.Given
	beforeEngine loops.Lane
}

// Display says what is shown, and how.
type Display struct {
	// Compare shows every loop at once. Split shows the chosen lane beside a pinned one.
	Compare, Split bool
	// Blocks draws in blocks of colour, in place of line art, where it can.
	Blocks bool
	// SlowMotion runs the whole machine at a twentieth of its speed.
	SlowMotion   bool
	Code, Meters Visibility
}

// Visibility says when a pane is shown.
type Visibility int

// Room says which panes a window can spare the room for.
type Room struct{ Code, Meters bool }

// The visibilities. Auto means wherever there is room.
const (
	Auto Visibility = iota
	On
	Off
)

var visibilities = []Visibility{Auto, On, Off}

func (v Visibility) String() string { return [...]string{"auto", "on", "off"}[v] }

// DefaultSettings returns the settings that the demo starts with.
func DefaultSettings() Settings {
	var s Settings
	s.Interpolate = true
	s.Seed = 1
	must(s.Complete())
	return s
}

// running returns the settings that run a lane on this machine and experiment.
func (s *Settings) running(lane loops.Lane) sim.Settings {
	return sim.Settings{Lane: lane, Machine: s.Machine, Experiment: s.Experiment}
}

// ShowsLanes reports whether lanes are shown in place of the scene.
func (s *Settings) ShowsLanes() bool { return s.Compare || s.Split }

// ShowsCode reports whether the code pane is shown. Lanes can always use any spare
// room themselves.
func (s *Settings) ShowsCode(room Room) bool {
	return s.Code == On || s.Code == Auto && room.Code && !s.ShowsLanes()
}

// ShowsMeters reports whether the timeline's lesser parts are shown.
func (s *Settings) ShowsMeters(room Room) bool {
	return s.Meters == On || s.Meters == Auto && room.Meters
}

// All returns a Setting for each part of s that has a flag and a name in scripts.
// What is set through them wins over an engine's defaults, in any order.
func (s *Settings) All() []Setting {
	all := s.table()
	for i, setting := range all {
		all[i].set = func(text string) error {
			s.given.Rate = s.given.Rate || setting.Name == "rate"
			s.given.Interpolate = s.given.Interpolate || setting.Name == "interpolate"
			return setting.set(text)
		}
	}
	return all
}

func (s *Settings) table() []Setting {
	return []Setting{
		choiceBy("strategy", "the loop", s.strategies(), &s.Loop, strategyName, s.pickLoop),
		choiceBy("engine", "a real engine's loop, in place of --strategy", engineChoices, &s.Loop, engineName, s.pickEngine),
		choice("experiment", "what the loop runs", &s.Experiment, world.Experiments(), (*world.Experiment).Name),
		whole("rate", "steps a second", &s.Rate, engine.MaxRate),
		whole("cap", "most steps in a frame", &s.Cap, maxCap),
		choice("backlog", "steps over the cap", &s.Backlog, backlogs, engine.Backlog.String),
		toggleTo("vsync", "tick at --fps; if false, every 1 ms", &s.NoVsync, false),
		whole("fps", "frames a second under vsync", &s.FPS, engine.MaxRate),
		toggle("interpolate", "draw between the last two steps", &s.Interpolate),
		toggle("extrapolate", "draw ahead of the last step instead", &s.Extrapolate),
		choice("load", "what the machine suffers", &s.Load, sim.Loads(), sim.Load.String),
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
		twoWay("view", "what to show", &s.Compare, "scene", "compare"),
		twoWay("look", "line art or colour", &s.Blocks, "ascii", "blocks"),
		choice("code", "the loop's code beside the stage", &s.Code, visibilities, Visibility.String),
		toggle("slow-motion", "run the whole machine at a twentieth of its speed", &s.SlowMotion),
		choice("meters", "add the moved rail and the lesser figures to the timeline", &s.Meters, visibilities, Visibility.String),
		s.splitSetting(),
		choiceBy("versus", "split the screen, with this loop on the left", s.versusChoices(), &s.versus, versusName, s.pickVersus),
		twoWay("input", "how keys reach an update", &s.FrameInput, "queue", "frame"),
	}
}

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
