package sim

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/loops"
)

// renamed is a program's own strategy, which takes the name of another.
type renamed struct{ engine.Strategy }

func (renamed) Name() string { return "fixed" }

func (r renamed) Start(owed time.Duration) engine.Strategy {
	stateful, ok := r.Strategy.(engine.Stateful)
	if ok {
		return stateful.Start(owed)
	}
	return r.Strategy
}

func described(t *testing.T, strategy engine.Strategy) *loops.Loop {
	t.Helper()
	loop := &loops.Loop{Strategy: strategy}
	err := Describe(loop)
	if err != nil {
		t.Fatal(err)
	}
	return loop
}

func traitsOf(loop *loops.Loop) [5]bool {
	return [...]bool{loop.Accumulates, loop.Capped, loop.Repeatable, loop.KeepsSpeed, loop.CanSpiral}
}

func TestALoopIsKnownByWhatItDoesAndNotByItsName(t *testing.T) {
	for _, loop := range slices.Concat(loops.Strategies(), loops.Engines()) {
		for _, interpolate := range []bool{false, true} {
			strategy := renamed{loops.Config{Loop: loop, Interpolate: interpolate}.Strategy()}
			seen := traitsOf(described(t, strategy))
			if loops.Of(strategy) != nil || seen != traitsOf(loop) {
				t.Errorf("%s is %v, but claims %v", loop.Name(), seen, traitsOf(loop))
			}
		}
	}
}

// clamped is a variable step that is kept between two lengths.
type clamped struct{ least, most time.Duration }

func (clamped) Name() string { return "clamped" }

func (c clamped) Plan(f engine.Frame) engine.Plan {
	return engine.Plan{Span: max(c.least, min(f.Dt, c.most))}
}

func TestKeepingSpeedTakesBothSlowAndFastFrames(t *testing.T) {
	for strategy, want := range map[clamped]bool{{0, 100 * ms}: true, {0, 20 * ms}: false, {10 * ms, 100 * ms}: false} {
		if described(t, strategy).KeepsSpeed != want {
			t.Errorf("%+v keeps its speed: want %v", strategy, want)
		}
	}
}

func TestStepsThatOnlyAddUpAlikeAreNoMatch(t *testing.T) {
	// Catchup at 50 a second runs one step in each of these frames.
	for rows, want := range map[string]bool{"20,1 20,1 ": true, "20,0 20,2 ": false} {
		sim := overLog(t, strings.Fields("frame_ms,steps "+strings.Repeat(rows, 50)))
		got, err := sim.runsLoggedSteps(loops.Config{Loop: loopOf(engine.Catchup{}), Rate: 50}, 100)
		if err != nil || got != want {
			t.Errorf("%s: %v, %v", rows, got, err)
		}
	}
}
