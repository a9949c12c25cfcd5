package app

import (
	"testing"
	"time"
)

func TestTheViewerPausesSkipsAndTakesOver(t *testing.T) {
	inBubble(t, func(d *demo) {
		d.start("rate 4", "view compare")
		d.press("t")
		d.expect("1/11  The loop", "!steps/s")
		d.press(" ")
		d.wait(time.Minute)
		d.expect("1/11", "PAUSED")
		d.press("nn")
		d.expect("3/11", "variable  FPS", "!PAUSED")
		d.press("pp")
		d.expect("1/11", "fixed  FPS")
		d.press("nnnnn3")
		d.wait(time.Minute)
		d.expect("semifixed  FPS", "slow machine", "!/11", "t resume")
		d.press("t")
		d.expect("6/11", "catchup  FPS", "variable")
		d.press("t")
		d.expect("1/11")
		d.press("\x1b")
		d.expect("The keys are yours")
		d.press("tq")
		d.expectRestored()
	})
}
