package app

import (
	"testing"
	"time"
)

func TestTheViewerPausesSkipsAndTakesOver(t *testing.T) {
	inBubble(t, func(d *demo) {
		d.start("rate 4", "view compare")
		d.press("t")
		d.expect("1/10  The loop", "!steps/s")
		d.press(" ")
		d.wait(time.Minute)
		d.expect("1/10", "PAUSED")
		d.press("nn")
		d.expect("3/10", "variable  FPS", "!PAUSED")
		d.press("pp")
		d.expect("1/10", "fixed  FPS")
		d.press("nnnn3")
		d.wait(time.Minute)
		d.expect("semifixed  FPS", "slow machine", "!/10", "t resume")
		d.press("t")
		d.expect("5/10", "accumulator  FPS", "variable")
		d.press("t")
		d.expect("1/10")
		d.press("\x1b")
		d.expect("The keys are yours")
		d.press("tq")
		d.expectRestored()
	})
}
