package tui

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/engine/lab"
	"github.com/isotick/isotick/tui/internal/canvas"
)

// Each action explains itself in one line of at most 80 columns: what the change
// means, and what to try next.

const compareNote = "Every loop at once, each on a clock of its own. Press h or l to part them."

func welcome(s *Settings) string {
	switch {
	case s.Trace != nil:
		return "Replaying " + canvas.Cut(filepath.Base(s.Trace.Name), 24) + ". Press 1 to 6, or c to compare them all."
	case s.Compare:
		return compareNote
	case s.Load != lab.None:
		return loadNotes[s.Load]
	}
	return "All six loops look alike on a good machine. Press l to make it a bad one."
}

var strategyNotes = map[string]string{
	"fixed":       "One step a frame, so speed follows the frame rate. Try v, or l until slow.",
	"variable":    "One update as long as the frame. Press h: the ball leaves its path for good.",
	"semifixed":   "Slices of at most one step: stable, not repeatable. Try h, or l until heavy.",
	"accumulator": "Whole steps, as many as are owed: repeatable. Press l until heavy: a spiral.",
	"catchup":     "Whole steps up to a cap: repeatable, and survives overload. Try h, then b.",
	"smooth":      "Catchup that absorbs jitter. Press l for jitter and compare the strip with 5.",
}

var loadNotes = map[lab.Load]string{
	lab.None:   "No load. Press h for one hitch, or l for lasting trouble.",
	lab.Jitter: "Frames come up to 2 ms early or late. Under 5 the strip beats; under 6 not.",
	lab.Slow:   "Only 20 frames a second. Under 1 the game crawls; the others keep up.",
	lab.Spikes: "A stall about once a second. Under 2 the ball goes astray; 5 loses time.",
	lab.Heavy:  "Every update is slow. Under 4 each frame owes more than the last; 5 holds.",
}

// rates are the stops of the rate keys.
var rates = []int{1, 2, 4, 8, 15, 30, 60, 120, 240, 500, engine.MaxRate}

func (a *app) pickStrategy(i int) {
	all := engine.Strategies()
	if i == len(all) { // Tab
		i = (slices.IndexFunc(all, func(s engine.Strategy) bool { return s.Name() == a.settings.Strategy.Name() }) + 1) % len(all)
	}
	a.change(func(s *Settings) { s.Strategy = all[i] })
	a.say(strategyNotes[all[i].Name()])
}

func (a *app) nextLoad(int) {
	a.change(func(s *Settings) { s.Load = (s.Load + 1) % lab.Load(len(lab.Loads())) })
	a.say(loadNotes[a.settings.Load])
}

// flip changes a setting that has two values, and says which it has now.
func (a *app) flip(field *bool, ifSet, ifClear string) {
	if a.change(func(*Settings) { *field = !*field }); *field {
		a.say(ifSet)
	} else {
		a.say(ifClear)
	}
}

func (a *app) toggleView(int) {
	a.flip(&a.settings.Compare,
		compareNote,
		"One loop, running for real. Press 1 to 6 to change it.")
}

func (a *app) toggleVsync(int) {
	a.flip(&a.settings.NoVsync,
		"Vsync off: up to 1000 frames a second. Under 1 the game races.",
		fmt.Sprintf("Vsync on: the loop waits for a %d Hz ticker. Press v again to let it loose.", a.settings.FPS))
}

func (a *app) toggleInterpolation(int) {
	a.flip(&a.settings.Interpolate,
		"The picture blends the last two steps. Press - a few times to see it glide.",
		"The picture shows the last step as it is. Press - a few times to see it jump.")
}

func (a *app) toggleBacklog(int) {
	if a.settings.Backlog == engine.Drop {
		a.change(func(s *Settings) { s.Backlog = engine.Carry })
		a.say("Steps over the cap stay owed. Under 5, press h: the game fast-forwards.")
	} else {
		a.change(func(s *Settings) { s.Backlog = engine.Drop })
		a.say("Steps over the cap are discarded. Under 5, press h: the ball falls behind.")
	}
}

func (a *app) changeRate(up int) {
	i, exact := slices.BinarySearch(rates, a.settings.Rate)
	if up == 0 {
		i--
	} else if exact {
		i++
	}
	a.change(func(s *Settings) { s.Rate = rates[max(0, min(i, len(rates)-1))] })
	a.say(fmt.Sprintf("Steps a second: %d. At a low rate, press i to turn a glide into jumps.", a.settings.Rate))
}

func (a *app) changeCap(up int) {
	a.change(func(s *Settings) { s.Cap = max(1, min(s.Cap+2*up-1, maxCap)) })
	a.say(fmt.Sprintf("Cap %d: under 5 and 6 no frame runs more steps than that. Press h to hit it.", a.settings.Cap))
}

func (a *app) hitch(int) {
	if a.settings.Compare {
		a.comparison.Hitch()
	} else {
		a.scene.Hitch()
	}
	a.say("One frame takes 250 ms. Watch the strip, and the ball against its ghost.")
}

func (a *app) togglePause(int) {
	if a.scene.Loop.SetPaused(!a.scene.Loop.Paused()); a.scene.Loop.Paused() {
		a.say("Paused. Press . for one frame at a time, or space to go on.")
	} else {
		a.say("Running. Time spent paused is not owed, so there is nothing to catch up.")
	}
}

func (a *app) stepFrame(int) {
	a.scene.Loop.SetPaused(true)
	a.scene.StepFrame()
	a.say("One frame. Press h and then . to take a hitch apart, or space to go on.")
}

func (a *app) reset(int) {
	a.scene.Reset()
	a.comparison.restart()
	a.say("Reset: the ball, the cursor and the counts start over. The settings stay.")
}

func (a *app) toggleKeys(int) {
	if a.pressed.shown = !a.pressed.shown; a.pressed.shown {
		a.say("Keys now show on screen as you press them. Press k to hide them.")
	} else {
		a.say("Keys no longer show on screen.")
	}
}

func (a *app) toggleHelp(esc int) {
	if a.model.Changed = true; esc == 1 || a.model.Help != nil {
		a.model.Help = nil
	} else {
		a.model.Help = helpRows()
	}
}
