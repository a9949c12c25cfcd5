package demo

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
