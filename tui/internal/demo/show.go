package demo

import (
	"time"

	"github.com/isotick/isotick/engine/lab"
)

// longFrame is how long a frame's updates run before the screen reports on them.
const longFrame = 250 * time.Millisecond

// observer keeps the rig's callbacks out of the Demo's own methods.
type observer struct{ *Demo }

func (o observer) Rendered() {
	if o.settings.Compare {
		o.comparison.follow(o.scene)
	}
	o.show()
	o.scheduleCues()
}

// Delayed leaves the picture frozen, since a stall is meant to be seen. But a key
// gets its answer, and a long frame reports on itself.
func (o observer) Delayed() {
	st := o.scene.Loop.Stats()
	inLongFrame := st.Frames > o.scene.Frames() && st.Last.Busy > longFrame
	if o.revision != o.snapshot.Revision || inLongFrame {
		o.show()
	}
	o.scheduleCues()
}

// show hands the driver a snapshot, at most at the vsync rate.
func (d *Demo) show() {
	now := d.Now()
	period := time.Second / time.Duration(d.settings.FPS)
	// Half a period of grace lets every tick through, whatever its jitter.
	if now < d.showDue-period/2 {
		return
	}
	d.showDue = max(d.showDue, now-period/4) + period
	d.fillSnapshot()
	if d.driver.Show != nil {
		d.driver.Show(&d.snapshot)
	}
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
