package demo

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/isotick/isotick/internal/words"
)

// A setting is one thing that flags, keys and scripts can change, read and written as text.
type setting struct {
	name, usage string
	kind        string // of value, as a flag's help names it
	get         func(*Settings) string
	set         func(*Settings, string) error
	// choices is nil for a number, a time or a switch.
	choices func(*Settings) []string
}

// switchKind is what package pflag calls a flag that needs no value.
const switchKind = "bool"

// to returns the command that gives the setting a value.
func (s *setting) to(value string) Command { return Command{Verb: Set, Name: s.name, Value: value} }

func (s *setting) turn(on bool) Command { return s.to(either(on, "on", "off")) }

// as returns the command that gives the setting the value that it has in some Settings.
func (s *setting) as(in *Settings) Command {
	if s.kind == switchKind {
		return s.turn(s.get(in) == "true")
	}
	return s.to(s.get(in))
}

func findSetting(name string) (*setting, error) {
	var names []string
	for _, setting := range scriptSettings {
		if strings.EqualFold(name, setting.name) {
			return setting, nil
		}
		names = append(names, setting.name)
	}
	return nil, fmt.Errorf("unknown setting %q; want %s", name, words.Or(names))
}

// setByName returns the setting that it has changed.
func (s *Settings) setByName(name, value string) (*setting, error) {
	setting, err := findSetting(name)
	if err != nil {
		return nil, err
	}
	err = setting.set(s, strings.ToLower(value))
	if err != nil {
		return nil, fmt.Errorf("%s cannot be %q: %w", setting.name, value, err)
	}
	return setting, nil
}

// A Flag is a setting as a flag's value.
type Flag struct {
	Name, Usage string
	// Choices lists the values, unless the setting is a number, a time or a switch.
	Choices []string

	setting *setting
	of      *Settings
}

// All returns a Flag for each setting that has one. What is set through them wins over
// what an engine brings, in any order.
func (s *Settings) All() []Flag {
	var flags []Flag
	for _, setting := range flagSettings {
		flag := Flag{Name: setting.name, Usage: setting.usage, setting: setting, of: s}
		if setting.choices != nil {
			flag.Choices = setting.choices(s)
			flag.Usage += ": " + words.Or(flag.Choices)
		}
		flags = append(flags, flag)
	}
	return flags
}

// String returns the current value.
func (f Flag) String() string { return f.setting.get(f.of) }

// Set changes the value, or returns an error that says what was expected.
func (f Flag) Set(value string) error {
	switch f.setting {
	case rateSetting:
		f.of.rate.always = true
	case interpolateSetting:
		f.of.interpolate.always = true
	}
	return f.setting.set(f.of, strings.ToLower(value))
}

// Type names the kind of value. It is "bool" for a switch.
func (f Flag) Type() string { return f.setting.kind }

// A property reads and writes one value of the Settings.
type property[T comparable] struct {
	get func(*Settings) T
	set func(*Settings, T)
}

// field returns the property of a value that is simply stored.
func field[T comparable](address func(*Settings) *T) property[T] {
	return property[T]{
		get: func(s *Settings) T { return *address(s) },
		set: func(s *Settings, value T) { *address(s) = value },
	}
}

func choice[T comparable](name, usage string, values []T, label func(T) string, p property[T]) *setting {
	return choiceAmong(name, usage, func(*Settings) []T { return values }, label, p)
}

// choiceAmong makes a choice whose values depend on the other settings.
func choiceAmong[T comparable](name, usage string, values func(*Settings) []T, label func(T) string, p property[T]) *setting {
	labels := func(s *Settings) (labels []string) {
		for _, value := range values(s) {
			labels = append(labels, label(value))
		}
		return labels
	}
	get := func(s *Settings) string { return label(p.get(s)) }
	set := func(s *Settings, text string) error {
		i := slices.Index(labels(s), text)
		if i < 0 {
			return errors.New("want " + words.Or(labels(s)))
		}
		p.set(s, values(s)[i])
		return nil
	}
	return &setting{name, usage, "name", get, set, labels}
}

func twoWay(name, usage, ifFalse, ifTrue string, p property[bool]) *setting {
	label := func(value bool) string { return either(value, ifTrue, ifFalse) }
	return choice(name, usage, []bool{false, true}, label, p)
}

func whole(name, usage string, most int, p property[int]) *setting {
	get := func(s *Settings) string { return strconv.Itoa(p.get(s)) }
	set := func(s *Settings, text string) error {
		n, err := strconv.Atoi(text)
		if err != nil || n < 1 || n > most {
			return fmt.Errorf("want a whole number from 1 to %d", most)
		}
		p.set(s, n)
		return nil
	}
	return &setting{name, fmt.Sprintf("%s, 1 to %d", usage, most), "n", get, set, nil}
}

func toggle(name, usage string, p property[bool]) *setting {
	get := func(s *Settings) string { return strconv.FormatBool(p.get(s)) }
	set := func(s *Settings, text string) error {
		switch text {
		case "on", "true", "1":
			p.set(s, true)
		case "off", "false", "0":
			p.set(s, false)
		default:
			return errors.New("want on or off (true or false)")
		}
		return nil
	}
	return &setting{name, usage, switchKind, get, set, nil}
}
