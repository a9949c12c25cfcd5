package advice

import (
	"testing"
	"time"
)

const ms = time.Millisecond

func TestARemedyMustTakeAFifthOffTheJudder(t *testing.T) {
	for judder, want := range map[time.Duration]bool{81 * ms: false, 79 * ms: true} {
		if (motion{judder: judder}).steadierThan(motion{judder: 100 * ms}) != want {
			t.Errorf("from 100ms to %v is worth it: want %v", judder, want)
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
