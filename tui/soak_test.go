package tui

import (
	"flag"
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/engine/lab"
	"github.com/isotick/isotick/tui/internal/canvas"
)

var (
	soakTime = flag.Duration("soak", 20*time.Second, "virtual time to soak each strategy for")
	soakSeed = flag.Uint64("soak.seed", 1, "seed of the soak's keys and resizes")
)

// TestSoak presses random keys and resizes at random. "make soak" runs it for a
// day of virtual time under each strategy, and then under a changing one.
func TestSoak(t *testing.T) {
	for i, strategy := range append(engine.Strategies(), nil) {
		name := "changing"
		if strategy != nil {
			name = strategy.Name()
		}
		t.Run(name, func(t *testing.T) { soak(t, strategy, rand.New(rand.NewPCG(*soakSeed, uint64(i)))) })
	}
}

func soak(t *testing.T, strategy engine.Strategy, rng *rand.Rand) {
	var keys []string
	for _, b := range bindings {
		if !b.viewer && b.keys[0] != "q" && (strategy == nil || b.keys[0] != "1") {
			keys = append(keys, b.keys...)
		}
	}
	var (
		a       *app
		painter canvas.Painter
		out     []byte
		frames  int
	)
	a = headless(t, hills(t, 40), 80, 24, func(picture *canvas.Canvas) {
		out, _ = painter.Paint(out[:0], picture, canvas.Unlimited)
		if frames++; strategy != nil {
			checkBooks(t, a.scene)
		}
		for _, lane := range a.comparison.Lanes {
			checkBooks(t, lane.Rig)
		}
	})
	if strategy != nil {
		a.change(func(s *Settings) { s.Strategy = strategy })
	}

	var early uint64
	for a.now() < *soakTime {
		if rng.IntN(10) == 0 {
			a.model.Width, a.model.Height = rng.IntN(14)*rng.IntN(14), rng.IntN(9)*rng.IntN(9)
		}
		for range 1 + rng.IntN(4) {
			// Resets are rare, so that the books run for many minutes between them.
			if key := keys[rng.IntN(len(keys))]; key != "r" || rng.IntN(200) == 0 {
				a.press(key)
			}
		}
		if a.scene.Loop.Paused() && rng.IntN(3) == 0 {
			a.press("space")
		}
		a.runFor(time.Duration(rng.ExpFloat64() * 3e8))
		if rng.IntN(2000) == 0 { // hands off, long enough for a spiral to deepen
			a.runFor(time.Duration(rng.Int64N(int64(*soakTime / 200))))
		}
		if early == 0 && a.now() > *soakTime/8 {
			early = liveHeap()
		}
	}
	late := liveHeap()
	if runtime.KeepAlive(a); frames == 0 || *soakTime >= time.Hour && late > early+256<<10 {
		t.Errorf("the heap grew from %d to %d bytes in %d pictures", early, late, frames)
	}
	t.Logf("%v, %d pictures, live heap %d KB and then %d KB", a.now().Round(time.Second), frames, early>>10, late>>10)
}

func checkBooks(t *testing.T, rig *lab.Rig) {
	if st := rig.Loop.Stats(); st.Accumulating && st.Real != st.Game+st.Owed+st.Dropped {
		t.Fatalf("%s: the books do not balance: %+v", rig.Settings().Strategy.Name(), st)
	}
}

func liveHeap() uint64 {
	runtime.GC()
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	return memory.HeapAlloc
}
