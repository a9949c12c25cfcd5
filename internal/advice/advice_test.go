package advice

import (
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/catalog"
)

// These tests make their measurements up. Those in engine/lab advise on real runs.

const ms = time.Millisecond

// recommend returns the loop advised for steady frames, given how each lane does.
func recommend(t *testing.T, measure func(name string, phase time.Duration) Run) string {
	t.Helper()
	v := &Survey{
		LaneOf: func(loop *catalog.Loop) catalog.Lane {
			return catalog.Lane{Loop: loop, Rate: 50, Cap: 6, Interpolate: true}
		},
		Run: func(lane catalog.Lane, phase time.Duration, _ bool) (Run, error) {
			return measure(lane.Loop.Name(), phase), nil
		},
	}
	for range 100 {
		v.Add(20*ms, 20*ms, true)
	}
	advice, err := v.Advise([]*catalog.Loop{catalog.Of(engine.Catchup{})})
	if err != nil {
		t.Fatal(err)
	}
	return advice.Recommended
}

func TestARemedyMustTakeAFifthOffTheJudder(t *testing.T) {
	for smoothJudder, want := range map[time.Duration]string{81 * ms: "catchup", 79 * ms: "smooth"} {
		got := recommend(t, func(name string, _ time.Duration) Run {
			if name == "smooth" {
				return Run{Judder: smoothJudder}
			}
			return Run{Judder: 100 * ms}
		})
		if got != want {
			t.Errorf("from 100ms to %v: %s, want %s", smoothJudder, got, want)
		}
	}
}

func TestAHigherLimitMustTakeAFifthOffTheLoss(t *testing.T) {
	before := loss{lost: 1000 * ms, elapsed: time.Minute}
	for lost, want := range map[time.Duration]bool{810 * ms: false, 790 * ms: true} {
		if (loss{lost: lost, elapsed: time.Minute}).muchSmallerThan(before) != want {
			t.Errorf("from 1s to %v is worth it: want %v", lost, want)
		}
	}
}

func TestALoopIsJudgedAtItsWorstPhase(t *testing.T) {
	for bad := time.Duration(0); bad < 20*ms; bad += 2 * ms {
		got := recommend(t, func(name string, phase time.Duration) Run {
			if name == "catchup" && phase >= bad && phase < bad+2*ms {
				return Run{Judder: 5 * ms}
			}
			return Run{}
		})
		if got != "smooth" {
			t.Errorf("judder at a phase of %v went unnoticed", bad)
		}
	}
}
