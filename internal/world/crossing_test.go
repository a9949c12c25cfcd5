package world

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/isotick/isotick/mapgrid"
)

func TestTheNearestCarIsFoundOnEitherSideOfZero(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 5000 {
		road, x, driven := &Roads[rng.IntN(len(Roads))], float64(rng.IntN(41)-20), 100*rng.Float64()
		nearest := math.Abs(road.Car(road.Nearest(x, driven), driven) - x)
		for n := -10; n < 30; n++ {
			gap := math.Abs(road.Car(n, driven) - road.Car(n+1, driven))
			if math.Abs(road.Car(n, driven)-x) < nearest || gap < 4*CarLength {
				t.Fatalf("at %v after %v, car %d is nearer than %v, or only %v before the next", x, driven, n, nearest, gap)
			}
		}
	}
}

func TestHopsInOneUpdateAreEachTestedAgainstTheCars(t *testing.T) {
	hits := 0
	for wait := range 600 {
		w := New(nil)
		w.SetExperiment(Crossing())
		advance(w, time.Duration(wait)*time.Second/60)
		blocked := false
		for i := range Roads {
			driven := w.Pose(1).Ball.X
			blocked = blocked || math.Abs(Roads[i].Car(Roads[i].Nearest(0, driven), driven)) < HitReach
		}
		advance(w, time.Second/60, slices.Repeat([]Move{mapgrid.Up}, 6)...)
		p := w.Pose(1).Player
		if p.Hit+p.Crossed != 1 || (p.Hit == 1) != blocked || w.stage.Point(w.cursor) != p.Last.At {
			t.Fatalf("after %d steps: %+v, with the cursor at %v", wait, p, w.cursor)
		}
		hits += p.Hit
	}
	if hits == 0 {
		t.Error("no car was ever in the way")
	}
}
