package app

import (
	"testing"
	"time"
)

func TestTheViewerPausesSkipsAndTakesOver(t *testing.T) {
	inBubble(t, func(d *demo) {
		d.start("rate 4", "view compare")
		d.press("t")
		d.expect("1/9  The loop", "!steps/s")
		d.press(" ")
		d.wait(time.Minute)
		d.expect("1/9", "PAUSED")
		d.press("n")
		d.expect("2/9", "variable  FPS", "slow machine", "!PAUSED")
		d.press("p")
		d.expect("1/9", "fixed  FPS", "!slow machine")
		d.press("n3")
		d.wait(time.Minute)
		d.expect("semifixed  FPS", "slow machine", "!/9", "t tour")
		d.press("t")
		d.press("\x1b")
		d.expect("The keys are yours")
		d.press("tq")
		d.expectRestored()
	})
}
