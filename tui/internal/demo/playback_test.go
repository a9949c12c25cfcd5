package demo

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/internal/framelog"
)

func TestAViewersPauseLeavesTheScriptsOwnAlone(t *testing.T) {
	b := start(t, Options{Script: readScript(t, "key space\nwait 1s\nkey space\nwait 1s")})
	b.press("space space")
	if !b.shown.Paused {
		t.Error("the viewer undid the script's pause")
	}
	b.RunFor(time.Second)
	if b.shown.Paused {
		t.Error("the script's second space did not resume")
	}
}

const chapters = `
mark One
say First
wait 1s
set load slow
mark Two
say Second
set rate 8
wait 1s
mark Three
set strategy fixed
wait 1s`

func TestGoingBackRestoresTheChapterAsItBegan(t *testing.T) {
	b := start(t, Options{Script: readScript(t, chapters)})
	b.press("n n p")
	s := &b.shown.Settings
	if b.shown.Chapter != "2/3  Two" || b.shown.Caption != "Second" || s.Rate != 8 || s.Loop.Name() != "catchup" {
		t.Errorf("%q, %q, %+v", b.shown.Chapter, b.shown.Caption, s)
	}
	b.press("p p")
	if left := Changes(b.Settings(), DefaultSettings()); b.shown.Chapter != "1/3  One" || len(left) > 0 {
		t.Errorf("%q, %v", b.shown.Chapter, left)
	}
}

func TestSteppingHoldsAScriptAndDoesNotEndIt(t *testing.T) {
	for _, key := range []string{".", ","} {
		b := start(t, Options{Script: readScript(t, chapters)})
		b.press(key)
		b.RunFor(time.Minute)
		if b.shown.Chapter != "1/3  One" || !b.shown.Paused {
			t.Errorf("after %q: chapter %q, paused %v", key, b.shown.Chapter, b.shown.Paused)
		}
		b.press("space")
		b.RunFor(time.Second)
		if b.shown.Chapter != "2/3  Two" || b.shown.Paused {
			t.Errorf("after %q and space: chapter %q, paused %v", key, b.shown.Chapter, b.shown.Paused)
		}
	}
}

func TestAScriptsPauseWaitsForAKeyWhileTheDemoRuns(t *testing.T) {
	const text = "say One\npause\nsay Two\nwait 1s\nsay Three\nwait 1s\npause"
	for _, key := range []string{"space", "enter", "l", "y"} {
		b := start(t, Options{Script: readScript(t, text)})
		b.RunFor(time.Minute)
		if b.shown.Caption != "One" || b.shown.Paused {
			t.Fatalf("caption %q, paused %v", b.shown.Caption, b.shown.Paused)
		}
		b.press(key)
		if b.shown.Caption != "Two" {
			t.Errorf("after %q the caption is %q", key, b.shown.Caption)
		}
		b.RunFor(time.Minute)
		if b.shown.Caption != "Three" {
			t.Errorf("at the last pause the caption is %q", b.shown.Caption)
		}
		b.press(key)
		if b.shown.Chapter != "" {
			t.Error("the script did not end")
		}
	}
	b := start(t, Options{Script: readScript(t, text), Unattended: true})
	if b.shown.Caption != "Two" {
		t.Errorf("with nobody there, the caption is %q", b.shown.Caption)
	}
}

func TestAtAScriptsPauseTheDemoCanBeTriedWithoutMovingOn(t *testing.T) {
	b := start(t, Options{Script: readScript(t, "say One\npause\nsay Two\nwait 1s")})
	b.press("right s h")
	b.RunFor(time.Second)
	if state := &b.shown.Scene; state.Pose.Cursor.X != 2 || state.Pose.Cursor.Y != 2 || state.Reading.DroppedSteps != 9 {
		t.Errorf("the cursor is at %v, and %d steps were dropped", state.Pose.Cursor, state.Reading.DroppedSteps)
	}
	b.press(". h , , left")
	if frame := b.shown.Scene.Reading.Last; !b.shown.Paused || frame.Updates != 1 || frame.Planned != 6 || len(b.shown.Scene.Queue) != 1 {
		t.Errorf("%+v, with %v waiting", frame, b.shown.Scene.Queue)
	}
	b.press("space")
	if b.shown.Caption != "One" || !b.shown.Waiting || b.shown.Paused {
		t.Fatalf("caption %q, waiting %v, paused %v", b.shown.Caption, b.shown.Waiting, b.shown.Paused)
	}
	b.press(", enter")
	if b.shown.Caption != "Two" || b.shown.Paused {
		t.Errorf("caption %q, paused %v", b.shown.Caption, b.shown.Paused)
	}
}

