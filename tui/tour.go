package tui

import (
	_ "embed"
	"fmt"
	"io"
	"strings"
	"sync"

	"github.com/isotick/isotick/internal/textfile"
	"github.com/isotick/isotick/tui/internal/script"
	"github.com/isotick/isotick/tui/internal/view"
)

// A Script is keys, settings and captions on a timetable.
type Script struct{ parsed *script.Script }

// ReadScript reads and checks a script, in the format that docs/recording.md
// describes. An error gives name, the line number and what was expected.
func ReadScript(name string, r io.Reader) (*Script, error) {
	scratch := DefaultSettings()
	parsed, err := script.Read(name, r, script.Vocabulary{Key: checkKey, Set: scratch.set})
	if err != nil {
		return nil, err
	}
	return &Script{parsed}, nil
}

func checkKey(key string) error {
	switch b, _ := lookUp(key); {
	case b == nil:
		return fmt.Errorf("unknown key %s; want one that ? lists, such as h, 5, up, space or tab", textfile.Quote(key))
	case b.viewer:
		return fmt.Errorf("a script cannot press %s; want a key that acts on the demo", key)
	}
	return nil
}

//go:embed scripts/tour.txt
var tourFile string

var tour = sync.OnceValue(func() *Script {
	s, err := ReadScript("tour", strings.NewReader(tourFile))
	if err != nil {
		panic(err)
	}
	return s
})

// Tour returns the built-in tour.
func Tour() *Script { return tour() }

var tourHints = []view.Hint{
	{Keys: "q", Does: "quit"}, {Keys: "space", Does: "pause"}, {Keys: "n", Does: "next"}, {Keys: "Esc", Does: "take over"},
}

// startTour first undoes whatever could make the captions untrue.
func (a *app) startTour(int) {
	a.change(func(s *Settings) {
		clock, fps := s.Clock, s.FPS
		*s = DefaultSettings()
		s.Clock, s.FPS = clock, fps
	})
	a.scene.Loop.SetPaused(false)
	a.model.Help = nil
	a.play(Tour())
}

func (a *app) play(s *Script) {
	a.player = script.Play(s.parsed, a.now())
	// A file has no viewer to give hints to. Without captions it shows the plain demo.
	if a.captioned = a.live != nil || s.parsed.Count(script.Say) > 0; a.live != nil {
		a.model.Hints = tourHints
	} else if a.captioned {
		a.model.Hints = nil
	}
	a.takeCues()
}

// cue has the loop take any cues that are due, once it is between updates.
func (a *app) cue() {
	if a.player != nil && a.player.Due(a.now()) {
		a.scene.Loop.Do(a.takeCues)
	}
}

func (a *app) takeCues() {
	if a.player == nil {
		return
	}
	for cue, ok := a.player.Take(a.now()); ok; cue, ok = a.player.Take(a.now()) {
		switch cue.Kind {
		case script.Key:
			a.perform(cue.Text)
		case script.Set:
			a.change(func(s *Settings) { _ = s.set(cue.Text, cue.Value) }) // checked on reading
		case script.Mark:
			a.mark(cue.Text)
		case script.Say:
		}
	}
	if a.model.Changed = true; a.captioned {
		a.model.Chapter, a.model.Caption = a.player.Chapter, a.player.Caption
	}
	if !a.player.Over(a.now()) {
		return
	}
	if a.live == nil {
		a.quit()
	} else {
		a.endScript("The end. The keys are yours now; ? lists them, and t plays the tour.")
	}
}

func (a *app) endScript(note string) {
	if a.player.Paused() {
		a.scene.Loop.SetPaused(false)
	}
	a.player, a.model.Chapter, a.model.Hints = nil, "", demoHints()
	a.say(note)
}

// steerTour handles a viewer's key while a script plays, and reports whether
// that used the key up. Any key of the demo's own takes over.
func (a *app) steerTour(key string) bool {
	switch b, _ := lookUp(key); {
	case key == "space":
		a.player.SetPaused(!a.player.Paused(), a.now())
		a.scene.Loop.SetPaused(a.player.Paused())
	case key == "n" || key == "enter":
		if a.player.Paused() {
			a.steerTour("space")
		}
		a.player.Skip(a.now())
		a.takeCues()
	case b == nil || b.viewer || key == "k":
		return false
	default:
		a.endScript("The keys are yours; ? lists them, and t plays the tour from its start.")
		return false
	}
	a.model.Changed = true
	return true
}
