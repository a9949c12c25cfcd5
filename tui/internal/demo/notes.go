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
	compareNote   = "Every loop at once, each on a clock of its own. Press h or l to part them."
	hitchNote     = "One frame takes 250 ms. Watch the strip, and the ball against its ghost."
	stepFrameNote = "One frame. Press h and then . to take a hitch apart, or space to go on."
	resetNote     = "Reset: the ball, the cursor and the counts start over. The settings stay."
	takenOverNote = "The keys are yours; ? lists them, and t plays the tour from its start."
	theEndNote    = "The end. The keys are yours now; ? lists them, and t plays the tour."
)

var loadNotes = map[lab.Load]string{
	lab.None:   "No load. Press h for one hitch, or l for lasting trouble.",
	lab.Jitter: "Frames come up to 2 ms early or late. Under 5 the strip beats; under 6 not.",
	lab.Slow:   "Only 20 frames a second. Under 1 the game crawls; the others keep up.",
	lab.Spikes: "A stall about once a second. Under 2 the ball goes astray; 5 loses time.",
	lab.Heavy:  "Every update is slow. Under 4 each frame owes more than the last; 5 holds.",
}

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

// explain sets the note for a setting that has just been set.
func (d *Demo) explain(name string) {
	s := &d.settings
	switch name {
	case "strategy":
		d.note = s.Loop().Note
	case "load":
		d.note = loadNotes[s.Load]
	case "view":
		d.note = either(s.Compare,
			compareNote,
			"One loop, running for real. Press 1 to 6 to change it.")
	case "vsync":
		d.note = either(s.NoVsync,
			"Vsync off: up to 1000 frames a second. Under 1 the game races.",
			fmt.Sprintf("Vsync on: the loop waits for a %d Hz ticker. Press v again to let it loose.", s.FPS))
	case "interpolate":
		d.note = either(s.Interpolate,
			"The picture blends the last two steps. Press - a few times to see it glide.",
			"The picture shows the last step as it is. Press - a few times to see it jump.")
	case "backlog":
		d.note = either(s.Backlog == engine.Carry,
			"Steps over the cap stay owed. Under 5, press h: the game fast-forwards.",
			"Steps over the cap are discarded. Under 5, press h: the ball falls behind.")
	case "rate":
		d.note = fmt.Sprintf("Steps a second: %d. At a low rate, press i to turn a glide into jumps.", s.Rate)
	case "cap":
		d.note = fmt.Sprintf("Cap %d: under 5 and 6 no frame runs more steps than that. Press h to hit it.", s.Cap)
	case "paused":
		d.note = either(d.paused,
			"Paused. Press . for one frame at a time, or space to go on.",
			"Running. Time spent paused is not owed, so there is nothing to catch up.")
	case "show-keys":
		d.note = either(d.pressed.shown,
			"Keys now show on screen as you press them. Press k to hide them.",
			"Keys no longer show on screen.")
	}
}

func either(condition bool, ifSo, ifNot string) string {
	if condition {
		return ifSo
	}
	return ifNot
}

var demoHints = []Hint{
	{"arrows", "move"}, {strategyKeys, "loop"}, {"h", "hitch"}, {"l", "load"},
	{"c", "compare"}, {"t", "tour"}, {"?", "help"}, {"q", "quit"},
}

var scriptHints = []Hint{{"q", "quit"}, {"space", "pause"}, {"n", "next"}, {"Esc", "take over"}}

// hints returns the keys to show without being asked.
func (d *Demo) hints() []Hint {
	switch {
	case d.playback == nil || !d.playback.captioned:
		return demoHints
	case d.opts.Unattended:
		return nil
	}
	return scriptHints
}
