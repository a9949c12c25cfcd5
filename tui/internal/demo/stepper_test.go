package demo

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/internal/loops"
)

func TestOnlyRenderChangesThePicture(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	keys := strings.Fields(", , , , , , . h d a space space")
	for _, loop := range append(loops.Engines(), loops.Strategies()...) {
		for _, settings := range [][]string{{"load slow", "slow-motion on"}, {"rate 8", "slow-motion on"}, {"load heavy"}} {
			name := either(loop.Engine == nil, "strategy ", "engine ") + loop.Name()
			b := start(t, Options{}, append(settings, name)...)
			last, wasStepped, changes := b.shown.Scene.Pose, false, 0
			b.Driver.Show = func(s *Snapshot) {
				// At full speed, not every render gets a picture.
				if s.Scene.Pose != last && wasStepped && s.Code.Stepped {
					changes++
					if s.Code.Current != loops.Render {
						t.Fatalf("%s, %v: it changed on line %d, in %+v", name, settings, s.Code.Current, s.Code.FrameStats)
					}
				}
				last = s.Scene.Pose
				wasStepped = s.Code.Stepped
			}
			for range 150 {
				b.fillSnapshot() // of any line that has run since the last picture
				b.Driver.Show(&b.snapshot)
				b.press(keys[rng.IntN(len(keys))])
			}
			if changes < 5 {
				t.Errorf("%s, %v: it changed %d times", name, settings, changes)
			}
		}
	}
}

func TestUpdatesAreMarkedAheadOfThePictureUntilItsRender(t *testing.T) {
	b := start(t, Options{})
	b.RunFor(time.Second)
	b.press("space h , , , , , ,")
	state := &b.shown.Scene
	if state.Updated == nil || state.Updated.Distance(state.Pose.Ball) < 0.5 {
		t.Fatalf("the ball is at %v, and its mark at %v", state.Pose.Ball, state.Updated)
	}
	mark := *state.Updated
	b.press(",")
	if state.Updated != nil || mark.Distance(state.Pose.Ball) > 0.01 {
		t.Errorf("the ball is at %v, and its mark at %v", state.Pose.Ball, state.Updated)
	}
}

func TestThePaneShowsNoFrameThatItsLoopNeverRan(t *testing.T) {
	for _, keys := range []string{"1 space 5", "space 1", "space -", "space [", "space b", "space u", "space 0", "space r", "space h , , 3", "/ space ["} {
		b := start(t, Options{})
		b.RunFor(time.Second)
		b.press(keys)
		if b.shown.Code.Ran {
			t.Errorf("after %q: %+v", keys, b.shown.Code)
		}
		b.press(". .")
		if !b.shown.Code.Ran {
			t.Errorf("after %q and a frame, there are no values", keys)
		}
	}
}

// Keys can come faster than pictures, so the last one shown may be of another experiment.
func TestThePictureKeptForARenderIsOfTheStageInUse(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	keys := strings.Fields("e e , , , . z r h space space")
	for _, load := range []string{"load none", "load slow", "load heavy"} {
		b := start(t, Options{}, load)
		b.Driver.Show = func(s *Snapshot) {
			if s.Scene.Stage != b.loops.scene.runner.World().Stage() {
				t.Fatalf("%s: %s is on another's stage, after %q", load, s.Settings.Experiment.Name(), b.lines[len(b.lines)-4:])
			}
		}
		for range 3000 {
			b.Press(keys[rng.IntN(len(keys))])
			b.RunFor(time.Duration(rng.IntN(4)) * 8 * ms)
		}
	}
}
