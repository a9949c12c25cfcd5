package engine_test

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/isotick/isotick/engine"
)

// live runs a loop on its real ticker inside synctest's fake time. The test
// may read the game whenever wait has returned.
func live(t *testing.T, cfg engine.Config, cost time.Duration, test func(loop *engine.Loop[int], game *probe, wait func(time.Duration))) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		loop, game := newLoop(t, cfg)
		game.onUpdate = func() { time.Sleep(cost) }
		time.Sleep(time.Minute) // start-up
		ctx, cancel := context.WithCancel(t.Context())
		done := make(chan struct{})
		go func() {
			loop.Run(ctx)
			close(done)
		}()
		defer func() {
			cancel()
			<-done
		}()
		test(loop, game, func(d time.Duration) {
			synctest.Wait()
			time.Sleep(d)
			synctest.Wait()
		})
	})
}

// stats asks the running loop for its statistics.
func stats(loop *engine.Loop[int]) engine.Stats {
	reply := make(chan engine.Stats)
	loop.Do(func() { reply <- loop.Stats() })
	return <-reply
}

func TestStartUpIsNotOwedAndEachFrameRendersOnce(t *testing.T) {
	live(t, engine.Config{Strategy: engine.Accumulator{}}, 0, func(loop *engine.Loop[int], game *probe, wait func(time.Duration)) {
		wait(2001 * ms)
		if st := stats(loop); game.updates != 120 || game.renders != 120 || st.Frames != 120 {
			t.Errorf("%d updates and %d renders in %d frames, want 120", game.updates, game.renders, st.Frames)
		}
	})
}

func TestWithoutVsyncOnlyFixedRaces(t *testing.T) {
	for _, strategy := range engine.Strategies() {
		live(t, engine.Config{Strategy: strategy, NoVsync: true}, 0, func(loop *engine.Loop[int], _ *probe, wait func(time.Duration)) {
			wait(3 * time.Second)
			want := 3 * time.Second
			if strategy.Name() == "fixed" {
				want = 50 * time.Second
			}
			if st := stats(loop); st.FPS != 1000 || (st.Game-want).Abs() > 17*ms {
				t.Errorf("%s: FPS %v, game time %v, want 1000 and %v", strategy.Name(), st.FPS, st.Game, want)
			}
		})
	}
}

func TestPausedTimeIsNotOwed(t *testing.T) {
	live(t, engine.Config{Strategy: engine.Accumulator{}}, 0, func(loop *engine.Loop[int], game *probe, wait func(time.Duration)) {
		wait(1001 * ms)
		loop.Do(func() { loop.SetPaused(true) })
		loop.Send(7)
		wait(10 * time.Second)
		stats(loop) // orders the reads below after the loop's writes
		if game.updates != 60 || game.renders < 600 || len(game.events) != 0 {
			t.Errorf("paused: %d updates, %d renders, events %v", game.updates, game.renders, game.events)
		}
		loop.Do(func() { loop.SetPaused(false) })
		wait(1001 * ms)
		stats(loop)
		if game.updates != 120 || !slices.Equal(game.events, []int{7}) {
			t.Errorf("resumed: %d updates, events %v", game.updates, game.events)
		}
	})
}

func TestControlActsInsideASpiral(t *testing.T) {
	const cost = 20 * ms
	for _, strategy := range []engine.Strategy{engine.Accumulator{}, engine.Semifixed{}} {
		live(t, engine.Config{Strategy: strategy}, cost, func(loop *engine.Loop[int], _ *probe, wait func(time.Duration)) {
			wait(time.Minute)
			asked := time.Now()
			if st := stats(loop); st.Last.Planned < 300 || time.Since(asked) > cost {
				t.Fatalf("answered after %v in a frame of %d updates", time.Since(asked), st.Last.Planned)
			}
			loop.Do(func() { _ = loop.Configure(engine.Config{Strategy: engine.Variable{}}) })
			for range 20 {
				wait(cost / 2)
				if st := stats(loop); st.Last.Dt > 2*cost && !st.Accumulating && st.Last.Planned == 1 {
					t.Fatalf("the spiral's last frame became an update of %v", st.Last.Dt)
				}
			}
			if st := stats(loop); st.Last.Planned != 1 || st.Dropped == 0 {
				t.Errorf("after the change: %+v", st)
			}
		})
	}
}

