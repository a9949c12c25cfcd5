package demo

import (
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/words"
)

// Each change explains itself in a line: what has happened, and what to press next.
// A key that follows "press" or "then" is drawn as a chip.
const (
	compareNote    = "Every loop runs the same game. Press h or press l to see them differ."
	splitNote      = "The left is pinned, and keys change the right. Press 2 for another loop."
	versusNote     = "The same game on the same machine. Press h for one long frame in both."
	sceneNote      = "One loop, running for real. Press tab for the next loop."
	mapNote        = "Walk the map with the arrows, under the circling ball. Press e for a bug."
	hitchNote      = "That was one long frame."
	cappedNote     = "The cap gave up time rather than freeze. Press 2 for a naive loop."
	stepFrameNote  = "One frame ran. Press , for one update, or press space to go on."
	frameInputNote = "A key is \"just pressed\" for one frame. Press v and try the arrows."
	queuedNote     = "Keys wait until an update takes them. Press , to step, and see them go."
	resetNote      = "The experiment, the cursor and the counts start over. The settings stay."
	takenOverNote  = "The keys are yours. Press ? to list them, or press t to resume."
	noOwnNote      = "That key is for a loop of your own: start isotick with --loop FILE."
	theEndNote     = "The end. Press ? to list the keys, or press t for the tour."

	// BlocksNote and LinesNote follow a change of look. A view that cannot draw blocks
	// well says so in their place.
	BlocksNote = "Blocks of colour. Press g again for line art."
	LinesNote  = "ASCII line art. Press g again for blocks of colour."
)

var loadNotes = map[sim.Load]string{
	sim.None:   "The machine is healthy again.",
	sim.Jitter: "Frames now come up to 2 ms early or late.",
	sim.Slow:   "The machine now draws 20 frames a second.",
	sim.Spikes: "The machine now stalls about once a second.",
	sim.Heavy:  "Updates now take time to run.",
}

func (d *Demo) welcome() string {
	s := &d.settings
	switch {
	case s.Trace != nil:
		name := words.Cut(filepath.Base(s.Trace.Name), 24)
		return "Replaying " + name + ". Press c to compare all the loops."
	case s.Blocks:
		return BlocksNote
	case s.Compare:
		return compareNote
	case s.versus != nil:
		return versusNote
	case s.Split:
		return splitNote
	case s.Loop.Engine != nil || s.Loop.Own:
		return s.Loop.Note
	case s.Load != sim.None:
		return d.afterLoad(loadNotes[s.Load])
	case s.FrameInput:
		return frameInputNote
	case !d.scene.World().Stage().Own:
		return mapNote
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
		d.note = either(s.Load == sim.None && !s.ShowsLanes(), s.Experiment.Note(), d.afterLoad("Another game, on the same machine."))
	case "load":
		d.note = d.afterLoad(loadNotes[s.Load])
	case "view":
		d.note = either(s.Compare, compareNote, either(s.Split, versusNote, sceneNote))
	case "split":
		d.note = either(s.Split, splitNote, sceneNote)
	case "versus":
		d.note = either(s.Split, versusNote, sceneNote)
	case "vsync":
		d.note = either(s.NoVsync,
			d.afterVsync("Vsync is off: up to 1000 frames a second."),
			fmt.Sprintf("Vsync is on: the loop waits for a %d Hz ticker. Press v to let it loose.", s.FPS))
	case "interpolate":
		d.note = d.ifAccumulating(either(s.Interpolate,
			either(s.Split, "Interpolation draws between two updates. Press / to end the split.", "Interpolation draws between two updates. Press i to turn it off."),
			"The picture shows the last update as it is. Press - for fewer updates."))
	case "extrapolate":
		d.note = d.ifAccumulating(either(s.Extrapolate,
			"The picture guesses ahead. Press e then - to see it enter the wall.",
			"The picture no longer guesses ahead. Press o to extrapolate again."))
	case "input":
		d.note = either(s.FrameInput, frameInputNote, "A key now waits in a queue for an update. Press space and try the arrows.")
	case "backlog":
		d.note = d.ifCapped(either(s.Backlog == engine.Carry,
			"Steps over the cap now stay owed. Press h and the game fast-forwards.",
			"Steps over the cap are now discarded. Press h and the game falls behind."))
	case "cap":
		d.note = d.ifCapped(fmt.Sprintf("Cap %d: the most steps that %s runs in a frame. Press h to hit it.", s.Cap, s.Loop.Name()))
	case "rate":
		d.note = d.unlessScripted(d.rateNote())
	case "look":
		d.note = either(s.Blocks, BlocksNote, LinesNote)
	case "code":
		d.note = either(s.Code == Off,
			"The code is hidden. Press x to see it again.",
			"The loop's own code, live. Press z to slow it, or press , to step it.")
	case "meters":
		d.note = either(s.Meters == Off,
			"The lesser figures are hidden. Press m to see them again.",
			"A bar shows how far each picture moved. Press 0 for a loop that stutters.")
	case "slow-motion":
		d.note = either(s.SlowMotion,
			fmt.Sprintf("The whole machine at 1/%d of its speed. Press x then h to watch a hitch.", SlowFactor),
			"Full speed again.")
	case "paused":
		d.note = either(d.paused,
			"Paused. Press . for one frame, or press , for one update.",
			"Running. Time spent paused is not owed, so there is nothing to catch up.")
	case "show-keys":
		d.note = either(d.pressed.shown,
			"Keys now show on screen as you press them. Press k to hide them.",
			"Keys no longer show on screen.")
	}
}

