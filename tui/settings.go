package tui

import (
	"github.com/isotick/isotick/engine/lab"
	"github.com/isotick/isotick/tui/internal/demo"
)

// Settings are what flags, keys and scripts all change. All reaches every one by
// name, also those that have no field, such as "split" and "meters".
type Settings struct {
	// Settings are the loop, the machine and the experiment.
	lab.Settings
	// Compare shows every strategy at once, in place of the scene.
	Compare bool
	// Blocks draws in blocks of colour, in place of line art, where it can.
	Blocks bool
	// Code says when the code pane is shown: 0 where there is room, 1 always, 2 never.
	Code demo.Visibility
	// SlowMotion runs the whole machine at a twentieth of its speed.
	SlowMotion bool

	rest demo.Settings // the fields above win over their copies here
}

// DefaultSettings returns the settings that the demo starts with.
func DefaultSettings() Settings { return settingsOf(demo.DefaultSettings()) }

func settingsOf(d demo.Settings) Settings {
	return Settings{d.Lab(d.Lane), d.Compare, d.Blocks, d.Code, d.SlowMotion, d}
}

func (s *Settings) forDemo() demo.Settings {
	d := s.rest
	d.SetLab(s.Settings)
	d.Compare = s.Compare
	d.Blocks = s.Blocks
	d.Code = s.Code
	d.SlowMotion = s.SlowMotion
	return d
}

// All returns a Setting for each part of s that has a flag and a name in scripts.
// A rate or interpolation that is set through them wins over an engine's own.
func (s *Settings) All() []Setting {
	var all []Setting
	d := s.forDemo()
	for i, flag := range d.Flags() {
		all = append(all, Setting{flag.Name, flag.Usage, flag.Choices, flag.Type(), s, i})
	}
	return all
}

// A Setting is one of the Settings, as text. It can serve as a flag's value.
type Setting struct {
	Name, Usage string
	// Choices lists the values, unless the setting is a number or a switch.
	Choices []string

	kind  string
	of    *Settings
	index int
}

// String returns the current value.
func (s Setting) String() string {
	d := s.of.forDemo()
	return d.Flags()[s.index].String()
}

// Set changes the value, or returns an error that says what was expected.
func (s Setting) Set(value string) error {
	d := s.of.forDemo()
	err := d.Flags()[s.index].Set(value)
	if err == nil {
		*s.of = settingsOf(d)
	}
	return err
}

// Type names the kind of value. It is "bool" for a switch.
func (s Setting) Type() string { return s.kind }
