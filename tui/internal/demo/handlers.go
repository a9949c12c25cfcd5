package demo

import (
	"slices"
	"strconv"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/loops"
)

// rates are the stops of the rate keys.
var rates = []int{1, 2, 4, 8, 15, 30, 60, 120, 240, 500, engine.MaxRate}

func do(verb Verb) []Command { return []Command{{Verb: verb}} }

func setTo(name, value string) []Command { return []Command{set(name, value)} }

// always returns the handler of a key that means the same however the demo stands.
func always(verbs ...Verb) handler {
	var commands []Command
	for _, verb := range verbs {
		commands = append(commands, Command{Verb: verb})
	}
	return func(*Demo) []Command { return commands }
}

func move(direction string) handler {
	return func(*Demo) []Command { return []Command{{Verb: Move, Name: direction}} }
}

// after returns the value that follows current, going round.
func after[T comparable](current T, values []T) T {
	return values[(slices.Index(values, current)+1)%len(values)]
}

// cycle returns the handler of a key that flips a switch, or picks a setting's next choice.
func cycle(name string) handler {
	return func(d *Demo) []Command {
		setting, err := findSetting(d.settable(), name)
		must(err)
		if setting.kind == "bool" {
			return setTo(name, onOff(setting.String() == "false"))
		}
		return setTo(name, after(setting.String(), setting.Choices))
	}
}

func pick(name, value string) handler {
	return func(*Demo) []Command { return setTo(name, value) }
}

func nextEngine(d *Demo) []Command {
	return setTo("engine", after(d.settings.Loop, loops.Engines()).Name())
}

// toggleInterpolation first ends extrapolation, which would hide its effect.
func toggleInterpolation(d *Demo) []Command {
	if d.settings.Extrapolate {
		return []Command{set("extrapolate", "off"), set("interpolate", "on")}
	}
	return setTo("interpolate", onOff(!d.settings.Interpolate))
}

func toggleCode(d *Demo) []Command {
	return setTo("code", onOff(!d.settings.ShowsCode(d.room())))
}

func toggleMeters(d *Demo) []Command {
	return setTo("meters", onOff(!d.settings.ShowsMeters(d.room())))
}

func (d *Demo) room() Room {
	if d.Driver.Room == nil {
		return Room{}
	}
	return d.Driver.Room()
}

// toggleSplit first leaves the compare view, which would hide its effect.
func toggleSplit(d *Demo) []Command {
	if d.settings.Compare {
		return []Command{set("view", "scene"), set("split", "on")}
	}
	return setTo("split", onOff(!d.settings.Split))
}

func lowerRate(d *Demo) []Command {
	stopsBelow, _ := slices.BinarySearch(rates, d.settings.Rate)
	return setTo("rate", strconv.Itoa(rates[max(stopsBelow-1, 0)]))
}

func raiseRate(d *Demo) []Command {
	firstAbove, _ := slices.BinarySearch(rates, d.settings.Rate+1)
	return setTo("rate", strconv.Itoa(rates[min(firstAbove, len(rates)-1)]))
}

func lowerCap(d *Demo) []Command { return setTo("cap", strconv.Itoa(max(d.settings.Cap-1, 1))) }

func raiseCap(d *Demo) []Command { return setTo("cap", strconv.Itoa(min(d.settings.Cap+1, maxCap))) }

// The rest steer a script.

// toggleHold lets a script go on from its own pause only once the demo is running.
func toggleHold(d *Demo) []Command {
	switch {
	case d.playback.held:
		return do(Release)
	case d.playback.waiting:
		return do(NextChapter)
	}
	return do(Hold)
}

func takeOver(*Demo) []Command { return append(do(TakeOver), set("help", "off")) }
