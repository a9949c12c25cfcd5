package demo

import (
	"fmt"
	"path/filepath"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/engine/lab"
	"github.com/isotick/isotick/tui/internal/canvas"
)

// Each change explains itself in one line of at most 80 columns: what it means,
// and what to try next.
const (
	compareNote    = "Every loop at once, each on a clock of its own. Press h or l to see them differ."
	hitchNote      = "One frame takes 250 ms. It leaves a gap in the trail, and a spike in the strips."
	stepFrameNote  = "One frame. Press , for one update at a time, or space to go on."
	stepUpdateNote = "One update at a time. Press h, then , again and again to take a hitch apart."
	resetNote      = "Reset: the experiment, the cursor and the counts start over. The settings stay."
	takenOverNote  = "The keys are yours; ? lists them, and t plays the tour from its start."
	theEndNote     = "The end. The keys are yours now; ? lists them, and t plays the tour."

	// BlocksNote follows a change to blocks. A view whose terminal cannot draw them
	// well says so in its place.
	BlocksNote = "Blocks of colour. Press g again for line art."
)

var loadNotes = map[lab.Load]string{
	lab.None:   "No load. Press h for one hitch, or l for a machine that is always bad.",
	lab.Jitter: "Frames come up to 2 ms early or late. With i off, 5 beats and 6 does not.",
	lab.Slow:   "Only 20 frames a second. Under 1 the game crawls; under 2 its updates are long.",
	lab.Spikes: "A stall about once a second. Under 2 the physics suffers; 5 loses time instead.",
	lab.Heavy:  "Every update is slow. Under 4 each frame owes more than the last; 5 holds.",
}

func (d *Demo) welcome() string {
	s := &d.settings
	switch {
	case s.Trace != nil:
		name := canvas.Cut(filepath.Base(s.Trace.Name), 24)
		return "Replaying " + name + ". Press " + strategyKeys + ", or c to compare them all."
	case s.Blocks:
		return BlocksNote
	case s.Compare:
		return compareNote
	case s.Loop.Engine != nil || s.Loop.Own:
		return s.Loop.Note
	case s.Load != lab.None:
		return loadNotes[s.Load]
	}
	return s.Experiment.Note()
}

// explain sets the note for a setting that has just been set.
func (d *Demo) explain(name string) {
	s := &d.settings
	switch name {
	case "strategy", "engine":
		d.note = s.Loop.Note
	case "experiment":
		d.note = s.Experiment.Note()
	case "load":
		d.note = loadNotes[s.Load]
	case "view":
		d.note = either(s.Compare,
			compareNote,
			"One loop, running for real. Press "+strategyKeys+" to change it, or 0 for a real engine's.")
	case "vsync":
		d.note = either(s.Machine.NoVsync,
			"Vsync off: up to 1000 frames a second. Under 1 the game races.",
			fmt.Sprintf("Vsync on: the loop waits for a %d Hz ticker. Press v again to let it loose.", s.Machine.FPS))
	case "interpolate":
		d.note = d.ifAccumulating(either(s.Interpolate,
			"The picture blends the last two steps. Press - a few times: it lags the + mark.",
			"The picture shows the last step as it is. Press - a few times to see it jump."))
	case "extrapolate":
		d.note = d.ifAccumulating(either(s.Extrapolate,
			"The picture guesses ahead. Press e, then -: a ! is a frame drawn in the wall.",
			"The picture no longer guesses ahead. Press o to extrapolate again."))
	case "backlog":
		d.note = d.ifCapped(either(s.Backlog == engine.Carry,
			"Steps over the cap stay owed. Press h: the game fast-forwards.",
			"Steps over the cap are discarded. Press h: the game falls behind its ghost."))
	case "cap":
		d.note = d.ifCapped(fmt.Sprintf("Cap %d: no frame runs more steps than that. Press h to hit it.", s.Cap))
	case "rate":
		d.note = fmt.Sprintf("Steps a second: %d. At a low rate try i and o, or e: long steps fail as well.", s.Rate)
	case "look":
		d.note = either(s.Blocks, BlocksNote, "ASCII line art. Press g again for blocks of colour.")
	case "code":
		d.note = either(s.Code == Off,
			"The code is hidden. Press x to see it again.",
			"The loop's own code, live. Press z to slow it down, or , to step through it.")
	case "slow-motion":
		d.note = either(s.SlowMotion,
			fmt.Sprintf("The whole machine at 1/%d of its speed, figures and all. Try x, and then h.", SlowFactor),
			"Full speed again.")
	case "paused":
		d.note = either(d.paused,
			"Paused. Press . for one frame, , for one update, or space to go on.",
			"Running. Time spent paused is not owed, so there is nothing to catch up.")
	case "show-keys":
		d.note = either(d.pressed.shown,
			"Keys now show on screen as you press them. Press k to hide them.",
			"Keys no longer show on screen.")
	}
}

func (d *Demo) ifAccumulating(note string) string {
	loop := d.settings.Loop
	return either(loop.Accumulates || d.settings.Compare, note, loop.Name()+" has no accumulator to blend by. Press 5 to see the difference.")
}

func (d *Demo) ifCapped(note string) string {
	loop := d.settings.Loop
	return either(loop.Capped || d.settings.Compare, note, loop.Name()+" takes no notice of the cap or the backlog. Press 5 to see them.")
}

func either(condition bool, ifSo, ifNot string) string {
	if condition {
		return ifSo
	}
	return ifNot
}

// The hints are what a newcomer needs next. A narrow window drops the first ones.
var (
	demoHints   = []Hint{{"e", "experiment"}, {"h", "hitch"}, {"l", "load"}, {"c", "compare"}, {"x", "code"}, {"t", "tour"}, {"?", "help"}, {"q", "quit"}}
	pausedHints = []Hint{{"h", "hitch"}, {",", "update"}, {".", "frame"}, {"x", "code"}, {"space", "go on"}, {"?", "help"}, {"q", "quit"}}
	scriptHints = []Hint{{"q", "quit"}, {"space", "pause"}, {"p", "back"}, {"n", "next"}, {"Esc", "take over"}}
)

func (d *Demo) hints() []Hint {
	captioned := d.playback != nil && d.playback.captioned
	switch {
	case captioned && d.opts.Unattended:
		return nil
	case captioned:
		return scriptHints
	case d.paused:
		return pausedHints
	}
	return demoHints
}
