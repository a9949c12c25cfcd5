package catalog_test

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
	"github.com/isotick/isotick/internal/catalog"
)

// listed returns those of the loops that have a listing.
func listed(loops []*catalog.Loop) []*catalog.Loop {
	return slices.DeleteFunc(slices.Clone(loops), func(loop *catalog.Loop) bool { return loop.Listing == nil })
}

func variants() []catalog.Lane {
	var all []catalog.Lane
	for _, backlog := range []engine.Backlog{engine.Drop, engine.Carry} {
		all = append(all,
			catalog.Lane{Backlog: backlog},
			catalog.Lane{Backlog: backlog, Interpolate: true},
			catalog.Lane{Backlog: backlog, Interpolate: true, Extrapolate: true})
	}
	return all
}

func code(loop *catalog.Loop, v catalog.Lane) string {
	var text strings.Builder
	for _, line := range loop.Listing(v) {
		text.WriteString(line.Code + "\n")
	}
	return text.String()
}

func TestListingsFitThePane(t *testing.T) {
	for _, loop := range listed(allLoops()) {
		for _, v := range variants() {
			lines := loop.Listing(v)
			roles := map[catalog.Role]int{}
			for _, line := range lines {
				roles[line.Role]++
				if len(line.Code) > catalog.MaxLineWidth || !plainASCII(line.Code) {
					t.Errorf("%s: %q", loop.Name(), line.Code)
				}
			}
			if len(lines) > catalog.MaxLines || roles[catalog.Update] != 1 || lines[len(lines)-1].Role != catalog.Render {
				t.Errorf("%s, %+v: %+v", loop.Name(), v, lines)
			}
			_, err := format.Source([]byte(code(loop, v)))
			if err != nil {
				t.Errorf("%s is not Go: %v", loop.Name(), err)
			}
		}
	}
}

// harness runs listings, and prints each frame's updates, game time and alpha.
const harness = `package main

import (
	"fmt"
	"math"
)

const step, cap = 1.0 / 60, 6

var (
	acc, game, filtered float64
	updates             int
	_                   = math.Mod
)

func update(dt float64) { updates++; game += dt }

func render(alpha ...float64) { fmt.Println(updates, game, append(alpha, 1)[0]) }

func filter(float64) float64 { return filtered }

// run takes each frame's dt, and what smooth's filter makes of it.
func run(times []float64, frame func(dt float64)) {
	acc, game = 0, 0
	for i := 0; i < len(times); i += 2 {
		updates, filtered = 0, times[i+1]
		frame(times[i])
	}
}

func main() {
%s}
`

// expectation is what the engine did in one frame.
type expectation struct {
	where       string
	updates     int
	game, alpha float64
}

// expect plays a trace on the engine, and returns a call that does the same
// with the listing.
func expect(t *testing.T, loop *catalog.Loop, v catalog.Lane, trace string) (call string, frames []expectation) {
	s := newStepper(t, engine.Config{Strategy: loop.Strategy, Backlog: v.Backlog})
	var times strings.Builder
	for i, dt := range frameTimes(t, trace) {
		lead := s.Stats().Lead
		updates := frame(s, dt)
		st := s.Stats()
		fmt.Fprintf(&times, "%v, %v, ", dt.Seconds(), (dt + st.Lead - lead).Seconds())

		alpha := 1.0
		if loop.Accumulates && v.Extrapolate {
			alpha = 1 + st.Alpha
		} else if v.Interpolate {
			alpha = st.Alpha
		}
		where := fmt.Sprintf("%s, %+v, %s, frame %d", loop.Name(), v, trace, i+1)
		frames = append(frames, expectation{where, updates, st.Game.Seconds(), alpha})
	}
	return fmt.Sprintf("run([]float64{%s}, func(dt float64) {\n%s})\n", &times, code(loop, v)), frames
}

func TestListingsRunAsTheEngineDoes(t *testing.T) {
	var calls strings.Builder
	var frames []expectation
	for _, loop := range listed(catalog.Strategies()) {
		for _, v := range variants() {
			for _, trace := range traces {
				call, expected := expect(t, loop, v, trace)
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
		_, err = fmt.Sscan(lines[i], &got.updates, &got.game, &got.alpha)
		near := math.Abs(got.game-want.game) < 1e-6 && math.Abs(got.alpha-want.alpha) < 1e-4
		if err != nil || got.updates != want.updates || !near {
			t.Fatalf("the listing gave %q, want %+v", lines[i], want)
		}
	}
}

func TestTheDocsShowTheSameListings(t *testing.T) {
	page := read(t, "../../docs/strategies.md")
	for _, loop := range listed(catalog.Strategies()) {
		key := 1 + slices.Index(catalog.Strategies(), loop)
		_, section, _ := strings.Cut(page, fmt.Sprintf("\n## %d %s\n", key, loop.Name()))
		section, _, _ = strings.Cut(section, "\n## ")
		listing := code(loop, catalog.Lane{Interpolate: true})
		if !strings.Contains(section, "```go\n"+listing+"```") {
			t.Errorf("the section on %s lacks\n%s", loop.Name(), listing)
		}
	}
}
