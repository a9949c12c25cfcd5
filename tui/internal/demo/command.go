package demo

// A Command is one change to a demo. Keys and scripts both make Commands, and
// nothing else changes it.
type Command struct {
	Verb Verb
	// Name is the setting to Set, or the way to Move.
	Name string
	// Value is the setting's new value, or the text to Say or Mark.
	Value string
}

// Verb is what a Command does.
type Verb int

// The verbs that a script can give.
const (
	Set Verb = iota
	Move
	Hitch
	StepFrame
	StepUpdate
	Reset
	Say
	Mark
	Quit
)

// The verbs that steer a script.
const (
	StartTour Verb = iota + Quit + 1
	Hold
	Release
	NextChapter
	PreviousChapter
	TakeOver
)

// The verbs that the demo leaves to its Driver.
const (
	Repaint Verb = iota + TakeOver + 1
	Suspend
	Follow
)

// Script returns the command as a line of a script, or "" if it is one that only
// a viewer gives.
func (c Command) Script() string {
	switch c.Verb {
	case Set:
		return "set " + c.Name + " " + c.Value
	case Move:
		return "key " + c.Name
	case Hitch:
		return "key h"
	case StepFrame:
		return "key ."
	case StepUpdate:
		return "key ,"
	case Reset:
		return "key r"
	case Say:
		return "say " + c.Value
	case Mark:
		return "mark " + c.Value
	case Quit:
		return "key q"
	default:
		return ""
	}
}

func set(name, value string) Command { return Command{Verb: Set, Name: name, Value: value} }

func onOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}
