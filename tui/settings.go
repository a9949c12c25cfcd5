package tui

import "github.com/isotick/isotick/tui/internal/demo"

// Settings are what flags, keys and scripts all change. They embed a lab.Settings,
// and add Compare, Blocks and SlowMotion. All reaches every one by name.
type Settings demo.Settings

// DefaultSettings returns the settings that the demo starts with.
func DefaultSettings() Settings { return Settings(demo.DefaultSettings()) }

// All returns a Setting for each part of s that has a flag and a name in scripts.
// A rate or interpolation that is set through them wins over an engine's own.
func (s *Settings) All() []Setting {
	var all []Setting
	for _, setting := range (*demo.Settings)(s).Flags() {
		all = append(all, Setting(setting))
	}
	return all
}

// A Setting is one of the Settings, as text. It has a Name, a Usage and, unless it
// is a number, Choices. It can serve as a flag's value.
type Setting demo.Setting

// String returns the current value.
func (s Setting) String() string { return demo.Setting(s).String() }

// Set changes the value, or returns an error that says what was expected.
func (s Setting) Set(value string) error { return demo.Setting(s).Set(value) }

// Type names the kind of value. It is "bool" for a switch.
func (s Setting) Type() string { return demo.Setting(s).Type() }
