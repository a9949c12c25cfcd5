package check_test

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/check"
	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/sim"
)

var seed = flag.Uint64("seed", 1, "of the generated loops and logs")

// A recipe is one way to write a right loop, as pieces of Lua that a mistake can replace.
type recipe struct {
	rate int
	love bool

	start, clock, add, isDue, take, alpha string
	// A loop has either a clamp on dt, or a cap and a way to drop what that leaves.
	clamp, cap, drop string
	// These run before, in and after the updates' own loop.
	before, inside, after string
}

// recipes returns every mix of ahead or behind, accumulator or deadline, and clamped or capped.
func recipes() []recipe {
	random := rand.New(rand.NewPCG(*seed, 0))
	rates := []int{1, 240, 60}
	for len(rates) < 8 {
		rates = append(rates, int(math.Pow(240, random.Float64())))
	}
	random.Shuffle(len(rates), func(i, j int) { rates[i], rates[j] = rates[j], rates[i] })

	var all []recipe
	for i, rate := range rates {
		ahead, deadline, capped := i&1 > 0, i&2 > 0, i&4 > 0
		r := recipe{rate: rate, love: ahead != deadline != capped != (*seed%2 == 0), cap: "math.huge", after: "draw(ALPHA)"}
		switch {
		case deadline:
			r.start = map[bool]string{true: "local now, due = 0, 0", false: "local now, due = 0, step"}[ahead]
			r.add, r.isDue, r.take = "now = now + dt", "now >= due", "due = due + step"
			r.alpha, r.drop = "1 - (due - now) / step", "due = now + (due - now) % step"
		case ahead:
			r.start, r.add, r.isDue, r.take = "local acc = 0", "acc = acc + dt", "acc > 0", "acc = acc - step"
			r.alpha, r.drop = "1 + acc / step", "acc = acc % step - step"
		default:
			r.start, r.add, r.isDue, r.take = "local acc = 0", "acc = acc + dt", "acc >= step", "acc = acc - step"
			r.alpha, r.drop = "acc / step", "acc = acc % step"
		}
		if capped {
			r.cap = "math.ceil(0.15 / step)"
		} else {
			r.clamp = "dt = math.min(dt, 0.25)"
		}
		all = append(all, r)
	}
	return all
}

func (r recipe) source() string {
	after := strings.ReplaceAll(r.before+"\n"+`
		local count = 0
		while `+r.isDue+` and count < `+r.cap+` do
			tick(step) `+r.take+` count = count + 1 `+r.inside+`
		end
		if `+r.isDue+` then `+r.drop+` end
		`+r.after, "ALPHA", r.alpha)
	body := strings.Join([]string{r.clock, r.clamp, r.add, after}, "\n")
	top := fmt.Sprintf("local step = 1 / %d\n%s\n", r.rate, r.start)
	if r.love {
		return top + "local tick, draw = love.update, love.draw\nfunction love.run() love.timer.step() return function()\n" +
			"local dt = love.timer.step()\n" + body + "\nlove.graphics.present() end end"
	}
	return top + "local tick, draw = update, render\nfunction frame(dt)\n" + body + "\nend"
}

var mistakes = []struct {
	name, fails string
	plant       func(*recipe)
}{
	{"a fast clock", "speed", func(r *recipe) { r.clock = "dt = dt * 1.02" }},
	{"a slow clock", "speed", func(r *recipe) { r.clock = "dt = dt * 0.98" }},
	{"a floor under dt", "speed", func(r *recipe) { r.clock = "dt = math.max(dt, 0.001)" }},
	{"frames counted, not timed", "speed", func(r *recipe) { r.clock = "dt = 1 / 60" }},
	{"long frames ignored", "speed", func(r *recipe) { r.clock = "if dt > 0.1 then dt = 0 end" }},
	{"one odd step after a hitch", "equal-steps", func(r *recipe) { r.clock = "if dt > 0.2 then tick(0.19) end" }},
	{"no limit", "overload", func(r *recipe) { r.clamp, r.cap = "", "math.huge" }},
	{"a backlog that is kept", "stall", func(r *recipe) { r.clamp, r.cap, r.drop = "", "math.ceil(0.15 / step)", "" }},
	{"frozen by a stall", "stall", func(r *recipe) { r.clock = "frozen = frozen or dt > 1 if frozen then dt = 0 end" }},
	{"no alpha", "smooth", func(r *recipe) { r.after = "draw()" }},
	{"alpha backwards", "smooth", func(r *recipe) { r.after = "draw(1 - (ALPHA))" }},
	{"a picture for each update", "one-render", func(r *recipe) { r.inside = "draw(1)" }},
	{"the picture first", "one-render", func(r *recipe) { r.before, r.after = "draw(1)", "" }},
}

