package tui

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/engine/lab"
)

const (
	maxCap = 1000
	// maxStepCost bounds how long a key can wait for the update in progress.
	maxStepCost = 250 * time.Millisecond
)

// Settings are what flags, keys and scripts all change.
type Settings struct {
	lab.Settings
	// Compare shows every strategy at once, in place of the scene.
	Compare bool
}

// DefaultSettings returns the settings that the demo starts with.
func DefaultSettings() Settings {
	return Settings{Settings: lab.Settings{
		Config:      engine.Config{Strategy: engine.Catchup{}, Rate: 60, Cap: 6, FPS: 60},
		Interpolate: true,
		Seed:        1,
	}}
}

// A Setting is one of the Settings, as text. It can serve as a flag's value.
type Setting struct {
	Name, Usage string
	// Choices lists the values, unless the setting is a number.
	Choices []string

	kind string
	get  func() string
	set  func(string) error
}

// String returns the current value.
func (s Setting) String() string { return s.get() }

// Set changes the value, or returns an error that says what was expected.
func (s Setting) Set(value string) error { return s.set(strings.ToLower(value)) }

// Type names the kind of value. It is "bool" for a switch.
func (s Setting) Type() string { return s.kind }

// All returns a Setting for each part of s that has a flag and a name in scripts.
func (s *Settings) All() []Setting {
	return []Setting{
		choice("strategy", "the loop", &s.Strategy, engine.Strategies(), engine.Strategy.Name),
		whole("rate", "steps a second", &s.Rate, engine.MaxRate),
		whole("cap", "most steps in a frame", &s.Cap, maxCap),
		choice("backlog", "steps over the cap", &s.Backlog, []engine.Backlog{engine.Drop, engine.Carry}, engine.Backlog.String),
		toggle("vsync", "tick at --fps; if false, every 1 ms", &s.NoVsync, false),
		whole("fps", "frames a second under vsync", &s.FPS, engine.MaxRate),
		toggle("interpolate", "draw between the last two steps", &s.Interpolate, true),
		choice("load", "trouble for the loop", &s.Load, lab.Loads(), lab.Load.String),
		{
			Name: "step-cost", Usage: "time that each update takes, under any load (heavy alone: 20ms)", kind: "time",
			get: func() string { return s.StepCost.String() },
			set: s.setStepCost,
		},
		{
			Name: "seed", Usage: "seed of the random loads", kind: "n",
			get: func() string { return strconv.FormatUint(s.Seed, 10) },
			set: s.setSeed,
		},
		choice("view", "what to show", &s.Compare, []bool{false, true}, func(compare bool) string {
			return map[bool]string{false: "scene", true: "compare"}[compare]
		}),
	}
}

// set changes the setting with the given name.
func (s *Settings) set(name, value string) error {
	var names []string
	for _, setting := range s.All() {
		if strings.EqualFold(name, setting.Name) {
			if err := setting.Set(value); err != nil {
				return fmt.Errorf("%s cannot be %q: %w", setting.Name, value, err)
			}
			return nil
		}
		names = append(names, setting.Name)
	}
	return fmt.Errorf("unknown setting %q; want %s", name, oneOf(names))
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

func choice[T comparable](name, usage string, field *T, values []T, label func(T) string) Setting {
	var labels []string
	for _, value := range values {
		labels = append(labels, label(value))
	}
	return Setting{
		Name: name, Usage: usage + ": " + oneOf(labels), Choices: labels, kind: "name",
		get: func() string { return label(*field) },
		set: func(text string) error {
			i := slices.Index(labels, text)
			if i < 0 {
				return errors.New("want " + oneOf(labels))
			}
			*field = values[i]
			return nil
		},
	}
}

func whole(name, usage string, field *int, most int) Setting {
	return Setting{
		Name: name, Usage: fmt.Sprintf("%s, 1 to %d", usage, most), kind: "n",
		get: func() string { return strconv.Itoa(*field) },
		set: func(text string) error {
			n, err := strconv.Atoi(text)
			if err != nil || n < 1 || n > most {
				return fmt.Errorf("want a whole number from 1 to %d", most)
			}
			*field = n
			return nil
		},
	}
}

// toggle makes a switch of a field that holds on when the switch is on.
func toggle(name, usage string, field *bool, on bool) Setting {
	return Setting{
		Name: name, Usage: usage, kind: "bool",
		get: func() string { return strconv.FormatBool(*field == on) },
		set: func(text string) error {
			switch text {
			case "on", "true", "1":
				*field = on
			case "off", "false", "0":
				*field = !on
			default:
				return errors.New("want on or off (true or false)")
			}
			return nil
		},
	}
}

func oneOf(names []string) string {
	last := len(names) - 1
	return strings.Join(names[:last], ", ") + " or " + names[last]
}
