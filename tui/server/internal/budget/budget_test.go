package budget

import (
	"testing"
	"testing/synctest"
	"time"
)

// runFrames returns how long 3600 frames of so much work take.
func runFrames(clock *Clock, work time.Duration) time.Duration {
	start := time.Now()
	for range 3600 {
		clock.Tick(60, nil)
		time.Sleep(work)
	}
	return time.Since(start)
}

func expectAbout(t *testing.T, got, want time.Duration) {
	t.Helper()
	if (got - want).Abs() > want/50 {
		t.Errorf("took %v, want %v", got, want)
	}
}

func TestOnlyWorkOverTheShareIsHeldUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		clock := NewClock(New(0.05, time.Now), nil, nil)
		expectAbout(t, runFrames(clock, 100*time.Microsecond), time.Minute)
		expectAbout(t, runFrames(clock, 5*time.Millisecond), overhead*6*time.Minute)
	})
}

func TestASharedBudgetHoldsUpAVisitorWithinTheirOwn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		clock := NewClock(New(1, time.Now), New(0.05, time.Now), nil)
		expectAbout(t, runFrames(clock, 5*time.Millisecond), overhead*6*time.Minute)
	})
}

func TestALoopThatNeverWaitsStillPays(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		clock := NewClock(New(0.05, time.Now), nil, nil)
		for range 18_000 {
			time.Sleep(time.Millisecond)
			clock.Now()
		}
		expectAbout(t, clock.Now(), overhead*6*time.Minute)
	})
}

func TestNoDebtDelaysTheEndOfAVisit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := New(0.05, time.Now)
		b.Sent(1 << 30)
		b.Sent(1 << 30)
		done := make(chan struct{})
		time.AfterFunc(time.Second, func() { close(done) })
		clock := NewClock(b, nil, done)
		clock.Wait(nil)
		expectAbout(t, clock.Now(), time.Second)
	})
}
