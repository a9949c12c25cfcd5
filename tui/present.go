package tui

import (
	"time"

	"github.com/isotick/isotick/engine/lab"
	"github.com/isotick/isotick/internal/textfile"
)

// Rendered implements lab.Observer.
func (a *app) Rendered() {
	if a.settings.Compare {
		a.comparison.follow(a.scene)
	}
	a.present()
	a.cue()
}

// Delayed implements lab.Observer. A stall is meant to be seen, so the picture
// stays frozen; but a key gets its answer, and a long frame reports on itself.
func (a *app) Delayed() {
	const longFrame = 250 * time.Millisecond
	st := a.scene.Loop.Stats()
	if a.model.Changed || st.Frames > a.scene.Frames() && st.Last.Busy > longFrame {
		a.present()
	}
	a.cue()
}

// present draws the picture and sends it, at most at the vsync rate.
func (a *app) present() {
	now, period := a.now(), time.Second/time.Duration(a.settings.FPS)
	// Half a period of grace lets every tick through, whatever its jitter.
	if now < a.showDue-period/2 {
		return
	}
	a.showDue = max(a.showDue, now-period/4) + period

	m := &a.model
	m.Now, m.Settings, m.Paused = now, a.settings.Settings, a.scene.Loop.Paused()
	m.Pressed, m.Lanes = a.pressed.recent(now), nil
	if a.settings.Compare {
		m.Lanes = a.comparison.Lanes
	}
	if a.live != nil && !m.Paused {
		m.Link = a.live.screen.Link()
	}
	picture := a.view.Draw(m)
	m.Changed = false

	if a.live != nil {
		a.live.screen.Show(picture)
	}
	if a.recorder != nil && a.recordErr == nil {
		if a.recordErr = a.recorder.Frame(now, picture); a.recordErr != nil {
			a.recordingFailed()
		}
	}
}

// recordingFailed ends a render, but a live demo goes on.
func (a *app) recordingFailed() {
	if a.live == nil {
		a.quit()
		return
	}
	a.say(textfile.PathError("Recording stopped", a.recordErr).Error())
}

// comparison keeps the lanes in time with the scene's loop, so that pausing and
// stepping that loop works on them too.
type comparison struct {
	*lab.Comparison
	now   time.Duration
	frame int64 // the scene's last, once the lanes have started
}

func (c *comparison) restart() {
	c.Reset()
	c.now, c.frame = 0, 0
}

func (c *comparison) follow(scene *lab.Rig) {
	frame, ok := scene.Frame(scene.Frames())
	if !ok || scene.Frames() == c.frame {
		return
	}
	// The lanes start on a tick, and sit out any real stall: it is not theirs.
	tick := time.Second / time.Duration(scene.Settings().TickRate())
	if c.frame == 0 || frame.Dt > tick+100*time.Millisecond {
		frame.Dt = tick
	}
	c.now, c.frame = c.now+frame.Dt, scene.Frames()
	c.RunUntil(c.now)
}
