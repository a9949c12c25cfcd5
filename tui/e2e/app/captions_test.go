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
	{"takes your keys", " goal ", "cursor 7,5", "hit 0", "on time"},
	{"the game races", "17 times too fast", "vsync off"},
	{"watches the clock", "catchup  FPS", "vsync off", "on time"},
	{"called fixed", "fixed  FPS", "time.Tick", "update(step, take(queue))", "render()", "step = 16.7 ms", "Each frame runs one update", "on time"},
	{"these three pile up", "PAUSED", "queue  left   down   right", "cursor 7,7"},
	{"takes them all", "cursor 7,8", "!queue  left"},
	{"called variable", "variable  FPS", "update(dt", "dt = 16.7 ms"},
	{"fixed falls behind", "slow machine", "too slow, 0.33x", "should be here"},
	{"through a wall", "went through", "one update of 50 ms"},
	{"called accumulator", "accumulator  FPS", "acc += dt", "on time"},
	{"puts 250 ms into acc", "+ 250.0 ms", "0 of 15", "15 updates to go"},
	{"takes a step out", "15 of 15", "ran 15 updates"},
	{"called catchup", "ran 6 updates and dropped 150 ms", "over the cap"},
	{"no shot gets through", "went through", "every shot stopped", "runs 3 updates"},
	{"braked once in each update", "vsync off", "braked too often"},
	{"it stops short", "stones missed", "every stone on target"},
	{"taps are lost", "keys not queued", "lost", "walks missed the flag"},
	{"each acts once", "keys queued", "every walk reached it"},
	{"longer than the last:", "spiral of death", "FREEZING"},
	{"accumulator freezes", "spiral of death", "too slow, 0.8"},
	{"At 50 updates", "50 steps/s", "it stutters", "moved"},
	{"draws between the last two", "Not interpolated, it stutters", "Interpolated, it is smooth"},
	{"At 8 a second", "8 steps/s", "juddering", "not interpolated", "now", "( )", "on time"},
	{"That is catchup", "catchup  FPS", "take(queue)", "n < cap", "render(acc / step)", "on time"},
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
