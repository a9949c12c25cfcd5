package demo_test

import (
	"flag"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/loops/lualoop"
	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/mapgrid"
	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/demo"
	"github.com/isotick/isotick/tui/internal/view"
)

var (
	soakTime = flag.Duration("soak", 20*time.Second, "virtual time to soak each strategy for")
	soakSeed = flag.Uint64("soak.seed", 1, "seed of the soak's keys and resizes")
)

// TestSoak presses random keys and resizes at random. "make soak" runs it for
// hours of virtual time under each strategy, a loop in Lua, and then changing loops.
func TestSoak(t *testing.T) {
	for i, loop := range append(slices.Clone(loops.Strategies()), inLua(t).Describe(), nil) {
		name := "changing"
		if loop != nil {
			name = loop.Name()
		}
		t.Run(name, func(t *testing.T) { soak(t, loop, rand.New(rand.NewPCG(*soakSeed, uint64(i)))) })
	}
}

func inLua(t *testing.T) *lualoop.Loop {
	starters := lualoop.Starters()
	love := starters[slices.IndexFunc(starters, func(s lualoop.Starter) bool { return s.Name == "love" })]
	loop, err := lualoop.Read("love.lua", strings.NewReader(love.Source), sim.Describe)
	if err != nil {
		t.Fatal(err)
	}
	return loop
}

// soakKeys leaves out those that would end the run or, if it has one, its loop.
func soakKeys(t *testing.T, loop *loops.Loop) []string {
	return slices.DeleteFunc(allKeys(t), func(key string) bool {
		changesLoop := key == "tab" || key == "t" || key >= "0" && key <= "9"
		return demo.IsQuit(key) || loop != nil && changesLoop
	})
}

func soakOptions(t *testing.T, loop *loops.Loop) demo.Options {
	opts := demo.Options{Settings: demo.DefaultSettings()}
	opts.Settings.Loop = loop
	if loop == nil {
		opts.Settings.UseOwn(inLua(t).Describe())
	}
	opts.Clock = &engine.VirtualClock{}
	var err error
	opts.Map, _, err = mapgrid.Read("hills", strings.NewReader(strings.Repeat(strings.Repeat("0001121100", 4)+"\n", 40)))
	if err != nil {
		t.Fatal(err)
	}
	opts.Tour, err = demo.ReadScript("tour", strings.NewReader("mark A\nsay One\nkey h\nwait 1s\npause\nmark B\nset engine godot\nkey c\nwait 1s"))
	if err != nil {
		t.Fatal(err)
	}
	return opts
}

func soak(t *testing.T, loop *loops.Loop, rng *rand.Rand) {
	var (
		v        = view.New(view.Look{Colors: 256, Unicode: true})
		window   = view.Window{Width: 80, Height: 24}
		painter  canvas.Painter
		out      []byte
		pictures int
		paused   bool
	)
	show := func(s *demo.Snapshot) {
		out, _ = painter.Paint(out[:0], v.Draw(s, window), canvas.Unlimited)
		pictures++
		paused = s.Paused
		if s.Mistake != "" {
			t.Fatal(s.Mistake)
		}
		checkAccount(t, &s.Scene)
		for i := range s.Compared {
			checkAccount(t, &s.Compared[i])
		}
	}
	d, err := demo.New(soakOptions(t, loop), demo.Driver{Show: show})
	if err != nil {
		t.Fatal(err)
	}
	d.Start()

	// The heap is measured with the same things on show each time.
	heap := func() uint64 {
		window = view.Window{Width: 80, Height: 24}
		d.Apply(demo.Command{Verb: demo.Set, Name: "view", Value: "scene"})
		d.Apply(demo.Command{Verb: demo.Set, Name: "split", Value: "off"})
		// A Lua loop has no state until it has run a frame.
		d.Apply(demo.Command{Verb: demo.Set, Name: "paused", Value: "off"})
		// A trajectory holds anything up to 4096 updates. A new rate empties it, with no reset.
		d.Apply(demo.Command{Verb: demo.Set, Name: "rate", Value: "59"})
		d.Apply(demo.Command{Verb: demo.Set, Name: "rate", Value: "60"})
		d.RunFor(time.Second)
		return liveHeap()
	}
	keys := soakKeys(t, loop)
	var early uint64
	for d.Now() < *soakTime {
		if rng.IntN(10) == 0 {
			window.Width = rng.IntN(14) * rng.IntN(14)
			window.Height = rng.IntN(9) * rng.IntN(9)
		}
		for range 1 + rng.IntN(4) {
			// Resets are rare, so that the account runs for minutes between them.
			key := keys[rng.IntN(len(keys))]
			if key != "r" && key != "e" || rng.IntN(50) == 0 {
				d.Press(key)
			}
		}
		if paused && rng.IntN(3) == 0 {
			d.Press("space")
		}
		d.RunFor(time.Duration(rng.ExpFloat64() * 3e8))
		if rng.IntN(2000) == 0 { // hands off, long enough for a spiral to deepen
			d.RunFor(time.Duration(rng.Int64N(int64(*soakTime / 200))))
		}
		if early == 0 && d.Now() > *soakTime/8 {
			early = heap()
		}
	}
	late := heap()
	runtime.KeepAlive(d)
	const allowance = 256 << 10
	if pictures == 0 || *soakTime >= time.Hour && late > early+allowance {
		t.Errorf("the heap grew from %d to %d bytes in %d pictures", early, late, pictures)
	}
	t.Logf("%v, %d pictures, live heap %d KB and then %d KB", d.Now().Round(time.Second), pictures, early>>10, late>>10)
}

func checkAccount(t *testing.T, state *demo.LoopState) {
	if st := &state.Reading.Stats; st.Real != st.Game+st.Owed+st.Dropped+st.Skew {
		t.Fatalf("%s: the time does not add up: %+v", state.Loop.Name(), st)
	}
}

func liveHeap() uint64 {
	// An abandoned love.run is freed only once a collection has ended its coroutine.
	for goroutines := 0; goroutines != runtime.NumGoroutine(); time.Sleep(10 * time.Millisecond) {
		goroutines = runtime.NumGoroutine()
		runtime.GC()
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	return memory.HeapAlloc
}

// allKeys returns the name of every key that is bound. A test of package demo keeps the list true.
func allKeys(t testing.TB) []string {
	t.Helper()
	list, err := os.ReadFile("testdata/keys.txt")
	if err != nil {
		t.Fatal(err)
	}
	return strings.Fields(string(list))
}
