package demo

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/world"
)

func TestEachExperimentBreaksWithinTenSecondsOfTheKeysInItsNote(t *testing.T) {
	keysOf := map[string]string{"then h": "2 h", "load) twice": "2 l l", "load) for": "2 l", "loop, then v": "2 v", "frame, then v": "u v"}
	for _, e := range world.Experiments() {
		if e == world.Crossing() { // it has no trials
			continue
		}
		b := start(t, Options{}, "experiment "+e.Name())
		for words, keys := range keysOf {
			if strings.Contains(b.shown.Note, words) {
				b.press(keys)
			}
		}
		b.RunFor(9 * time.Second)
		if state := &b.shown.Scene; state.Score.Failures < 2 || len(state.Failure.Steps) == 0 {
			t.Errorf("%s: %+v", e.Name(), state.Score)
		}
		b.press(either(b.Settings().FrameInput, "u", "5"))
		b.RunFor(20 * time.Second)
		if score := b.shown.Scene.Score; score.Failures > 0 || score.Trials == 0 {
			t.Errorf("%s: catchup is blamed for %+v", e.Name(), score)
		}
	}
}

func TestAStallIsAGapInTheTrailAndStaysInTheTimeline(t *testing.T) {
	b := start(t, Options{}, "strategy accumulator")
	b.RunFor(time.Second)
	b.press("h")
	b.RunFor(500 * ms)
	var gaps []float64
	trail := slices.DeleteFunc(slices.Clone(b.shown.Scene.Trail), func(mark TrailMark) bool { return mark.Undrawn })
	if undrawn := len(b.shown.Scene.Trail) - len(trail); undrawn != 14 {
		t.Errorf("%d of the frame's 15 updates have a mark of their own", undrawn)
	}
	for i := 1; i < len(trail); i++ {
		gaps = append(gaps, trail[i].At.Distance(trail[i-1].At))
	}
	slices.Sort(gaps)
	if last := len(gaps) - 1; gaps[last] < 2 || gaps[last-1] > 0.2 {
		t.Errorf("gaps %.2f", gaps)
	}

}

func TestALateBodyIsBehindItsGhostInTheSceneAndSideBySide(t *testing.T) {
	for _, view := range []string{"view scene", "view compare"} {
		b := start(t, Options{}, view)
		b.press("h")
		b.RunFor(time.Second)
		if state := b.shown.Subject(); state.Pose.Ball.Distance(state.Ghost) < 1 {
			t.Errorf("%s: the ball is at %v, and its ghost at %v", view, state.Pose.Ball, state.Ghost)
		}
	}
}

func TestInASpiralTheGhostRunsOn(t *testing.T) {
	b := start(t, Options{}, "strategy accumulator", "load heavy")
	b.RunFor(20 * time.Second)
	ghosts, bodies := map[world.Point]bool{}, map[world.Point]bool{}
	for range 10 {
		b.RunFor(100 * ms)
		ghosts[b.shown.Scene.Ghost] = true
		bodies[b.shown.Scene.Pose.Ball] = true
	}
	if len(ghosts) < 7 || len(bodies) > 2 {
		t.Errorf("the ghost was in %d places, and the ball in %d", len(ghosts), len(bodies))
	}
}

func TestSlowMotionKeepsTheFiguresOfTheSlowedMachine(t *testing.T) {
	for want, settings := range map[sim.Verdict][]string{
		sim.Steady:     {"load none"},
		sim.Crawling:   {"strategy fixed", "load slow"},
		sim.Spiralling: {"strategy accumulator", "load heavy"},
		sim.Juddering:  {"engine unity"},
		sim.Racing:     {"strategy fixed", "vsync off"},
	} {
		for _, view := range []string{"view scene", "view compare"} {
			fast := start(t, Options{}, append(settings, view)...)
			slow := start(t, Options{}, append(settings, view, "slow-motion on")...)
			fast.RunFor(3 * time.Second)
			slow.RunFor(3 * time.Second * SlowFactor)
			a, b := fast.shown.Subject().Reading, slow.shown.Subject().Reading
			if b.Verdict != want || math.Abs(b.UPS/a.UPS-1) > 0.02 || (a.Real-b.Real).Abs() > 2*b.Last.Dt+50*ms {
				t.Errorf("%v, %s:\n%+v\nslowed:\n%+v", settings, view, a, b)
			}
		}
	}
}

func TestInSlowMotionEachLineOfAFrameIsSeen(t *testing.T) {
	b := start(t, Options{}, "load slow", "slow-motion on")
	var seen []string
	for range 130 {
		b.RunFor(time.Second / 60)
		seen = append(seen, fmt.Sprint(b.shown.Code.Current, ":", b.shown.Code.Updates))
	}
	frame := fmt.Sprintf("%d:0 %d:1 %[2]d:2 %[2]d:3 %d:3", loops.Add, loops.Update, loops.Render)
	if got := strings.Join(slices.Compact(seen), " "); !strings.Contains(got, frame+" "+frame) {
		t.Errorf("saw %s", got)
	}
}

func TestThePaneHoldsOnToALongFrameForAWhile(t *testing.T) {
	b := start(t, Options{})
	b.press("h")
	b.RunFor(2 * time.Second)
	if code := b.shown.Code; !code.Held || code.Dt != 250*ms || code.Dropped != 9 {
		t.Errorf("%+v", code)
	}
	b.RunFor(2 * time.Second)
	if b.shown.Code.Held {
		t.Error("it is held for good")
	}
}

