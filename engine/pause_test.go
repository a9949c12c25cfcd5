package engine_test

import (
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
)

func TestAPauseLosesNoUnpausedTime(t *testing.T) {
	for _, pause := range []time.Duration{0, 3 * ms, 40 * ms, time.Second} {
		live(t, engine.Config{}, 0, func(loop *engine.Loop[int], _ *probe, wait func(time.Duration)) {
			for range 10 {
				wait(190 * ms)
				loop.Do(func() { loop.SetPaused(true) })
				wait(pause)
				loop.Do(func() { loop.SetPaused(false) })
			}
			wait(101 * ms)
			// The last tick is less than a frame ago.
			st := stats(loop)
			if st.Real > 2001*ms || st.Real < 1984*ms || pause == 0 && st.Updates != 120 {
				t.Errorf("pauses of %v: %d updates in %v", pause, st.Updates, st.Real)
			}
		})
	}
}

func TestAdvanceUpdateFillsAndThenDrains(t *testing.T) {
	for _, strategy := range []engine.Strategy{engine.Accumulator{}, engine.Semifixed{}} {
		loop, game := newLoop(t, engine.Config{Strategy: strategy, Rate: 20})
		loop.SetPaused(true)
		for updates := range 6 {
			loop.AdvanceUpdate(250 * ms)
			st := loop.Stats()
			covered := time.Duration(updates) * 50 * ms
			if game.updates != updates || st.Real != 250*ms || st.Game != covered || st.Owed != 250*ms-covered {
				t.Errorf("%s, call %d: %d updates, %+v", strategy.Name(), updates+1, game.updates, st)
			}
			ended := updates == 5
			if loop.InFrame() == ended || (game.renders == 1) != ended {
				t.Errorf("%s, call %d: InFrame is %v after %d renders", strategy.Name(), updates+1, loop.InFrame(), game.renders)
			}
		}
	}
}

func TestAdvanceUpdateEndsAFrameWithNoUpdateLeft(t *testing.T) {
	loop, game := newLoop(t, engine.Config{})
	loop.AdvanceUpdate(ms)
	if loop.InFrame() || game.renders != 1 {
		t.Errorf("a short frame: InFrame is %v after %d renders", loop.InFrame(), game.renders)
	}

	loop.AdvanceUpdate(50 * ms)
	configure(t, loop, engine.Config{Rate: 30})
	loop.AdvanceUpdate(50 * ms)
	if loop.InFrame() || game.renders != 2 || game.updates != 0 {
		t.Errorf("after a change: InFrame is %v, %+v", loop.InFrame(), game)
	}
}

func TestResumingFinishesTheFrameAndOwesNoPausedTime(t *testing.T) {
	clock := &engine.VirtualClock{}
	loop, game := newLoop(t, engine.Config{Strategy: engine.Accumulator{}, Clock: clock})
	loop.RunUntil(time.Second)
	loop.SetPaused(true)
	for range 4 {
		loop.AdvanceUpdate(250 * ms)
		loop.RunUntil(clock.Now() + time.Second)
	}
	st := loop.Stats()
	if game.updates != 63 || st.Last.Busy != 0 {
		t.Fatalf("paused: %d updates, %+v", game.updates, st)
	}

	loop.SetPaused(false)
	loop.RunUntil(clock.Now() + time.Second)
	st = loop.Stats()
	if game.updates != 135 || st.Real != 2250*ms {
		t.Errorf("resumed: %d updates in %v", game.updates, st.Real)
	}
}
