package demo

import (
	"slices"
	"strconv"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/engine/lab"
	"github.com/isotick/isotick/engine/world"
	"github.com/isotick/isotick/internal/catalog"
)

// rates are the stops of the rate keys.
var rates = []int{1, 2, 4, 8, 15, 30, 60, 120, 240, 500, engine.MaxRate}

func do(verb Verb) []Command { return []Command{{Verb: verb}} }

func setTo(name, value string) []Command { return []Command{set(name, value)} }

func move(direction string) []Command { return []Command{{Verb: Move, Name: direction}} }

// after returns the value that follows current, going round.
func after[T comparable](current T, values []T) T {
	return values[(slices.Index(values, current)+1)%len(values)]
}

func moveUp(*Demo) []Command    { return move("up") }
func moveDown(*Demo) []Command  { return move("down") }
func moveLeft(*Demo) []Command  { return move("left") }
func moveRight(*Demo) []Command { return move("right") }

func hitch(*Demo) []Command      { return do(Hitch) }
func stepFrame(*Demo) []Command  { return do(StepFrame) }
func stepUpdate(*Demo) []Command { return do(StepUpdate) }
func reset(*Demo) []Command      { return do(Reset) }
func startTour(*Demo) []Command  { return do(StartTour) }
func repaint(*Demo) []Command    { return do(Repaint) }
func suspend(*Demo) []Command    { return do(Suspend) }
func follow(*Demo) []Command     { return do(Follow) }
func quit(*Demo) []Command       { return do(Quit) }

func pickStrategy(loop *catalog.Loop) handler {
	return func(*Demo) []Command { return setTo("strategy", loop.Name()) }
}

func nextStrategy(d *Demo) []Command {
	return setTo("strategy", after(d.settings.Loop(), catalog.Strategies()).Name())
}

func nextEngine(d *Demo) []Command {
	return setTo("engine", after(d.settings.Loop(), catalog.Engines()).Name())
}

func nextExperiment(d *Demo) []Command {
	return setTo("experiment", after(d.settings.experiment(), world.Experiments()).Name())
}

func nextLoad(d *Demo) []Command {
	return setTo("load", after(d.settings.Load, lab.Loads()).String())
}

func toggleCompare(d *Demo) []Command { return setTo("view", viewName(!d.settings.Compare)) }

func toggleVsync(d *Demo) []Command { return setTo("vsync", onOff(d.settings.NoVsync)) }

// toggleInterpolation first ends extrapolation, which would hide its effect.
func toggleInterpolation(d *Demo) []Command {
	if d.settings.Extrapolate {
		return []Command{set("extrapolate", "off"), set("interpolate", "on")}
	}
	return setTo("interpolate", onOff(!d.settings.Interpolate))
}

func toggleExtrapolation(d *Demo) []Command {
	return setTo("extrapolate", onOff(!d.settings.Extrapolate))
}

func toggleSlowMotion(d *Demo) []Command { return setTo("slow-motion", onOff(!d.settings.SlowMotion)) }

func toggleLook(d *Demo) []Command { return setTo("look", lookName(!d.settings.Blocks)) }

func toggleCode(d *Demo) []Command {
	roomy := d.driver.RoomForCode != nil && d.driver.RoomForCode()
	return setTo("code", onOff(!d.settings.ShowsCode(roomy)))
}

func toggleBacklog(d *Demo) []Command {
	return setTo("backlog", after(d.settings.Backlog, backlogs).String())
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

func togglePause(d *Demo) []Command { return setTo("paused", onOff(!d.paused)) }

func toggleShowKeys(d *Demo) []Command { return setTo("show-keys", onOff(!d.pressed.shown)) }

func toggleHelp(d *Demo) []Command { return setTo("help", onOff(!d.help)) }

func closeHelp(*Demo) []Command { return setTo("help", "off") }

// The rest steer a script.

func toggleHold(d *Demo) []Command {
	if d.playback.held || d.playback.waiting {
		return do(Release)
	}
	return do(Hold)
}

func nextChapter(*Demo) []Command         { return do(NextChapter) }
func previousChapter(*Demo) []Command     { return do(PreviousChapter) }
func holdAndStepFrame(d *Demo) []Command  { return append(do(Hold), stepFrame(d)...) }
func holdAndStepUpdate(d *Demo) []Command { return append(do(Hold), stepUpdate(d)...) }
func takeOver(d *Demo) []Command          { return append(do(TakeOver), closeHelp(d)...) }