func TestInterpolationLagsThePresentAndExtrapolationOvershootsIntoTheWall(t *testing.T) {
	b := start(t, Options{}, "rate 8")
	b.RunFor(time.Second)
	if lag := b.shown.Scene.Pose.Ball.Distance(b.shown.Scene.Present); lag < 0.8 {
		t.Errorf("the ball is %.2f tiles from the present", lag)
	}
	for extrapolate, want := range map[string]bool{"off": false, "on": true} {
		b = start(t, Options{}, "experiment wall", "rate 50", "extrapolate "+extrapolate)
		inWall := false
		for range 200 {
			b.RunFor(time.Second / 60)
			state := &b.shown.Scene
			isInWall := func(mark TrailMark) bool { return mark.At.Y < state.Stage.Solids[0].Max.Y-0.01 }
			inWall = inWall || slices.ContainsFunc(state.Trail, isInWall)
		}
		if inWall != want || b.shown.Scene.Score.Failures > 0 {
			t.Errorf("extrapolate %s: drawn in the wall is %v, with %+v", extrapolate, inWall, b.shown.Scene.Score)
		}
	}
}

func TestAnEngineBringsItsSettingsUnlessAFlagGaveThem(t *testing.T) {
	describe := func(b *bench) string {
		s := b.shown.Scene
		return fmt.Sprint(s.Loop.Name(), " ", s.Rate, " ", s.Interpolate)
	}
	for _, c := range []struct {
		flags      []string
		keys, want string
	}{
		{[]string{"engine unity"}, "", "unity 50 false"},
		{[]string{"rate 30", "engine unity"}, "", "unity 30 false"},
		{[]string{"engine unity", "interpolate on"}, "0 0", "bevy 64 true"},
		{nil, "- 0 0 0 5", "catchup 30 true"},
		{nil, "0 + 0", "godot 60 false"},
	} {
		b := start(t, Options{}, c.flags...)
		b.press(c.keys)
		replay := start(t, Options{Script: readScript(t, scriptOf(Changes(DefaultSettings(), b.opts.Settings))+strings.Join(b.lines, "\n")+"\nwait 1s")})
		if describe(b) != c.want || describe(replay) != c.want {
			t.Errorf("%v and %q: %s, replayed as %s", c.flags, c.keys, describe(b), describe(replay))
		}
	}
}

func scriptOf(commands []Command) string {
	var text strings.Builder
	for _, c := range commands {
		text.WriteString(c.Script() + "\n")
	}
	return text.String()
}

func TestWithAnEngineChosenTheEnginesAreCompared(t *testing.T) {
	configs := func(b *bench) string {
		var all []string
		for _, config := range b.shown.Compared {
			all = append(all, fmt.Sprint(config.Loop.Name(), " ", config.Rate))
		}
		return strings.Join(all[:3], ", ")
	}
	b := start(t, Options{})
	for _, step := range [][2]string{
		{"c 0", "unity 50, godot 60, bevy 64"},
		{"0", "unity 50, godot 60, bevy 64"},
		{"-", "unity 30, godot 30, bevy 30"},
		{"1", "fixed 60, variable 60, semifixed 60"},
	} {
		b.press(step[0])
		if configs(b) != step[1] {
			t.Errorf("after %q: %s", step[0], configs(b))
		}
	}
}

func TestAPanesKeyAlwaysChangesWhatIsShown(t *testing.T) {
	for _, roomy := range []bool{false, true} {
		b := start(t, Options{})
		room := Room{Code: roomy}
		b.Driver.Room = func() Room { return room }
		b.press("x m")
		if s := b.shown.Settings; s.ShowsCode(room) == roomy || s.Meters != On {
			t.Errorf("with room %v, the code is %v and the meters %v", roomy, s.Code, s.Meters)
		}
	}
}

func TestACloneStaysAsItWas(t *testing.T) {
	for _, view := range []string{"view scene", "view compare"} {
		for _, then := range []string{"left up", "e l l l l 1"} {
			b := start(t, Options{ShowKeys: true}, view, "load slow")
			b.press("h h h")
			b.RunFor(time.Second)
			b.press("space right")
			clone := b.shown.Clone()
			describe := func() string { return fmt.Sprintf("%+v %+v", clone, clone.Subject().Timeline) }
			before := describe()
			b.press(". . " + then + " space")
			b.RunFor(3 * time.Second)
			if describe() != before {
				t.Errorf("%s: the clone changed after %q", view, then)
			}
		}
	}
}

// tuned is a program's own strategy, which has not even a name of its own.
type tuned struct{ engine.Catchup }

func TestAProgramsOwnLoopIsComparedLikeAnyOther(t *testing.T) {
	opts := Options{Settings: DefaultSettings()}
	opts.Settings.Strategy = tuned{}
	b := start(t, opts)
	for _, key := range []string{"i", "]"} {
		b.press(key)
		if strings.Contains(b.shown.Note, "Press 5") {
			t.Errorf("after %s: %s", key, b.shown.Note)
		}
	}
	b.press("c")
	if len(b.shown.Compared) != 7 || b.shown.Subject() != &b.shown.Compared[6] || b.shown.Subject().Reading.Frames == 0 {
		t.Errorf("%d configs, and the figures are of %+v", len(b.shown.Compared), b.shown.Subject().Loop)
	}
	b.press("6 tab")
	if !b.Settings().Loop.Own {
		t.Error("Tab does not lead back to it")
	}
}

func TestSteppingLeavesTheStatisticsAsTheEngineHasThem(t *testing.T) {
	b := start(t, Options{})
	b.press("space h , , ,")
	got, want := b.shown.Scene.Reading.Stats, b.loops.scene.runner.Loop.Stats()
	if got != want || got.DroppedSteps != 9 {
		t.Errorf("%+v, want %+v", got, want)
	}
}
