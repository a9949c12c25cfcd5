package world

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/isotick/isotick/mapgrid"
)

func advance(w *World, dt time.Duration, moves ...Move) { w.Update(dt, dt.Seconds(), moves) }

func TestBallKeepsMovingInsideItsFenceAtAnyStep(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	w := New(nil)
	for range 100_000 {
		dt := time.Duration(math.Pow(10, 3+rng.Float64()*11.5)) // 1 us to 88 hours
		advance(w, dt)
		at := w.now.body.at
		inside := math.Hypot(at.X, at.Y) <= fence+1e-9 && at.Z >= 0 && at.Z <= Hop+1e-9
		if !inside || at == w.before.body.at {
			t.Fatalf("after %v: %+v", dt, w.now.body)
		}
	}
}

func TestBallHoldsItsOrbitForAnHour(t *testing.T) {
	w := New(nil)
	for range 216_000 {
		advance(w, time.Second/60)
		if r := math.Hypot(w.now.body.at.X, w.now.body.at.Y); math.Abs(r-Orbit) > 0.1 {
			t.Fatalf("radius %v", r)
		}
	}
}

func TestJumpsAndResetsAreNotBlended(t *testing.T) {
	w := New(nil)
	start := w.Pose(1)
	advance(w, 100*time.Millisecond, mapgrid.Up)
	if got := w.Pose(0).Cursor; got.Y != start.Cursor.Y-1 {
		t.Errorf("cursor drawn at %v after a move from %v", got, start.Cursor)
	}
	w.Reset()
	if got := w.Pose(0.5); got != start {
		t.Errorf("after a reset: %+v, want %+v", got, start)
	}
}

func TestDrawingChangesNoState(t *testing.T) {
	w := New(nil)
	ref := w.Reference(60)
	advance(w, 50*time.Millisecond)
	before := *w
	w.Pose(0.3)
	ref.Ghost(time.Second)
	ref.Deviation()
	if *w != before {
		t.Errorf("%+v became %+v", before, *w)
	}
}

func TestGhostCanLookBackAStep(t *testing.T) {
	ref := New(nil).Reference(4)
	want := ref.Ghost(600 * time.Millisecond)
	ref.Ghost(850 * time.Millisecond)
	if got := ref.Ghost(600 * time.Millisecond); got != want {
		t.Errorf("%v, want %v", got, want)
	}
}
