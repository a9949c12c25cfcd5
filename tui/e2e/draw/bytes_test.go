package draw

import (
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/internal/world"
	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/link"
)

// bytesPerSecond returns what an 80x24 terminal is sent after some keys, with a
// pacing query for each picture.
func bytesPerSecond(t *testing.T, keys string) int {
	const seconds = 9
	var painter canvas.Painter
	var out []byte
	sent := 0
	a := headless(t, nil, 80, 24, func(picture *canvas.Canvas) {
		out, _ = painter.Paint(out[:0], picture, canvas.Unlimited)
		if len(out) > 0 {
			sent += len(out) + len(link.Query)
		}
	})
	pressing(keys)(a, 0)
	a.RunFor(time.Second)
	sent = 0
	a.RunFor(seconds * time.Second)
	return sent / seconds
}

// limit is the most bytes a second that the manual allows after some keys.
func limit(e *world.Experiment, keys string) int {
	switch {
	case e != world.Crossing():
		return 16_000
	case !strings.Contains(keys, "1") && !strings.Contains(keys, "/"):
		return 12_000
	case strings.Contains(keys, " g ") && strings.Contains(keys, "1"): // in a race, every car is drawn anew in each picture
		return 50_000
	}
	return 16_000
}

func TestEveryPictureIsCheapToSend(t *testing.T) {
	if rate := bytesPerSecond(t, ""); rate > 8000 {
		t.Errorf("the default scene sends %d bytes a second", rate)
	}
	for _, e := range world.Experiments() {
		for _, keys := range []string{"", "2 l", "2 l l l", "x - - -", "v 1", "z x", "c", "c l", "c l l l", "0 c", "c v", "m", "2 / 5 l l", "/ 1 v", "- - - / i", "u v", "u c v", "0", "0 / i", "0 l m", "4 l l l l", "z h"} {
			for _, look := range []string{"", "g "} {
				keys := e.Name() + " " + look + keys
				rate := bytesPerSecond(t, keys)
				t.Logf("%5d after %q", rate, keys)
				if rate > limit(e, keys) {
					t.Errorf("%d bytes a second after %q", rate, keys)
				}
				if paused := bytesPerSecond(t, keys+" space"); paused > 0 {
					t.Errorf("%d bytes a second while paused after %q", paused, keys)
				}
			}
		}
	}
}
