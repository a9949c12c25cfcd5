package app

import (
	"strings"
	"testing"
	"time"
)

func TestTheDefaultSceneIsCheapAndAPausedOneFree(t *testing.T) {
	inBubble(t, func(d *demo) {
		d.open()
		d.wait(10 * time.Second)
		if rate := d.Received() / 10; rate > 12_000 {
			d.t.Errorf("%d bytes a second", rate)
		}
		d.press(" ")
		before := d.Received()
		d.wait(time.Minute)
		if d.Received() != before {
			d.t.Errorf("%d bytes while paused", d.Received()-before)
		}
	})
}

func TestOnASlowLinkTheLoopKeepsItsRateAndSaysWhy(t *testing.T) {
	inBubble(t, func(d *demo) {
		d.replyDelay = 100 * ms
		d.byteTime = time.Second / 4000
		d.start("versus fixed", "vsync off")
		d.wait(20 * time.Second)
		d.expect("UPS 60.0", " shown/s, rtt ", "t tour", "q quit")
		if backlog := time.Until(d.busyUntil); backlog > 300*ms {
			d.t.Errorf("%v of output is queued", backlog)
		}

		d.locked(func() { d.byteTime = 0 })
		d.wait(4 * time.Second)
		d.expect("!shown/s")
	})
}

func TestNoReplyOutlivesTheDemo(t *testing.T) {
	inBubble(t, func(d *demo) {
		d.replyDelay = 400 * ms
		d.start()
		d.wait(3 * time.Second)
		d.press("q")
		d.wait(5 * time.Second)
		d.expectRestored()
		if len(d.input) > 0 {
			d.t.Errorf("%d replies were left for the shell", len(d.input))
		}
	})
}

func TestAReplySplitAfterItsEscIsNoKey(t *testing.T) {
	inBubble(t, func(d *demo) {
		d.start("vsync off") // so that figures beside the help keep changing
		d.press("?")
		d.locked(func() { d.deaf = true })
		d.wait(300 * ms) // so that a reply is due
		d.press("\x1b")
		d.wait(300 * ms)
		d.press("[0n")
		d.expect("Esc closes")
		d.press("?")
		d.expect("!cap 5")
	})
}

func TestATerminalThatNeverAnswersStillWorks(t *testing.T) {
	inBubble(t, func(d *demo) {
		d.deaf = true
		d.start()
		for _, step := range [][2]string{{"2", "variable  FPS"}, {"a", "cursor 0,1,0"}, {"?", "Esc closes"}, {"\x1b", "!Esc closes"}} {
			d.press(step[0])
			d.expect(step[1], "!shown/s")
			d.wait(time.Second)
		}
		d.press("q")
		d.expectRestored()
	})
}

func TestWithoutPacingNothingIsAsked(t *testing.T) {
	inBubble(t, func(d *demo) {
		d.opts.NoPacing = true
		d.start()
		d.expect("FPS")
		if strings.Contains(d.output.String(), "\x1b[5n") {
			d.t.Error("a query was sent")
		}
	})
}

func TestATerminalThatStopsReadingCannotHoldUpTheExit(t *testing.T) {
	inBubble(t, func(d *demo) {
		d.start()
		d.locked(func() { d.stalled = true })
		d.wait(time.Second)
		d.resize(100, 30)
		d.press("q")
		d.wait(5 * time.Second)
		if !d.ended() || d.raw {
			d.t.Errorf("ended %v, raw %v", d.ended(), d.raw)
		}
	})
}
