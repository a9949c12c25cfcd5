package demo

import (
	"slices"
	"testing"
	"time"

	"github.com/isotick/isotick/internal/world"
)

func TestAFailureKeepsTheUpdateThatCausedIt(t *testing.T) {
	b := start(t, Options{}, "strategy variable")
	b.RunFor(time.Second)
	b.press("h")
	b.RunFor(time.Minute)
	if steps := b.shown.Scene.Failure.Steps; len(steps) < 60 || (steps[0].Dt-250*ms).Abs() > ms {
		t.Errorf("the ball: %+v", steps)
	}

	b = start(t, Options{}, "strategy variable", "experiment wall", "load slow")
	b.RunFor(5 * time.Second)
	wall, steps := b.shown.Scene.Stage.Solids[0], b.shown.Scene.Failure.Steps
	step := steps[slices.IndexFunc(steps, func(step world.Step) bool { return step.Failed })]
	if step.From.Y <= wall.Max.Y || step.To.Y >= wall.Min.Y {
		t.Errorf("%+v does not cross %+v", step, wall)
	}
	b.Apply(loadSetting.to("none"))
	b.RunFor(failureTime + time.Second)
	if len(b.shown.Scene.Failure.Steps) > 0 {
		t.Error("the failure stays for good")
	}
}

func TestOnlyAFailureThatFollowsTheNoteOutdatesIt(t *testing.T) {
	b := start(t, Options{}, "strategy variable", "experiment jump", "load slow")
	for _, step := range []struct {
		keys string
		old  bool
	}{{"", true}, {"x", false}, {"r", true}, {"5", false}} {
		b.press(step.keys)
		b.RunFor(3 * time.Second)
		if b.shown.NoteIsOld != step.old {
			t.Errorf("after %q the note is old: %v", step.keys, b.shown.NoteIsOld)
		}
	}
}
