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

// Changes returns the commands that take a demo from one set of settings to another.
func Changes(from, to Settings) []Command {
	from.pin()
	to.pin()
	if !to.Split || to.pinned == from.pinned {
		return from.changeTo(to)
	}
	// A lane is pinned by choosing it, and then splitting the screen.
	left := to
	left.Lane = to.pinned
	left.Split = false
	commands := from.changeTo(left)
	from.Split = true
	commands = append(commands, set("split", "on"))
	return append(commands, from.changeTo(to)...)
}

// changeTo sets each setting that differs, and returns the commands for that.
func (s *Settings) changeTo(to Settings) []Command {
	var commands []Command
	current := s.table()
	spellOut := s.switchesEngine(&to)
	for i, wanted := range to.table() {
		value := wanted.String()
		broughtByEngine := spellOut && (wanted.Name == "rate" || wanted.Name == "interpolate")
		same := current[i].String() == value && !broughtByEngine
		// The pinned lane stands for versus.
		if same || wanted.Name == "versus" || current[i].Set(value) != nil {
			continue
		}
		if wanted.kind == "bool" {
			value = onOff(value == "true")
		}
		commands = append(commands, set(wanted.Name, value))
	}
	return commands
}

// switchesEngine reports whether a real engine comes or goes. What it brings depends on
// the flags, which a script will not have, so a script must spell that out.
func (s *Settings) switchesEngine(to *Settings) bool {
	return s.Loop != to.Loop && (s.Loop.Engine != nil || to.Loop.Engine != nil)
}
