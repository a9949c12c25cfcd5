package engine_test

import (
	"errors"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
)

func TestALogHasARowForEachFrame(t *testing.T) {
	const want = "frame_ms,steps,sim_ms,shown_ms\n" +
		"15.000000,0,0.000000,-5.000000\n" +
		"30.000000,2,40.000000,25.000000\n" +
		"200.000000,5,140.000000,125.000000\n"
	var fromStepper, fromLoop strings.Builder
	stepper := newStepper(t, engine.Config{Rate: 50, Cap: 5})
	stepper.LogFrames(&fromStepper, nil)
	loop, _ := newLoop(t, stepper.Config())
	loop.LogFrames(&fromLoop, nil)
	for _, dt := range []time.Duration{15 * ms, 30 * ms, 200 * ms} {
		frame(stepper, dt)
		loop.Advance(dt)
	}
	if fromStepper.String() != want || fromLoop.String() != want {
		t.Errorf("a Stepper logs\n%sand a Loop\n%s", &fromStepper, &fromLoop)
	}
}

func TestALogAllocatesNothing(t *testing.T) {
	stepper := newStepper(t, engine.Config{})
	stepper.LogFrames(io.Discard, nil)
	allocations := testing.AllocsPerRun(100, func() { frame(stepper, 17*ms) })
	if allocations > 0 {
		t.Errorf("%v allocations a frame", allocations)
	}
}

// fullDisk takes so many writes.
type fullDisk struct{ room int }

var errFull = errors.New("the disk is full")

func (d *fullDisk) Write(row []byte) (int, error) {
	d.room--
	if d.room < 0 {
		return 0, errFull
	}
	return len(row), nil
}

func TestAFailedWriteIsReportedOnceAndTheGameGoesOn(t *testing.T) {
	for room := range 3 {
		loop, game := newLoop(t, engine.Config{Rate: 50})
		var reported []error
		loop.LogFrames(&fullDisk{room}, func(err error) { reported = append(reported, err) })
		for range 5 {
			loop.Advance(20 * ms)
		}
		if len(reported) != 1 || !errors.Is(reported[0], errFull) || game.updates != 5 {
			t.Errorf("%v, in %d updates", reported, game.updates)
		}
	}
}