// rateNote speaks of the step, since not every loop runs that many updates a second.
func (d *Demo) rateNote() string {
	s := &d.settings
	step := "A step is now " + words.Time(s.Step().Round(100*time.Microsecond))
	switch {
	case s.Loop.Accumulates:
		return step + ". Press i to change how steps are drawn."
	case s.Loop.CanSpiral:
		return step + ", and no update is longer. Press h to see."
	case !s.Loop.KeepsSpeed:
		return step + ", and each frame runs one. Press 5 to keep time."
	}
	return s.Loop.Name() + " has no fixed step. Press 5 for a loop that has."
}

// afterLoad adds what to press to a note of what the machine has suffered.
func (d *Demo) afterLoad(note string) string {
	return note + either(d.settings.ShowsLanes(), " Press l for another kind of machine.", " Press c to see which loops cope.")
}

// afterVsync points to the loop that races, unless that would lead nowhere, or away
// from the user's own.
func (d *Demo) afterVsync(note string) string {
	loop := d.settings.Loop
	stay := loop.Own || loop.Name() == engine.Fixed{}.Name()
	return note + either(stay, " Press v to turn it on again.", " Press 1 to see a game race.")
}

func (d *Demo) ifAccumulating(note string) string {
	loop := d.settings.Loop
	return d.unlessScripted(either(loop.Accumulates, note, loop.Name()+" has no accumulator to blend by. Press 5 for a loop that has."))
}

func (d *Demo) ifCapped(note string) string {
	loop := d.settings.Loop
	return d.unlessScripted(either(loop.Capped, note, loop.Name()+" ignores that setting. Press 5 for a loop that heeds it."))
}

func (d *Demo) unlessScripted(note string) string {
	loop := d.settings.Loop
	return either(!loop.Scripted, note, loop.Name()+" decides that for itself. Change it in the file, and save.")
}

func either(condition bool, ifSo, ifNot string) string {
	if condition {
		return ifSo
	}
	return ifNot
}

// IsKeyLead reports whether a word of a note leads up to a key, the next word.
func IsKeyLead(word, next string) bool {
	return (word == "Press" || word == "press" || word == "then") && ScopeOf(next) != Unbound
}

// WithoutKeys returns the sentences of a note that come before any that names a key.
func WithoutKeys(note string) string {
	parts := strings.Split(note, " ")
	kept := 0
	for i := 1; i < len(parts); i++ {
		if IsKeyLead(parts[i-1], parts[i]) {
			return strings.Join(parts[:kept], " ")
		}
		if strings.HasSuffix(parts[i-1], ".") {
			kept = i
		}
	}
	return note
}

// The hints are what a newcomer needs next. A narrow window drops the first ones.
var (
	demoHints     = []Hint{{"arrows", "move"}, {"e", "experiment"}, {"/", "split"}, {"c", "compare"}, {"x", "code"}, {"t", "tour"}, {"?", "help"}, {"q", "quit"}}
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
	case d.paused:
		return pausedHints
	case d.interrupted != nil:
		return resumeHints
	}
	return demoHints
}
