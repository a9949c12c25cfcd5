package loops_test

import (
	"fmt"
	"go/format"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/world"
	"github.com/isotick/isotick/mapgrid"
)

// listed returns those of the loops that have a listing.
func listed(all []*loops.Loop) []*loops.Loop {
	return slices.DeleteFunc(slices.Clone(all), func(loop *loops.Loop) bool { return loop.Listing == nil })
}

func variants() []loops.Config {
	var all []loops.Config
	for _, backlog := range []engine.Backlog{engine.Drop, engine.Carry} {
		all = append(all,
			loops.Config{Backlog: backlog},
			loops.Config{Backlog: backlog, FrameInput: true},
			loops.Config{Backlog: backlog, Interpolate: true},
			loops.Config{Backlog: backlog, Interpolate: true, Extrapolate: true})
	}
	return all
}

func code(lines []loops.Line) string {
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(line.Code + "\n")
	}
	return text.String()
}

func TestListingsFitThePane(t *testing.T) {
	const paneWidth = 56
	for _, loop := range listed(allLoops()) {
		for _, v := range variants() {
			v.Loop = loop
			lines := v.Listing(engine.MaxRate, true)
			roles := map[loops.Role]int{}
			for _, line := range lines {
				roles[line.Role]++
				if len(line.Code) > paneWidth || !plainASCII(line.Code) {
					t.Errorf("%s: %q", loop.Name(), line.Code)
				}
			}
			if len(lines) > loops.MaxLines || roles[loops.Update] != 1 || lines[len(lines)-2].Role != loops.Render {
				t.Errorf("%s, %+v: %+v", loop.Name(), v, lines)
			}
			_, err := format.Source([]byte(code(lines)))
			if err != nil {
				t.Errorf("%s is not Go: %v", loop.Name(), err)
			}
		}
	}
}

// harness runs listings. For each frame it prints the ticker's period, the updates, the
// keys that they were given, the game time and alpha. A key comes before every other frame.
const harness = `package main

import (
	"encoding/json"
	"fmt"
	"math"
)

const step, cap = 1.0 / 60, 6

var (
	acc, game, period    float64
	queue                chan int
	frame, updates, keys int
	// Each frame's dt, and what smooth's filter makes of it.
	times [][2]float64
	_     = math.Mod
)

type clock struct{ Second, Millisecond float64 }

var time = clock{1, 0.001}

func (clock) Tick(every float64) func(func() bool) {
	period = every
	return func(yield func() bool) {
		for frame = range times {
			updates, keys = 0, 0
			if frame%%2 == 0 {
				queue <- frame
			}
			yield()
		}
	}
}

func start(frames string) {
	times = nil
	if err := json.Unmarshal([]byte(frames), &times); err != nil {
		panic(err)
	}
	acc, game, queue = 0, 0, make(chan int, len(times))
}

func sinceLastFrame() float64 { return times[frame][0] }

func filter(float64) float64 { return times[frame][1] }

func take(queue chan int) (taken []int) {
	for range len(queue) {
		taken = append(taken, <-queue)
	}
	return taken
}

var justPressed = take

func update(dt float64, pressed []int) { updates++; keys += len(pressed); game += dt }

func render(alpha ...float64) { fmt.Println(period, updates, keys, game, append(alpha, 1)[0]) }

func main() {}

%s`

// expectation is what the engine did in one frame.
type expectation struct {
	where               string
	updates, keys       int
	period, game, alpha float64
}

// expect plays a trace on the engine, and returns code that does the same with the listing.
func expect(t *testing.T, config loops.Config, trace string) (call string, frames []expectation) {
	machine := sim.Machine{FPS: 50, NoVsync: config.Extrapolate}
	runner, err := sim.NewRunner(world.New(nil), sim.Settings{Config: config, Machine: machine}, &engine.VirtualClock{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	var times []string
	for i, dt := range frameTimes(t, trace) {
		if i%2 == 0 {
			runner.Send(mapgrid.Up)
		}
		lead := runner.Loop.Stats().Lead
		runner.Loop.Advance(dt)
		st := runner.Loop.Stats()
		times = append(times, fmt.Sprintf("[%v, %v]", dt.Seconds(), (dt+st.Lead-lead).Seconds()))

		keys := 0
		for _, press := range runner.TakePresses(nil) {
			keys += press.Acts
		}
		alpha := 1.0
		if config.Loop.Accumulates && config.Extrapolate {
			alpha = 1 + st.Alpha
		} else if config.Interpolate {
			alpha = st.Alpha
		}
		where := fmt.Sprintf("%s, %+v, %s, frame %d", config.Loop.Name(), config, trace, i+1)
		frames = append(frames, expectation{where, st.Last.Updates, keys, 1 / float64(machine.TickRate()), st.Game.Seconds(), alpha})
	}
	return fmt.Sprintf("func init() {\nstart(`[%s]`)\n%s}\n", strings.Join(times, ", "), code(config.Listing(machine.FPS, !machine.NoVsync))), frames
}

func TestListingsRunAsTheEngineDoes(t *testing.T) {
	var calls strings.Builder
	var frames []expectation
	for _, loop := range listed(loops.Strategies()) {
		for _, v := range variants() {
			for _, trace := range traces {
				v.Loop = loop
				call, expected := expect(t, v, trace)
				calls.WriteString(call)
				frames = append(frames, expected...)
			}
		}
	}

	path := filepath.Join(t.TempDir(), "listings.go")
	err := os.WriteFile(path, fmt.Appendf(nil, harness, &calls), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	out, err := exec.Command("go", "run", path).CombinedOutput()
	lines := slices.Collect(strings.Lines(string(out)))
	if err != nil || len(lines) != len(frames) {
		t.Fatalf("%v, after %d frames of %d:\n%.2000s", err, len(lines), len(frames), out)
	}
	for i, want := range frames {
		var got expectation
		_, err = fmt.Sscan(lines[i], &got.period, &got.updates, &got.keys, &got.game, &got.alpha)
		near := math.Abs(got.game-want.game) < 1e-6 && math.Abs(got.alpha-want.alpha) < 1e-4
		if err != nil || got.period != want.period || got.updates != want.updates || got.keys != want.keys || !near {
			t.Fatalf("the listing gave %q, want %+v", lines[i], want)
		}
	}
}

func TestTheDocsShowTheSameListings(t *testing.T) {
	page := read(t, "../../docs/strategies.md")
	for _, loop := range listed(loops.Strategies()) {
		key := 1 + slices.Index(loops.Strategies(), loop)
		_, section, _ := strings.Cut(page, fmt.Sprintf("\n## %d %s\n", key, loop.Name()))
		section, _, _ = strings.Cut(section, "\n## ")
		listing := code(loop.Listing(loops.Config{Interpolate: true}))
		if !strings.Contains(section, "```go\n"+listing+"```") {
			t.Errorf("the section on %s lacks\n%s", loop.Name(), listing)
		}
	}
}
