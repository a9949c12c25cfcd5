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
	{"One such pass is a frame", "update(step)", "on time, on the path"},
	{"by one step", "step = 16.7 ms", "on time, on the path"},
	{"keeps to its track", "(@)", "!should be here"},
	{"the ball falls behind", "too slow, 0.33x", "should be here"},
	{"the speed is right", "update(dt)", "dt = 50.0 ms", "every lap on track", "!should be here"},
	{"through a wall", "went through", "50ms"},
	{"a jump lower", "fell short", "50ms"},
	{"ruin a replay", "replays differed"},
	{"save dt up", "acc += dt", "on time, on the path"},
	{"No shot gets through", "FPS 20.0", "3 of 3", "every shot stopped"},
	{"puts 250 ms into acc", "+ 250.0 ms", "0 of 15"},
	{"one step at a time", "15 of 15"},
	{"steps than the last", "spiral of death"},
	{"The cure is a cap", "n < cap", "6 of 6", "too slow, 0.8"},
	{"judder", "8 steps/s", "juddering", "every lap on track"},
	{"The cure is interpolation", "render(acc / step)", "on time, on the path"},
	{"Its price is lag", "now", "[ ]", "on time, on the path"},
	{"1 crawls", "too slow, 0.33x", "went through", "every shot stopped"},
	{"That is catchup", "catchup  FPS", "every shot stopped"},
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
		if length := time.Since(began); length > 2*time.Minute {
			d.t.Errorf("the tour took %v", length)
		}
	})
}
