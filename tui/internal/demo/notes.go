package demo

import (
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/words"
	"github.com/isotick/isotick/internal/world"
)

// Each change explains itself in a line: what has happened, and what to press next.
// A key that follows "press" or "then" is drawn as a chip.
const (
	compareNote    = "Every loop runs the same game. Press h for a stall, to see them differ."
	splitNote      = "One side is pinned, and keys change the other. Press 2 for another loop."
	versusNote     = "The same game on the same machine. Press h for one long frame in both."
	sceneNote      = "One loop, running for real. Press tab for the next loop."
	cappedNote     = "After a long frame, the cap drops time. Press 2 for a naive loop."
	stepFrameNote  = "One frame ran. Press , for one update, or press space to go on."
	frameInputNote = "A key is \"just pressed\" for one frame. Press v and try the arrows."
	queuedNote     = "Keys wait until an update takes them. Press , to step, and see them go."
	stallNote      = "A stall: the machine takes too long over one frame."
	resetNote      = "The experiment, the cursor and the counts start over. The settings stay."
	takenOverNote  = "The keys are yours. Press ? to list them, or press t to resume."
	noOwnNote      = "That key is for a loop of your own: start isotick with --loop FILE."
	theEndNote     = "The end. Press ? to list the keys, or press t for the tour."

	// MapNote welcomes someone who has brought a map.
	MapNote = "The loop runs on your own map: the arrows walk, and the ball circles. Break it: press 2 for a naive loop, then h for a stall."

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

// A note is the line that explains the last change.
type note struct {
	text string
	// news is what has happened in the crossing since then, if anything has.
	news string
	// stall is the news of a stall that no key asked for. A busy machine can stall at any
	// time, so this takes turns with the line that it covers, which may be a warning.
	stall string
	// turnEnds is when the stall gives the line back, or when the line may be covered again.
	turnEnds time.Duration
	// failedBefore is set if a trial had already failed when the text was first shown.
	failedBefore bool
}

func (n *note) say(text string) {
	n.text = text
	n.tell("")
}

// tell shows some news at once, even over that of a stall.
func (n *note) tell(news string) {
	n.news = news
	n.stall = ""
	n.turnEnds = 0
}

// follow takes the news that came with a picture of the crossing.
func (n *note) follow(shown *Crossing, now time.Duration) {
	switch {
	case shown.news != "":
		n.tell(shown.news)
	case shown.stall != "" && n.text == stallNote && n.news == "": // the answer to h
		n.tell(shown.stall)
	case now >= n.turnEnds && n.stall != "":
		n.stall = ""
		n.turnEnds = now + readingTime
	case now >= n.turnEnds && shown.stall != "":
		n.stall = shown.stall
		n.turnEnds = now + readingTime
	}
}

// fill follows the loops' part of a snapshot.
func (n *note) fill(s *Snapshot) {
	failed := s.Scene.Score.Failures > 0 && len(s.Compared) == 0
	for i := range s.Compared {
		failed = failed || s.Compared[i].Score.Failures > 0
	}
	if n.text != s.Note || !failed {
		n.failedBefore = failed
	}
	if len(s.Compared) == 0 {
		n.follow(&s.Scene.Crossing, s.Now)
	}
	s.Scene.Crossing.news = ""
	s.Scene.Crossing.stall = ""
	s.Note = n.text
	s.News = n.news
	s.Stall = n.stall
	s.NoteIsOld = failed && !n.failedBefore
}

func welcome(s *Settings, stage *world.Stage) string {
	switch {
	case s.Trace != nil:
		name := words.Cut(filepath.Base(s.Trace.Name), 24)
		return "Replaying " + name + ". Press c to compare all the loops."
	case s.Compare:
		return compareNote
	case s.versus != nil:
		return versusNote
	case s.Split:
		return splitNote
	case s.Loop.Engine != nil || s.Loop.Own:
		return s.Loop.Note
	case s.Load != sim.None:
		return afterLoad(s, loadNotes[s.Load])
	case s.FrameInput:
		return frameInputNote
	case !stage.Own:
		return MapNote
	}
	return s.ExperimentNote()
}

// ExperimentNote leaves out the advice to pick a loop that is already running.
func (s *Settings) ExperimentNote() string {
	const pick = "press 2 for a naive loop, then "
	if s.Loop.Name() != (engine.Variable{}).Name() {
		return s.Experiment.Note()
	}
	note := strings.Replace(s.Experiment.Note(), pick, "press ", 1)
	if s.NoVsync && strings.Contains(note, "press v ") {
		return "Another game, on the same fast machine."
	}
	return note
}

// explain leaves the note as it is for a setting that needs no words.
func (n *note) explain(changed *setting, s *Settings) {
	if text := explanation(changed, s); text != "" {
		n.say(text)
	}
}

func explanation(changed *setting, s *Settings) string {
	switch changed {
	case strategySetting, engineSetting:
		return s.Loop.Note
	case experimentSetting:
		return either(s.Load == sim.None && !s.SideBySide(), s.ExperimentNote(), afterLoad(s, "Another game, on the same machine."))
	case loadSetting:
		return afterLoad(s, loadNotes[s.Load])
	case viewSetting:
		return either(s.Compare, compareNote, either(s.Split, versusNote, sceneNote))
	case splitSetting:
		return either(s.Split, splitNote, sceneNote)
	case versusSetting:
		return either(s.Split, versusNote, sceneNote)
	case vsyncSetting:
		return either(s.NoVsync,
			afterVsync(s.Loop, "Vsync is off: up to 1000 frames a second."),
			fmt.Sprintf("Vsync is on: the loop waits for a %d Hz ticker. Press v to let it loose.", s.FPS))
	case interpolateSetting:
		return ifAccumulating(s.Loop, either(s.InUse().Interpolate,
			either(s.Split, "Interpolation draws between two updates. Press / to end the split.", "Interpolation draws between two updates. Press i to turn it off."),
			"The picture shows the last update as it is. Press - for fewer updates."))
	case extrapolateSetting:
		return ifAccumulating(s.Loop, either(s.Extrapolate,
			"The picture guesses ahead. Press e for the wall, then - to see it fail.",
			"The picture no longer guesses ahead. Press o to extrapolate again."))
	case inputSetting:
		return either(s.FrameInput, frameInputNote, "A key now waits in a queue for an update. Press space and try the arrows.")
	case backlogSetting:
		return ifCapped(s.Loop, either(s.Backlog == engine.Carry,
			"Time over the cap now stays owed. Press h and the game fast-forwards.",
			"Time over the cap is now dropped. Press h and the game falls behind."))
	case capSetting:
		return ifCapped(s.Loop, fmt.Sprintf("Cap %d: the most updates that %s runs in a frame. Press h to hit it.", s.Cap, s.Loop.Name()))
	case rateSetting:
		return unlessScripted(s.Loop, rateNote(s))
	case lookSetting:
		return either(s.Blocks, BlocksNote, LinesNote)
	case codeSetting:
		return either(s.Code == Off,
			"The code is hidden. Press x to see it again.",
			"The loop's own code, live. Press z to slow it, or press , to step it.")
	case metersSetting:
		return either(s.Meters == Off,
			"The lesser figures are hidden. Press m to see them again.",
			"A bar shows how far each picture moved. Press 0 for a loop that stutters.")
	case slowMotionSetting:
		return either(s.SlowMotion,
			fmt.Sprintf("The whole machine at 1/%d of its speed. Press x then h to watch a hitch.", SlowFactor),
			"Full speed again.")
	case pausedSetting:
		return either(s.paused,
			"Paused. Press . for one frame, or press , for one update.",
			"Running. Time spent paused is not owed, so there is nothing to catch up.")
	case showKeysSetting:
		return either(s.showKeys,
			"Keys now show on screen as you press them. Press k to hide them.",
			"Keys no longer show on screen.")
	}
	return ""
}

func hitchNote(s *Settings, stopped bool) string {
	if s.Experiment == world.Crossing() && !s.SideBySide() && !stopped { // the news will say what came of it
		return stallNote
	}
	overCap := time.Duration(s.Cap+1)*s.InUse().Step() <= sim.HitchTime
	if !s.SideBySide() && s.Loop.Capped && s.Backlog == engine.Drop && overCap && !stopped {
		return cappedNote
	}
	return afterLoad(s, "That was one long frame.")
}

// stepNote says what a step of one update has done.
func stepNote(runner *sim.Runner, s *Settings) string {
	frame := runner.Loop.Stats().Last
	_, given := runner.Moves(nil)
	switch {
	case frame.Planned == 0 && s.Loop.Scripted:
		return "That frame ran no update. Press , for the next frame."
	case frame.Planned == 0:
		return "That frame was too short for an update. Press , for the next frame."
	case frame.Updates == 0:
		return "A frame has begun. Press , to run its first update."
	}
	deed := either(given == 0, "has run", Took(given, s.FrameInput))
	return fmt.Sprintf("Update %d of %d %s. Press , (comma) for the next.", frame.Updates, frame.Planned, deed)
}

// Took says what an update did with the keys.
func Took(keys int, frameInput bool) string {
	return either(frameInput, "saw ", "took ") + words.Count(keys, "key")
}

// rateNote speaks of the step, since not every loop runs that many updates a second.
func rateNote(s *Settings) string {
	step := "A step is now " + words.Time(s.InUse().Step().Round(100*time.Microsecond))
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
func afterLoad(s *Settings, note string) string {
	return note + either(s.SideBySide(), " Press l for the next load.", " Press c to see which loops cope.")
}

// afterVsync points to the loop that races, unless that would lead nowhere, or away
// from the user's own.
func afterVsync(loop *loops.Loop, note string) string {
	stay := loop.Own || loop.Name() == engine.Fixed{}.Name()
	return note + either(stay, " Press v to turn it on again.", " Press 1 to see a game race.")
}

func ifAccumulating(loop *loops.Loop, note string) string {
	return unlessScripted(loop, either(loop.Accumulates, note, loop.Name()+" has no accumulator to blend by. Press 5 for a loop that has."))
}

func ifCapped(loop *loops.Loop, note string) string {
	return unlessScripted(loop, either(loop.Capped, note, loop.Name()+" ignores that setting. Press 5 for a loop that heeds it."))
}

func unlessScripted(loop *loops.Loop, note string) string {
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

// SplitNote cuts a note before the first sentence that names a key.
func SplitNote(note string) (news, advice string) {
	parts := strings.Split(note, " ")
	kept := 0
	for i := 1; i < len(parts); i++ {
		if IsKeyLead(parts[i-1], parts[i]) {
			return strings.Join(parts[:kept], " "), strings.Join(parts[kept:], " ")
		}
		if strings.HasSuffix(parts[i-1], ".") {
			kept = i
		}
	}
	return note, ""
}