func failures(t *testing.T, config loops.Config) (failed []string) {
	t.Helper()
	results, err := check.Run(config)
	if err != nil {
		t.Fatal(err)
	}
	for _, result := range results {
		if !result.Passed {
			failed = append(failed, result.Check)
		}
	}
	return failed
}

func TestRightLoopsPassAndEachMistakeFailsItsCheck(t *testing.T) {
	for _, right := range recipes() {
		t.Run(fmt.Sprint(right.rate), func(t *testing.T) {
			t.Parallel()
			expectMarks(t, right.source(), right.source(), "PPPPPP")
			for _, mistake := range mistakes {
				wrong := right
				mistake.plant(&wrong)
				failed := failures(t, inLua(t, wrong.source()))
				if !slices.Contains(failed, mistake.fails) {
					t.Errorf("%s fails %v, and not %s:\n%s", mistake.name, failed, mistake.fails, wrong.source())
				}
			}
		})
	}
}

func TestALoopThatPassesIsBlamedNowhereElse(t *testing.T) {
	var sources []string
	for i, r := range recipes() {
		r.clock = []string{"", "dt = dt * 0.993", "dt = dt * 1.007"}[i%3]
		sources = append(sources, r.source())
	}
	for _, name := range []string{"one-step-ahead", "one-step-a-frame", "slow-tick", "rounded-step"} {
		sources = append(sources, read(t, "testdata/judge/"+name+".lua"))
	}
	for _, source := range sources {
		t.Run("", func(t *testing.T) {
			t.Parallel()
			expectMarks(t, source, source, "PPPPPP")
			config := inLua(t, source)
			for _, fps := range []int{60, 144} {
				expectNoBlameOnScreen(t, source, config, fps)
				for _, duration := range []time.Duration{10 * time.Second, time.Minute} {
					simulation := sim.Simulation{Machine: sim.Machine{FPS: fps}, Duration: duration, TimingOnly: true}
					result, err := simulation.Run(config, nil)
					if err != nil || isBlamed(&result.Figures) || result.Raced() {
						t.Errorf("%s\nsimulated at %d FPS: %+v, %v", source, fps, result, err)
					}
				}
			}
		})
	}
}

func isBlamed(f *sim.Figures) bool {
	return f.Verdict == sim.Spiralling || !f.KeepsTime() || f.Motion != sim.Steady
}

// expectNoBlameOnScreen looks from the first frame on, except in the seconds after a hitch.
func expectNoBlameOnScreen(t *testing.T, source string, config loops.Config, fps int) {
	t.Helper()
	const hitchAt, passedAt = 6 * time.Second, 9 * time.Second
	runner, err := sim.NewRunner(nil, sim.Settings{Config: config, Machine: sim.Machine{FPS: fps}}, &engine.VirtualClock{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	for now := time.Duration(0); now < 15*time.Second; now += 50 * time.Millisecond {
		runner.Loop.RunUntil(now)
		if now == hitchAt {
			runner.Hitch()
		}
		reading := runner.Reading()
		if isBlamed(&reading.Figures) && (now <= hitchAt || now > passedAt) {
			t.Errorf("%s\nat %d FPS and %v: %+v", source, fps, now, reading.Figures)
			return
		}
	}
}

func TestALoopThatFailsIsBlamedBySimulateToo(t *testing.T) {
	faint, slow := recipes()[0], recipes()[0]
	faint.rate, faint.after = 60, "draw(0.8 * (ALPHA))"
	slow.clock = "dt = dt * 0.985"
	for source, want := range map[string]string{faint.source(): "smooth", slow.source(): "speed"} {
		config := inLua(t, source)
		simulation := sim.Simulation{Machine: sim.Machine{FPS: 75}, Duration: 10 * time.Second, TimingOnly: true}
		result, err := simulation.Run(config, nil)
		if err != nil || !isBlamed(&result.Figures) || !slices.Contains(failures(t, config), want) {
			t.Errorf("%s\n%+v, %v", source, result, err)
		}
	}
}
