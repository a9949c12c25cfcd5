package advice

import (
	"fmt"
	"math"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/world"
)

func overFile(t *testing.T, name string) *setup {
	t.Helper()
	data, err := os.ReadFile("../framelog/testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return overLog(t, []string{string(data)})
}

func TestARareJumpIsNotLostInTheMean(t *testing.T) {
	s := overFile(t, "skip-5994.txt")
	s.Refresh = 59.94
	useEngine(t, s, "godot")
	expectAdvice(t, s, "godot", "Turn on physics/common/physics_interpolation: that removes a jump of 16.65 ms every 16.9 s")

	// As short as the gap, noisy, and so long that it is advised on by an excerpt.
	for _, log := range [][]string{vsyncLog(1000, 59.94, 0), vsyncLog(3600, 59.94, 0.5), vsyncLog(210_000, 59.94, 0)} {
		for _, name := range []string{"godot", "ebitengine", "phaser"} {
			s := overLog(t, log)
			s.Refresh = 59.94
			useEngine(t, s, name)
			expectAdvice(t, s, name, "nterpolat", "!leave")
		}
	}
}

func TestARemedyThatHoldsOnAnyDisplayComesFirst(t *testing.T) {
	for _, name := range []string{"unity", "godot", "bevy", "ebitengine", "phaser"} {
		s := underLoad(sim.Jitter)
		s.FPS = 144
		useEngine(t, s, name)
		advice, text := advise(t, s)
		if !strings.Contains(advice.Points[0], "nterpolat") || strings.Contains(advice.Points[0], "144") {
			t.Error(text)
		}
		for _, point := range advice.Points {
			depends := strings.Contains(point, "144 steps") || strings.Contains(point, "smooth")
			if depends && !strings.Contains(point, "only") {
				t.Errorf("no caveat: %s", point)
			}
		}
	}
	s := underLoad(sim.None)
	useEngine(t, s, "godot")
	expectAdvice(t, s, "godot", "leave Godot's settings", "That holds only at this frame rate")
}

func TestTheBiggestRemedyComesFirst(t *testing.T) {
	s := underLoad(sim.None)
	s.config.Interpolate = false
	s.config.Cap = 1
	s.config.Rate = 90
	advice, text := advise(t, s)
	if !strings.HasPrefix(advice.Points[0], "Raise the cap") {
		t.Error(text)
	}
	// Here the cap costs one frame in a hundred a step.
	log := vsyncLog(1000, 60, 0)
	for i := 0; i < len(log); i += 100 {
		log[i] = "45"
	}
	s = overLog(t, log)
	s.config.Interpolate = false
	s.config.Cap = 1
	s.config.Rate = 50
	advice, text = advise(t, s)
	if !strings.HasPrefix(advice.Points[0], "Turn on interpolation") || !strings.HasPrefix(advice.Points[1], "Raise the cap") {
		t.Error(text)
	}
}

func TestAdviceUsesEachEnginesOwnWords(t *testing.T) {
	s := overFile(t, "vrr-uneven.txt")
	useEngine(t, s, "phaser")
	expectAdvice(t, s, "phaser", "Set fps.smoothStep: false", "fps.min", "to 0.0 ms", "!loop of your own")
	useEngine(t, s, "bevy")
	expectAdvice(t, s, "bevy", "overstep_fraction in your own drawing code", "!Turn on")

	s = underLoad(sim.Jitter)
	useEngine(t, s, "unity")
	expectAdvice(t, s, "unity", "since 2020.2", "!smooth", "!No loop removes")
}

func TestAdviceOwnsUpToALeap(t *testing.T) {
	s := overLog(t, append(vsyncLog(600, 60, 0), "15000", "16.667"))
	s.config.Cap = 1000
	expectAdvice(t, s, "catchup", "only by leaping 15.0 s in one frame")
}

func TestACoarseClockIsNamed(t *testing.T) {
	expectAdvice(t, overFile(t, "coarse-clock-6d.txt"), "", "multiple of 31.25 ms", "3 to 6 days", "!vsync")

	ticking := func(tick time.Duration) *setup {
		var lines []string
		for n := range time.Duration(600) {
			dt := ((n + 1) * time.Second / 60).Truncate(tick) - (n * time.Second / 60).Truncate(tick)
			lines = append(lines, fmt.Sprintf("%.4f", dt.Seconds()*1000))
		}
		return overLog(t, lines)
	}
	expectAdvice(t, ticking(time.Second/128), "", "multiple of 7.812 ms", "18 hours")
	expectAdvice(t, ticking(100*ms), "", "multiple of 100 ms", "!32 bits")
	expectAdvice(t, ticking(ms), "catchup")
	expectAdvice(t, overLog(t, strings.Fields(strings.Repeat("125 125 250 ", 20))), "catchup")
	expectAdvice(t, overLog(t, strings.Fields(strings.Repeat("31.25 ", 60))), "catchup")
}

func TestCostlyStepsCanPutFramesOutOfSync(t *testing.T) {
	s := underLoad(sim.None)
	s.chosen = []*loops.Loop{loops.Of(engine.Fixed{})}
	s.StepCost = 24 * ms
	s.Refresh = 60
	advice, _ := advise(t, s)
	got := runAll(t, s)["fixed"]
	if (got.Judder-7333*time.Microsecond).Abs() > ms/10 || !strings.Contains(advice.Warning, "not synced to 60 Hz") {
		t.Errorf("judder %v, warning %q", got.Judder, advice.Warning)
	}
}

func TestAdviceMendsAnExperimentThatFails(t *testing.T) {
	s := underLoad(sim.None)
	s.Experiment = world.Experiments()[1]
	s.config.Rate = 8
	expectAdvice(t, s, "catchup", "at 50 steps a second", "at 8, 12 of 14 trials end through the wall (steps too long)", "!But")

	s.Load = sim.Heavy
	s.config.Rate = 60
	expectAdvice(t, s, "smooth", "But ", "trials end through the wall", "no rate that this machine can keep up with")

	s = underLoad(sim.None)
	s.Experiment = world.Experiments()[6]
	s.config.Rate = 120
	expectAdvice(t, s, "catchup", "Set the rate to 60", "tuned for another rate")
}

func TestNoSettingIsSaidToSteadyALoopThatItDoesNot(t *testing.T) {
	s := underLoad(sim.Heavy)
	useEngine(t, s, "unity")
	expectAdvice(t, s, "unity", "no setting of Unity makes it steady", "!To be steady", "!nterpolation")
}

func TestTheGapBetweenJumpsIsTheOneCounted(t *testing.T) {
	// In theory they come every 16.7 s, but 40 s have room for two or three.
	s := overLog(t, vsyncLog(2400, 59.94, 0))
	s.Refresh = 59.94
	useEngine(t, s, "godot")
	survey, err := s.simulation().Survey()
	if err != nil {
		t.Fatal(err)
	}
	m := newFrames(survey).newAdviser(s.config).motion(s.config)
	if m.jumps == 0 || math.Abs(m.jumpGap.Seconds()*m.jumps-survey.Elapsed.Seconds()) > 0.05 {
		t.Errorf("%+v in %v", m, survey.Elapsed)
	}
}

func TestGodotsLimitStopsWhereItsEditorDoes(t *testing.T) {
	s := overLog(t, append(vsyncLog(600, 60, 0), "900", "16.667"))
	useEngine(t, s, "godot")
	s.config.Rate = 120
	expectAdvice(t, s, "godot", "max_physics_steps_per_frame to 100", "!to 128")
}

func TestAStarterIsNamedByItsRealCommand(t *testing.T) {
	s := underLoad(sim.None)
	useEngine(t, s, "love")
	expectAdvice(t, s, "catchup", `"isotick loops catchup" prints it`)
}

func TestACapturesFirstIntervalIsScored(t *testing.T) {
	// The first row is displayed for 30 ms, while the game moves on by 10.
	s := overLog(t, []string{"Application,FrameTime,DisplayedTime", "g,10,30", "g,10,10", "g,10,10", "g,10,10", "g,10,10"})
	results := runAll(t, s)
	for _, name := range []string{"variable", "catchup"} {
		got := results[name]
		if (got.JudderMax-20*ms).Abs() > time.Microsecond || (got.Judder-5*ms).Abs() > time.Microsecond {
			t.Errorf("%s: a mean of %v, and %v at worst", name, got.Judder, got.JudderMax)
		}
	}
}
