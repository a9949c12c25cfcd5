package demo

import "slices"

// A Command is one change to a demo. Keys, scripts and drivers all make Commands.
// Only they and the passing of time change it.
type Command struct {
	Verb Verb
	// Name is the setting to Set, or the way to Move.
	Name string
	// Value is the setting's new value, or the text to Say, Mark or Notify.
	Value string
}

// Verb is what a Command does.
type Verb int

// The verbs. A script can give those up to Quit, and the next six steer a script.
// The rest concern one terminal, and the demo leaves the last three to its Driver.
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
	ToggleHold
	NextChapter
	PreviousChapter
	TakeOver

	Notify // puts a line in place of the note
	Reload // takes the latest save of the user's Lua file
	Repaint
	Suspend // no time passes for the demo while its Driver does this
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

// IsPersonal reports whether a command concerns only the terminal that gave it.
func (c Command) IsPersonal() bool {
	if c.Verb != Set {
		return c.Verb >= Notify
	}
	changed, _ := findSetting(c.Name)
	return slices.Contains([]*setting{lookSetting, codeSetting, metersSetting, helpSetting, showKeysSetting}, changed)
}

// Changes returns the commands that take a demo from one set of settings to another.
func Changes(from, to Settings) []Command {
	from.pin()
	to.pin()
	if !to.Split || to.pinned == from.pinned {
		return from.changeTo(&to)
	}
	// A loop is pinned by choosing it, and then splitting the screen.
	left := Settings{Settings: to.running(to.pinned), Display: to.Display}
	left.rate.always = true
	left.interpolate.always = true
	left.Split = false
	commands := from.changeTo(&left)
	from.Split = true
	commands = append(commands, splitSetting.turn(true))
	return append(commands, from.changeTo(&to)...)
}

// changeTo sets each setting that differs, and returns the commands for that.
func (s *Settings) changeTo(to *Settings) []Command {
	var commands []Command
	spelledOut := broughtByEngine(s, to)
	for _, setting := range flagSettings {
		value := setting.get(to)
		same := setting.get(s) == value && !slices.Contains(spelledOut, setting)
		// The pinned loop stands for versus.
		if same || setting == versusSetting || setting.set(s, value) != nil {
			continue
		}
		commands = append(commands, setting.as(to))
	}
	return commands
}

// broughtByEngine returns the settings that change with a real engine, if one comes or goes.
// What it brings depends on the flags, which a script will not have, so a script spells them out.
func broughtByEngine(from, to *Settings) []*setting {
	if from.Loop == to.Loop || from.Loop.Engine == nil && to.Loop.Engine == nil {
		return nil
	}
	return []*setting{rateSetting, interpolateSetting}
}