func TestTheTourKeyResumesAtTheChapterThatWasInterrupted(t *testing.T) {
	unmarked := regexp.MustCompile(`mark .*`).ReplaceAllString(chapters, "")
	for _, text := range []string{chapters, unmarked} {
		for _, keys := range []string{"esc", "2 / e u space"} {
			b := start(t, Options{Script: readScript(t, text), Tour: readScript(t, "say Tour\nwait 1s")})
			b.press("n")
			want := b.Settings()
			b.press(keys)
			b.RunFor(time.Minute)
			b.press("t")
			if left := Changes(b.Settings(), want); b.shown.Caption != "Second" || b.shown.Paused || len(left) > 0 {
				t.Errorf("after %q: %q, paused %v, lacking %v", keys, b.shown.Caption, b.shown.Paused, left)
			}
			b.RunFor(time.Minute)
			b.press("t")
			if b.shown.Caption != "Tour" {
				t.Errorf("after its end: %q", b.shown.Caption)
			}
		}
	}
}

func TestACopyKeepsTheCaptionUntilAScriptPlays(t *testing.T) {
	opts := Options{Settings: DefaultSettings(), Tour: readScript(t, "wait 1s")}
	presenter := start(t, Options{Script: readScript(t, chapters)})
	student := start(t, NewFollower(opts, nil).Copy(opts, presenter.shown))
	student.press("2 h")
	if s := student.shown; s.Caption != "First" || s.Chapter != "" || s.Note == "" {
		t.Errorf("caption %q, chapter %q, note %q", s.Caption, s.Chapter, s.Note)
	}
	student.press("t")
	student.RunFor(time.Minute)
	if student.shown.Caption != "" {
		t.Errorf("after a tour the caption is %q", student.shown.Caption)
	}
}

func TestATraceComesBackHoweverTheTourIsLeft(t *testing.T) {
	for _, leave := range []string{"esc", "h", "n n n", "t esc", "esc t esc"} {
		opts := Options{Settings: DefaultSettings(), Tour: readScript(t, chapters)}
		log, err := framelog.Read("log", strings.NewReader("40\n"), framelog.Options{})
		if err != nil {
			t.Fatal(err)
		}
		opts.Settings.Trace = log
		b := start(t, opts)
		b.press("t esc t")
		during := b.shown.Settings.Trace
		b.press(leave)
		b.Apply(loadSetting.to("none"))
		b.RunFor(time.Second)
		if during != nil || b.shown.Settings.Trace != log || b.shown.Scene.Reading.Last.Dt != 40*ms {
			t.Errorf("after %s, frames take %v", leave, b.shown.Scene.Reading.Last.Dt)
		}
	}
}

func TestAQuitInALessonEndsOnlyTheLesson(t *testing.T) {
	for _, key := range quitKeys {
		lesson := readScript(t, "say One\nwait 1s\nkey "+key+" 2\nwait 1s")
		quit := false
		b := start(t, Options{Tour: lesson})
		b.quit = func() { quit = true }
		b.press("t")
		b.RunFor(1500 * ms)
		if quit || b.playback != nil || b.shown.Caption != "" || b.settings.Loop.Name() != "catchup" {
			t.Errorf("%s: quit %t, caption %q", key, quit, b.shown.Caption)
		}

		b = start(t, Options{Script: lesson})
		b.quit = func() { quit = true }
		b.RunFor(1500 * ms)
		if !quit {
			t.Errorf("%s did not end a run that is the script's own", key)
		}
	}
}
