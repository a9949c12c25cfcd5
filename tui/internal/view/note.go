package view

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/words"
	"github.com/isotick/isotick/tui/internal/demo"
)

// firstMoments is how long a demo that starts in blocks warns of any trouble with them.
const firstMoments = 5 * time.Second

// rowsOfWords are the two things said under the tabs.
type rowsOfWords struct {
	// news says what is happening, and advice what to do next.
	news, advice string
	with         style // of the news
}

// wordsOf puts the guide's next step, if there is one, in place of the note's own advice.
func wordsOf(s *demo.Snapshot, look Look, staging *staging, t *theme) rowsOfWords {
	note, with := noteOf(s, look, staging, t)
	news, advice := demo.SplitNote(note)
	guided := s.Guide != nil && s.Guide.Next != ""
	switch {
	case s.Mistake != "":
		return rowsOfWords{news: note, with: with}
	case s.Following:
		advice = "" // the keys are the presenter's
	case guided && s.Guide.Away && explainsScene(s, staging) && advice != "": // the user has come to see this
	case guided && s.Guide.Away && (s.Paused || s.Settings.SlowMotion || s.Settings.Compare):
		// Such advice as "Press . for one frame" stays, above the guide's.
		news = note
		if advice == "" {
			advice = s.Guide.Next
		} else {
			advice = strings.Replace(s.Guide.Next, "Press", "Or press", 1)
		}
	case guided:
		advice = s.Guide.Next
	}
	return rowsOfWords{cmp.Or(news, staging.about), advice, with}
}

// explainsScene reports whether the note is about an experiment or a map, and no other choice hides that.
func explainsScene(s *demo.Snapshot, staging *staging) bool {
	aboutScene := s.NoteIsOld || s.Note == s.Settings.ExperimentNote() || s.Note == demo.MapNote
	return aboutScene && !staging.played && !s.Paused && !s.Settings.SlowMotion && !s.Settings.Compare
}

// noteOf returns the demo's note, unless something has happened that matters more.
func noteOf(s *demo.Snapshot, look Look, staging *staging, t *theme) (string, style) {
	r := &s.Scene.Reading
	wantsBlocks := s.Note == demo.BlocksNote || s.Settings.Blocks && s.Now < firstMoments
	aboutLook := wantsBlocks || s.Note == demo.LinesNote
	switch {
	case s.Mistake != "":
		return s.Mistake, t.bad
	case r.Waiting == engine.QueueLimit:
		return fmt.Sprintf("%d moves are waiting for an update, and %d more %s refused.", r.Waiting, r.Refused, words.Were(r.Refused)), t.warn
	case r.Verdict == sim.Spiralling && len(s.Compared) == 0 && !s.Paused:
		spiral := "Its updates take longer to run than the time that they cover."
		if s.Settings.UpdateCost() > 0 {
			spiral = fmt.Sprintf("An update takes %s to run, but covers only %s.", inWhole(s.Settings.UpdateCost()), inWhole(time.Second/time.Duration(s.Scene.IdealRate())))
		}
		if s.Scene.Loop.Scripted {
			return spiral + " Give it a cap.", style{}
		}
		return spiral + " Press 5 for a cap.", style{}
	case aboutLook && look.KeptPlainBy != "":
		return look.KeptPlainBy + " keeps the picture to line art. Blocks need a run without it.", t.warn
	case aboutLook && !look.CanDrawBlocks():
		return "Blocks need 256 colours and UTF-8, so this terminal keeps to line art.", t.warn
	case wantsBlocks && look.Wide:
		return "In this locale blocks may be drawn double width. If so, press g to go back.", t.warn
	case s.NoteIsOld && !s.Paused && !s.Settings.Compare:
		if s.Settings.Split && s.Subject().Score.Failures == 0 {
			return "In the pinned loop, " + strings.ToLower(staging.cause[:1]) + staging.cause[1:], style{}
		}
		return staging.cause + " " + cure(s.Subject(), staging), style{}
	}
	return cmp.Or(s.Stall, s.News, s.Note), style{}
}

func cure(state *demo.LoopState, staging *staging) string {
	switch {
	case state.Score.Failures == 0:
		return ""
	case state.Loop.Scripted && state.Loop.Repeatable && !staging.tapped:
		return "Try shorter steps in its file."
	case state.Loop.Scripted && !staging.tapped:
		return "Try equal steps in its file."
	case state.Loop.Repeatable || staging.tapped:
		return cmp.Or(staging.cure, "Press + for shorter steps.")
	}
	return "Press 5 for equal steps."
}
