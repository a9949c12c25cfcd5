package lab

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
)

func overFile(t *testing.T, name string) *Simulation {
	t.Helper()
	data, err := os.ReadFile("framelog/testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return overLog(t, []string{string(data)})
}

func TestARareJumpIsNotLostInTheMean(t *testing.T) {
	sim := overFile(t, "skip-5994.txt")
	sim.Settings.Refresh = 59.94
	useEngine(t, sim, "godot")
	expectAdvice(t, sim, "godot", "Turn on physics/common/physics_interpolation: that removes a jump of 16.65 ms every 16.7 s")

	// As short as the gap, noisy, and so long that it is advised on by an excerpt.
	for _, log := range [][]string{vsyncLog(1000, 59.94, 0), vsyncLog(3600, 59.94, 0.5), vsyncLog(210_000, 59.94, 0)} {
		for _, name := range []string{"godot", "ebitengine", "phaser"} {
			sim := overLog(t, log)
			sim.Settings.Refresh = 59.94
			useEngine(t, sim, name)
			expectAdvice(t, sim, name, "nterpolat", "!leave")
		}
	}
}

func TestARemedyThatHoldsOnAnyDisplayComesFirst(t *testing.T) {
	for _, name := range []string{"unity", "godot", "bevy", "ebitengine", "phaser"} {
		sim := underLoad(Jitter)
		sim.Settings.FPS = 144
		useEngine(t, sim, name)
		advice, text := advise(t, sim)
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
	sim := underLoad(None)
	useEngine(t, sim, "godot")
	expectAdvice(t, sim, "godot", "leave Godot's settings", "That holds only at this frame rate")
}

func TestTheBiggestRemedyComesFirst(t *testing.T) {
	sim := underLoad(None)
	sim.Settings.Interpolate = false
	sim.Settings.Cap = 1
	sim.Settings.Rate = 90
	advice, text := advise(t, sim)
	if !strings.HasPrefix(advice.Points[0], "Raise the cap") {
		t.Error(text)
	}
	// Here the cap costs one frame in a hundred a step.
	log := vsyncLog(1000, 60, 0)
	for i := 0; i < len(log); i += 100 {
		log[i] = "45"
	}
	sim = overLog(t, log)
	sim.Settings.Interpolate = false
	sim.Settings.Cap = 1
	sim.Settings.Rate = 50
	advice, text = advise(t, sim)
	if !strings.HasPrefix(advice.Points[0], "Turn on interpolation") || !strings.HasPrefix(advice.Points[1], "Raise the cap") {
		t.Error(text)
	}
}

func TestAdviceUsesEachEnginesOwnWords(t *testing.T) {
	sim := overFile(t, "vrr-uneven.txt")
	useEngine(t, sim, "phaser")
	expectAdvice(t, sim, "phaser", "Set fps.smoothStep: false", "fps.min", "to 0.0 ms", "!loop of your own")
	useEngine(t, sim, "bevy")
	expectAdvice(t, sim, "bevy", "overstep_fraction in your own drawing code", "!Turn on")

	sim = underLoad(Jitter)
	useEngine(t, sim, "unity")
	expectAdvice(t, sim, "unity", "since 2020.2", "!smooth", "!No loop removes")
}

func TestAdviceOwnsUpToALeap(t *testing.T) {
	sim := overLog(t, append(vsyncLog(600, 60, 0), "15000", "16.667"))
	sim.Settings.Cap = 1000
	expectAdvice(t, sim, "catchup", "only by leaping 15.0 s in one frame")
}

func TestACoarseClockIsNamed(t *testing.T) {
	expectAdvice(t, overFile(t, "coarse-clock-6d.txt"), "", "multiple of 31.25 ms", "3 to 6 days", "!vsync")

	ticking := func(tick time.Duration) *Simulation {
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

func TestADisplayKeepsToRealTime(t *testing.T) {
	for _, dt := range []time.Duration{3 * ms, 9 * ms, 17 * ms, 24 * ms, 26 * ms, 41 * ms} {
		screen := display{refresh: 60}
		var shown time.Duration
		for range 1000 {
			stay, _ := screen.show(dt, &loggedFrame{})
			shown += stay
		}
		if (shown - 1000*dt).Abs() > 17*ms {
			t.Errorf("frames of %v were displayed for %v", dt, shown)
		}
	}

	sim := underLoad(None)
	sim.Strategies = []engine.Strategy{engine.Fixed{}}
	sim.Settings.StepCost = 24 * ms
	sim.Settings.Refresh = 60
	advice, _ := advise(t, sim)
	got := runAll(t, sim)["fixed"]
	if (got.JudderMean-7333*time.Microsecond).Abs() > ms/10 || !strings.Contains(advice.Warning, "not synced to 60 Hz") {
		t.Errorf("judder %v, warning %q", got.JudderMean, advice.Warning)
	}
}

func TestALuckyPhaseDoesNotPass(t *testing.T) {
	// Half a step in, noise never carries a frame over a step's edge.
	sim := overLog(t, append([]string{"25"}, vsyncLog(600, 60, 0.5)...))
	sim.Settings.Refresh = 60
	sim.Settings.Interpolate = false
	lucky := runAll(t, sim)["catchup"]
	worst, err := sim.RunAtWorst(engine.Catchup{})
	if err != nil || lucky.JudderP99 > ms || worst.JudderP99 < 16*ms {
		t.Errorf("%v by luck, %v at worst, %v", lucky.JudderP99, worst.JudderP99, err)
	}

	sim = overLog(t, append([]string{"25"}, vsyncLog(600, 60, 0)...))
	sim.Settings.Refresh = 60
	useEngine(t, sim, "godot")
	worst, err = sim.RunAtWorst(sim.Strategies[0])
	if err != nil || worst.JudderMax > ms {
		t.Errorf("settling into a phase counted: %v, %v", worst.JudderMax, err)
	}
}