func TestCancelDoesNotWaitForATick(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		loop, _ := newLoop(t, engine.Config{FPS: 1})
		ctx, cancel := context.WithTimeout(t.Context(), 100*ms)
		defer cancel()
		start := time.Now()
		loop.Run(ctx)
		if time.Since(start) != 100*ms {
			t.Errorf("returned after %v", time.Since(start))
		}
	})
}

func TestEventsReachOneUpdateInOrder(t *testing.T) {
	for _, strategy := range engine.Strategies() {
		loop, game := newLoop(t, engine.Config{Strategy: strategy, Rate: 2})
		var want []int
		for i := range 1000 {
			loop.Send(i)
			want = append(want, i)
			loop.Advance(time.Duration(i%3) * ms)
		}
		loop.Advance(2 * time.Second)
		if !slices.Equal(game.events, want) {
			t.Errorf("%s: got %d events, or out of order", strategy.Name(), len(game.events))
		}
	}
}

func TestEventsPastTheLimitAreRefusedAndCounted(t *testing.T) {
	loop, game := newLoop(t, engine.Config{})
	for i := range engine.QueueLimit + 5 {
		accepted := loop.Send(i)
		if accepted != (i < engine.QueueLimit) {
			t.Fatalf("event %d: accepted is %v", i, accepted)
		}
	}
	if st := loop.Stats(); st.Waiting != engine.QueueLimit || st.Refused != 5 {
		t.Errorf("%d waiting, %d refused", st.Waiting, st.Refused)
	}
	loop.Advance(20 * ms)
	if len(game.events) != engine.QueueLimit {
		t.Errorf("%d events arrived", len(game.events))
	}
}

func TestResetClearsStatsAndQueue(t *testing.T) {
	loop, game := newLoop(t, engine.Config{})
	loop.Advance(time.Second)
	loop.Send(1)
	loop.Reset()
	if st := loop.Stats(); st != (engine.Stats{}) {
		t.Errorf("%+v", st)
	}
	loop.Advance(20 * ms)
	if len(game.events) != 0 {
		t.Errorf("events %v survived", game.events)
	}
}

func TestAPerfectClockNeverBeats(t *testing.T) {
	for _, strategy := range engine.Strategies() {
		for phase := range 3 {
			clock := &engine.VirtualClock{}
			loop, game := newLoop(t, engine.Config{Strategy: strategy, Clock: clock})
			loop.RunUntil(time.Duration(phase+1) * 16 * ms)
			loop.RunUntil(clock.Now())
			loop.Reset()
			loop.RunUntil(clock.Now() + 1) // the tick that starts the clock
			*game = probe{onUpdate: func() {
				if st := loop.Stats(); st.Updates != st.Frames {
					t.Fatalf("%s: update %d in frame %d", strategy.Name(), st.Updates, st.Frames)
				}
			}}
			loop.RunUntil(clock.Now() + time.Second)
			if game.updates != 60 {
				t.Errorf("%s: %d updates in a second", strategy.Name(), game.updates)
			}
		}
	}
}

func TestVirtualClockTicksAsATickerDoes(t *testing.T) {
	ticks := func(c engine.Clock) (at []time.Duration) {
		for _, work := range []time.Duration{0, 3 * ms, 45 * ms, 0, 12 * ms, 12 * ms, 0} {
			c.Tick(100, nil)
			at = append(at, c.Now())
			c.Sleep(work, nil)
		}
		return at
	}
	synctest.Test(t, func(t *testing.T) {
		if got, want := ticks(&engine.VirtualClock{}), ticks(engine.SystemClock()); !slices.Equal(got, want) {
			t.Errorf("virtual %v, real %v", got, want)
		}
	})
}

func TestAFrameAllocatesNothing(t *testing.T) {
	for _, strategy := range engine.Strategies() {
		clock := &engine.VirtualClock{}
		loop, game := newLoop(t, engine.Config{Strategy: strategy, Clock: clock})
		allocs := testing.AllocsPerRun(100, func() {
			game.events = game.events[:0]
			loop.Send(1)
			loop.RunUntil(clock.Now() + 50*ms)
		})
		if allocs != 0 {
			t.Errorf("%s: %v allocations", strategy.Name(), allocs)
		}
	}
}

func BenchmarkFrame(b *testing.B) {
	for _, strategy := range engine.Strategies() {
		b.Run(strategy.Name(), func(b *testing.B) {
			loop, game := newLoop(b, engine.Config{Strategy: strategy})
			b.ReportAllocs()
			for b.Loop() {
				game.events = game.events[:0]
				loop.Send(1)
				loop.Advance(17 * ms)
			}
		})
	}
}
