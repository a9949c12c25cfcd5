package app

import (
	"testing"
	"time"
)

func TestTheViewerPausesSkipsAndTakesOver(t *testing.T) {
	inBubble(t, func(d *demo) {
		d.start("rate 4", "view compare")
		d.press("t")
		d.expect("1/12  The crossing", "!steps/s")
		d.press(" ")
		d.wait(time.Minute)
		d.expect("1/12", "PAUSED")
		d.press("nnn")
		d.expect("4/12", "variable  FPS", "!PAUSED")
		d.press("ppp")
		d.expect("1/12", "fixed  FPS")
		d.press("nnnnnn3")
		d.wait(time.Minute)
		d.expect("semifixed  FPS", "slow machine", "!/12", "t resume")
		d.press("t")
		d.expect("7/12", "catchup  FPS", "variable")
		d.press("t")
		d.expect("1/12")
		d.press("\x1b")
		d.expect("The keys are yours")
		d.press("tq")
		d.expectRestored()
	})
}
