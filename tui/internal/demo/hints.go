package demo

import "github.com/isotick/isotick/internal/world"

// The hints are what a newcomer needs next. A narrow window drops the first ones.
var (
	demoHints     = []Hint{{"arrows", "move"}, {"e", "experiment"}, {"/", "split"}, {"c", "compare"}, {"x", "code"}, {"t", "tour"}, {"?", "help"}, {"q", "quit"}}
	crossingHints = []Hint{{"arrows", "hop"}, {"1-6", "game loop"}, {"h", "stall"}, {"e", "experiment"}, {"t", "tour"}, {"?", "help"}, {"q", "quit"}}
	resumeHints   = []Hint{{"e", "experiment"}, {"/", "split"}, {"c", "compare"}, {"x", "code"}, {"t", "resume tour"}, {"?", "help"}, {"q", "quit"}}
	pausedHints   = []Hint{{"arrows", "move"}, {"h", "hitch"}, {",", "update"}, {".", "frame"}, {"x", "code"}, {"space", "go on"}, {"?", "help"}, {"q", "quit"}}
	scriptHints   = []Hint{{"q", "quit"}, {"space", "pause"}, {"p", "back"}, {"n", "next"}, {"Esc", "take over"}}
	waitingHints  = []Hint{{"arrows", "move"}, {"h", "hitch"}, {",", "update"}, {".", "frame"}, {"Esc", "take over"}}
	followerHints = []Hint{{"g", "look"}, {"x", "code"}, {"h l e ...", "take over"}, {"?", "help"}, {"q", "quit"}}
)

func (d *Demo) hints() []Hint {
	captioned := d.playback != nil && d.playback.captioned
	switch {
	case captioned && d.opts.Unattended:
		return nil
	case captioned && d.playback.waiting:
		return waitingHints
	case captioned:
		return scriptHints
	case d.settings.paused:
		return pausedHints
	case d.interrupted != nil:
		return resumeHints
	case d.settings.Experiment == world.Crossing():
		return crossingHints
	}
	return demoHints
}
