package sim

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/world"
	"github.com/isotick/isotick/mapgrid"
)

func TestAFrameFlagActsOnceForEachUpdateOfItsFrame(t *testing.T) {
	s := settings(engine.Catchup{}, None)
	s.FrameInput = true
	for updates, dt := range []time.Duration{time.Millisecond, 20 * time.Millisecond, 40 * time.Millisecond} {
		r := newRunner(t, s)
		r.World().Update(0, 0, []world.Move{mapgrid.Left}) // to make room
		start := r.World().Pose(1).Cursor
		r.Send(mapgrid.Right)
		r.Send(mapgrid.Right)
		r.Loop.Advance(dt)
		r.Loop.Advance(time.Second)
		want := []Press{{mapgrid.Right, 0, updates, updates}, {mapgrid.Right, 0, updates, 0}}
		if got := r.TakePresses(nil); !slices.Equal(got, want) || r.Pose().Cursor.X != start.X+updates {
			t.Errorf("%d updates: %+v, and the cursor is at %v", updates, got, r.Pose().Cursor)
		}
	}
}

func TestAFlagRaisedInMidFrameIsForTheNextFrame(t *testing.T) {
	s := settings(engine.Catchup{}, None)
	s.FrameInput = true
	r := newRunner(t, s)
	r.Loop.AdvanceUpdate(50 * time.Millisecond)
	r.Send(mapgrid.Right)
	r.StepFrame()
	if waiting, given := r.Moves(nil); len(waiting) != 1 || given != 0 {
		t.Errorf("%v are waiting, and the last update got %d", waiting, given)
	}
}

func TestQueuedMovesActOnceAndInOrderUnderEveryLoopAndLoad(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, strategy := range engine.Strategies() {
		for _, load := range Loads() {
			s := settings(strategy, load)
			s.Rate = 8
			r := newRunner(t, s)
			direct := world.New(nil)
			var sent, acted []world.Move
			for range 200 {
				move := world.Move(rng.IntN(4))
				r.Send(move)
				sent = append(sent, move)
				runFor(r, time.Duration(rng.IntN(80))*time.Millisecond)
				for _, press := range r.TakePresses(nil) {
					acted = append(acted, slices.Repeat([]world.Move{press.Move}, press.Acts)...)
				}
			}
			direct.Update(0, 0, acted)
			waiting, _ := r.Moves(nil)
			if !slices.Equal(append(acted, waiting...), sent) || direct.Pose(1).Cursor != r.World().Pose(1).Cursor {
				t.Errorf("%s, %v: sent %v, and %v acted", strategy.Name(), load, sent, acted)
			}
		}
	}
}

func TestOnlyARenderChangesThePose(t *testing.T) {
	r := newRunner(t, settings(engine.Catchup{}, Slow))
	runFor(r, time.Second)
	r.Loop.SetPaused(true)
	r.StepFrame()
	before := r.Pose()
	r.Send(mapgrid.Right)
	for r.StepUpdate(); r.Loop.InFrame(); r.StepUpdate() {
		runFor(r, time.Second)
		if r.Pose() != before {
			t.Fatalf("after %d updates: %+v, was %+v", r.Loop.Stats().Last.Updates, r.Pose(), before)
		}
	}
	if r.Pose() == before {
		t.Error("the render changed nothing")
	}
}
