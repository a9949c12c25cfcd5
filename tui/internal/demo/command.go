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

// The verbs. A script can give those up to Quit, the next six steer a script, and
// the demo leaves the last three to its Driver.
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

	StartTour
	Hold
	Release
	NextChapter
	PreviousChapter
	TakeOver

	Repaint
	Suspend
	Follow
)

// keyOf has the keys of the verbs that a script gives by pressing one.
var keyOf = map[Verb]string{Hitch: "h", StepFrame: ".", StepUpdate: ",", Reset: "r", Quit: "q"}

// Script returns the command as a line of a script, or "" if it is one that only
// a viewer gives.
func (c Command) Script() string {
	switch c.Verb {
	case Set:
		return "set " + c.Name + " " + c.Value
	case Move:
		return "key " + c.Name
	case Hitch, StepFrame, StepUpdate, Reset, Quit:
		return "key " + keyOf[c.Verb]
	case Say:
		return "say " + c.Value
	case Mark:
		return "mark " + c.Value
	default:
		return ""
	}
}

func set(name, value string) Command { return Command{Verb: Set, Name: name, Value: value} }

func onOff(on bool) string { return either(on, "on", "off") }
