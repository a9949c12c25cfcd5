package app

import (
	"testing"
	"time"
)

func TestTheViewerPausesSkipsAndTakesOver(t *testing.T) {
	inBubble(t, func(d *demo) {
		d.start("rate 4", "view compare")
		d.press("t")
		d.expect("1/8  What is a frame?", "rate 60/s")
		d.press(" ")
		d.wait(time.Minute)
		d.expect("1/8", "PAUSED")
		d.press("n")
		d.expect("2/8", "fixed  FPS", "load slow", "!PAUSED")
		d.press("3")
		d.wait(time.Minute)
		d.expect("semifixed  FPS", "load slow", "!/8", "t tour")
		d.press("t")
		d.press("\x1b")
		d.expect("The keys are yours")
		d.press("tq")
		d.expectRestored()
	})
}
