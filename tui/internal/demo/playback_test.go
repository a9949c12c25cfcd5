package demo

import (
	"testing"
	"time"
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
	for _, key := range []string{"space", "enter", "h", "y"} {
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
