package demo

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/isotick/isotick/internal/words"
)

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

func findSetting(settings []Setting, name string) (Setting, error) {
	var names []string
	for _, setting := range settings {
		if strings.EqualFold(name, setting.Name) {
			return setting, nil
		}
		names = append(names, setting.Name)
	}
	return Setting{}, fmt.Errorf("unknown setting %q; want %s", name, words.Or(names))
}

func setByName(settings []Setting, name, value string) error {
	setting, err := findSetting(settings, name)
	if err != nil {
		return err
	}
	if err := setting.Set(value); err != nil {
		return fmt.Errorf("%s cannot be %q: %w", setting.Name, value, err)
	}
	return nil
}

func choice[T comparable](name, usage string, field *T, values []T, label func(T) string) Setting {
	return choiceBy(name, usage, values, field, label, func(value T) { *field = value })
}

// choiceBy makes a choice that changes more than its field.
func choiceBy[T comparable](name, usage string, values []T, field *T, label func(T) string, pick func(T)) Setting {
	var labels []string
	for _, value := range values {
		labels = append(labels, label(value))
	}
	return Setting{
		Name:    name,
		Usage:   usage + ": " + words.Or(labels),
		Choices: labels,
		kind:    "name",
		get:     func() string { return label(*field) },
		set: func(text string) error {
			i := slices.Index(labels, text)
			if i < 0 {
				return errors.New("want " + words.Or(labels))
			}
			pick(values[i])
			return nil
		},
	}
}

func twoWay(name, usage string, field *bool, ifFalse, ifTrue string) Setting {
	label := func(value bool) string { return either(value, ifTrue, ifFalse) }
	return choice(name, usage, field, []bool{false, true}, label)
}

func whole(name, usage string, field *int, most int) Setting {
	return Setting{
		Name:  name,
		Usage: fmt.Sprintf("%s, 1 to %d", usage, most),
		kind:  "n",
		get:   func() string { return strconv.Itoa(*field) },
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

func toggle(name, usage string, field *bool) Setting { return toggleTo(name, usage, field, true) }

// toggleTo makes a switch of a field that holds on when the switch is on.
func toggleTo(name, usage string, field *bool, on bool) Setting {
	return Setting{
		Name:  name,
		Usage: usage,
		kind:  "bool",
		get:   func() string { return strconv.FormatBool(*field == on) },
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
