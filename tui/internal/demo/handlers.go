package demo

import (
	"slices"
	"strconv"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/loops"
)

// rates are the stops of the rate keys.
var rates = []int{1, 2, 4, 8, 15, 30, 60, 120, 240, 500, engine.MaxRate}

// give returns the handler of a key that means the same however the demo stands.
func give(commands ...Command) handler {
	return func(*Settings, Room) []Command { return commands }
}

func always(verbs ...Verb) handler {
	var commands []Command
	for _, verb := range verbs {
		commands = append(commands, Command{Verb: verb})
	}
	return give(commands...)
}

func move(direction string) handler { return give(Command{Verb: Move, Name: direction}) }

func pick(s *setting, value string) handler { return give(s.to(value)) }

var takeOver = give(Command{Verb: TakeOver}, helpSetting.turn(false))

// after returns the value that follows current, going round.
func after[T comparable](current T, values []T) T {
	return values[(slices.Index(values, current)+1)%len(values)]
}

// cycle returns the handler of a key that flips a switch, or picks a setting's next choice.
func cycle(cycled *setting) handler {
	return func(s *Settings, _ Room) []Command {
		if cycled.kind == switchKind {
			return []Command{cycled.turn(cycled.get(s) == "false")}
		}
		return []Command{cycled.to(after(cycled.get(s), cycled.choices(s)))}
	}
}

func nextEngine(s *Settings, _ Room) []Command {
	return []Command{engineSetting.to(after(s.Loop, loops.Engines()).Name())}
}

// toggleInterpolation first ends extrapolation, which would hide its effect.
func toggleInterpolation(s *Settings, _ Room) []Command {
	if s.Extrapolate {
		return []Command{extrapolateSetting.turn(false), interpolateSetting.turn(true)}
	}
	return []Command{interpolateSetting.turn(!s.InUse().Interpolate)}
}

func toggleCode(s *Settings, room Room) []Command {
	return []Command{codeSetting.turn(!s.ShowsCode(room))}
}

func toggleMeters(s *Settings, _ Room) []Command {
	return []Command{metersSetting.turn(s.Meters != On)}
}

// toggleSplit first leaves the compare view, which would hide its effect.
func toggleSplit(s *Settings, _ Room) []Command {
	if s.Compare {
		return []Command{viewSetting.to("scene"), splitSetting.turn(true)}
	}
	return []Command{splitSetting.turn(!s.Split)}
}

func lowerRate(s *Settings, _ Room) []Command {
	stopsBelow, _ := slices.BinarySearch(rates, s.InUse().Rate)
	return []Command{rateSetting.to(strconv.Itoa(rates[max(stopsBelow-1, 0)]))}
}

func raiseRate(s *Settings, _ Room) []Command {
	firstAbove, _ := slices.BinarySearch(rates, s.InUse().Rate+1)
	return []Command{rateSetting.to(strconv.Itoa(rates[min(firstAbove, len(rates)-1)]))}
}

func lowerCap(s *Settings, _ Room) []Command {
	return []Command{capSetting.to(strconv.Itoa(max(s.Cap-1, 1)))}
}

func raiseCap(s *Settings, _ Room) []Command {
	return []Command{capSetting.to(strconv.Itoa(min(s.Cap+1, maxCap)))}
}
