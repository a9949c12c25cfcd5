package app

import (
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/tui"
)

// claims gives, for a part of each caption of the tour, what must be on screen by
// the time that the caption goes.
var claims = [][]string{
	{"waits for a tick", "time.Tick", "update(step, take(queue))", "render()", "on time, on the path"},
	{"called fixed", "fixed  FPS", "step = 16.7 ms", "on time, on the path"},
	{"these three pile up", "PAUSED", "queue  right   right   down", "cursor 4,4"},
	{"takes them all", "took 3 keys", "cursor 6,5", "!queue  right"},
	{"called variable", "variable  FPS", "update(dt", "dt = 16.7 ms", "every lap on track"},
	{"fixed falls behind", "slow machine", "too slow, 0.33x", "should be here"},
	{"through a wall", "went through", "one update of 50ms"},
	{"called accumulator", "accumulator  FPS", "acc += dt", "on time, on the path"},
	{"puts 250 ms into acc", "+ 250.0 ms", "0 of 15"},
	{"one step at a time", "15 of 15"},
	{"no shot gets through", "went through", "every shot stopped", "20 frames/s, 60 updates/s"},
	{"braked once in each update", "vsync off", "braked 1000 times a second"},
	{"it stops short", "stones missed", "every stone on target"},
	{"taps are lost", "keys last one frame", "lost", "walks missed it"},
	{"each acts once", "keys queued", "every walk reached it"},
	{"steps than the last", "spiral of death"},
	{"called catchup", "n < cap", "6 of 6", "too slow, 0.8"},
	{"the left freezes", "spiral of death", "too slow, 0.8"},
	{"moves in jerks", "8 steps/s", "juddering", "not interpolated"},
	{"one step behind", "now", "[ ]", "on time, on the path"},
	{"That is catchup", "catchup  FPS", "take(queue)", "n < cap", "render(acc / step)", "on time, on the path"},
}

func TestEachCaptionOfTheTourMatchesTheScreen(t *testing.T) {
	inBubble(t, func(d *demo) {
		began := time.Now()
		d.opts.Script = tui.Tour()
		d.start()
		for _, claim := range claims {
			d.expect(claim[0], "Esc take over")
			last := d.Text()
			for now := last; strings.Contains(now, claim[0]); now = d.Text() {
				last = now
				d.wait(100 * ms)
			}
			for _, want := range claim[1:] {
				want, absent := strings.CutPrefix(want, "!")
				if strings.Contains(last, want) == absent {
					d.t.Errorf("%q on screen is %v:\n%s", want, absent, last)
				}
			}
		}
		d.expect("The end", "catchup  FPS", "!slow machine")
		if length := time.Since(began); length > 150*time.Second {
			d.t.Errorf("the tour took %v", length)
		}
	})
}
